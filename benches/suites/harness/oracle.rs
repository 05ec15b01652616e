//! The right answers, found the plain way, with none of the code that is timed.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::sync::Mutex;

use hanoi_core::{Move, Peg};
use hanoi_output::Format;
use xxhash_rust::xxh3::Xxh3Default;

/// A hash of everything written to it.
#[derive(Default)]
pub(crate) struct Digest(Xxh3Default);

impl Digest {
    pub(crate) fn of(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> u128 {
        let mut buffered = BufWriter::new(Self::default());
        write(&mut buffered).and_then(|()| buffered.flush()).expect("the text can be read");
        buffered.get_ref().0.digest128()
    }
}

impl Write for Digest {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) fn moves(disks: u16, visit: &mut impl FnMut(Move)) {
    fn go(disk: u16, [from, spare, to]: [Peg; 3], visit: &mut impl FnMut(Move)) {
        if disk > 0 {
            go(disk - 1, [from, to, spare], visit);
            visit(Move { disk, from, to });
            go(disk - 1, [spare, from, to], visit);
        }
    }
    go(disks, Peg::THREE, visit);
}

/// The digest of a solution's text. It is slow to find, so it is remembered.
pub(crate) fn text(disks: u16, format: Format) -> u128 {
    static KNOWN: Mutex<BTreeMap<(u16, &str), u128>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().expect("only one thread asks");
    *known
        .entry((disks, format.name()))
        .or_insert_with(|| Digest::of(|out| write_text(disks, format, out)))
}

fn write_text(disks: u16, format: Format, out: &mut dyn Write) -> io::Result<()> {
    let (mut step, mut written) = (0, Ok(()));
    moves(disks, &mut |Move { disk, from, to }| {
        step += 1;
        let (a, b) = (from.letter(), to.letter());
        written = match format {
            Format::Pairs => {
                out.write_all(&[b'0' + from.number(), b' ', b'0' + to.number(), b'\n'])
            }
            Format::Arrow => writeln!(out, "{from} -> {to}"),
            Format::Sentence => writeln!(out, "Move disk {disk} from {a} to {b}"),
            Format::Korean => writeln!(out, "원판 {disk}가 {a}에서 {b}로 이동"),
            Format::Json => write!(out, "{}[{from},{to}]", if step == 1 { '[' } else { ',' }),
            Format::Csv if step == 1 => writeln!(out, "step,disk,from,to\n1,{disk},{from},{to}"),
            Format::Csv => writeln!(out, "{step},{disk},{from},{to}"),
            other => Err(io::Error::other(format!("the oracle cannot write {other:?}"))),
        };
    });
    if format == Format::Json { written.and(writeln!(out, "]")) } else { written }
}

/// Any wrong digit changes a number's remainder by this prime.
const PRIME: u64 = 4_294_967_291;

fn remainder(digits: &str) -> u64 {
    digits.bytes().fold(0, |sum, digit| (sum * 10 + u64::from(digit - b'0')) % PRIME)
}

pub(crate) fn assert_is_count(n: u32, digits: &str) {
    let expected = (0..n).fold(0, |count, _| (2 * count + 1) % PRIME);
    assert_eq!(remainder(digits), expected, "wrong count for {n} disks");
}

/// On four pegs the disks cost 1, 2, 2, 4, 4, 4, 8 and so on.
pub(crate) fn assert_is_four_peg_count(n: usize, digits: &str) {
    let powers = std::iter::successors(Some(1), |power| Some(2 * power % PRIME));
    let costs = powers.zip(1..).flat_map(|(power, times)| std::iter::repeat_n(power, times));
    assert_eq!(remainder(digits), costs.take(n).sum::<u64>() % PRIME);
}
