//! Awkward destinations. Twenty disks are enough to take the zero-copy path.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixStream;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::pipe::{SpliceFlags, splice};
use rustix::process::{Pid, Signal, kill_process};

use crate::run::{after, assert_refused, hanoi, printed, success};

fn expected() -> String {
    printed("solve 20 --solver recursive")
}

fn solve_into(output: impl Into<Stdio>) -> Child {
    hanoi("solve 20").stdout(output).spawn().unwrap()
}

fn assert_delivers(mut child: Child, reader: impl Read) {
    assert!(io::read_to_string(reader).unwrap() == expected());
    assert!(child.wait().unwrap().success());
}

struct Slow<R, F>(R, F);

impl<R: Read, F: FnMut()> Read for Slow<R, F> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.1();
        sleep(Duration::from_micros(200));
        let limit = into.len().min(9973);
        self.0.read(&mut into[..limit])
    }
}

#[test]
fn a_non_blocking_pipe_with_a_slow_reader() {
    let (reader, writer) = io::pipe().unwrap();
    rustix::io::ioctl_fionbio(&writer, true).unwrap();
    assert_delivers(solve_into(writer), Slow(reader, || {}));
}

#[test]
fn a_writer_that_is_stopped_and_continued_mid_call() {
    let (reader, writer) = io::pipe().unwrap();
    let child = solve_into(writer);
    let pid = Pid::from_child(&child);
    let disturb =
        || [Signal::STOP, Signal::CONT].into_iter().for_each(|s| kill_process(pid, s).unwrap());
    assert_delivers(child, Slow(reader, disturb));
}

#[test]
fn a_reader_that_splices_onward() {
    let ((near, writer), (far, onward)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let child = solve_into(writer);
    std::thread::spawn(move || {
        while splice(&near, None, &onward, None, 1 << 20, SpliceFlags::empty()).unwrap() > 0 {}
    });
    assert_delivers(child, Slow(far, || {}));
}

#[test]
fn a_non_blocking_socket() {
    let (reader, writer) = UnixStream::pair().unwrap();
    writer.set_nonblocking(true).unwrap();
    assert_delivers(solve_into(OwnedFd::from(writer)), reader);
}

#[test]
fn appending_keeps_what_was_there() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(b"before\n").unwrap();
    let appending = File::options().append(true).open(&file).unwrap();
    assert!(solve_into(appending).wait().unwrap().success());
    let appending = File::options().append(true).open(&file).unwrap();
    success(hanoi("solve 1 -o /dev/stdout").stdout(appending).output().unwrap());
    assert!(fs::read_to_string(&file).unwrap() == format!("before\n{}1 3\n", expected()));
}

#[test]
fn tight_limits_only_turn_the_fast_path_off() {
    for limit in ["ulimit -f 1", "ulimit -n 6"] {
        assert!(success(after(limit, "solve 20").output().unwrap()) == expected(), "{limit}");
    }
}

#[test]
fn a_full_disk_is_named() {
    for arguments in ["solve 3", "solve 20", "count 5", "compare 1", "completions bash", "--help"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        assert_refused(&hanoi(arguments).stdout(full).output().unwrap(), "No space left");
    }
    assert_refused(&hanoi("solve 3 -o /dev/full").output().unwrap(), "No space left");
}

#[test]
fn a_refused_or_killed_run_leaves_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("moves");
    fs::write(&path, "old").unwrap();

    for mut command in [hanoi("solve 64 -o moves"), after("ulimit -f 1", "solve 20 -o moves")] {
        assert_refused(&command.current_dir(&folder).output().unwrap(), "there is room for only");
    }
    let mut command = hanoi("solve 29 --solver greedy -o moves");
    let mut child = command.current_dir(&folder).spawn().unwrap();
    sleep(Duration::from_millis(50));
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert!(!child.wait().unwrap().success());

    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_link_is_followed_and_permissions_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (link, target) = (folder.path().join("link"), folder.path().join("target"));
    symlink("target", &link).unwrap();
    let solve = |disks| success(hanoi(&format!("solve {disks} -o")).arg(&link).output().unwrap());

    solve(2);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    solve(1);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "1 3\n");
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_fifo_is_written_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fifo");
    rustix::fs::mkfifoat(rustix::fs::CWD, &path, 0o600.into()).unwrap();
    assert_delivers(hanoi("solve 20 -o").arg(&path).spawn().unwrap(), File::open(&path).unwrap());
}

#[test]
fn memory_stays_under_16_mib_in_every_format() {
    let jobs = hanoi_output::Format::ALL
        .iter()
        .flat_map(|format| ["64", "1000 --pegs 4"].map(|puzzle| (format, puzzle)));
    for (format, puzzle) in jobs {
        let mut command = hanoi(&format!("solve {puzzle} --format {}", format.name()));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut text = child.stdout.take().unwrap();
        io::copy(&mut text.by_ref().take(50 << 20), &mut io::sink()).unwrap();

        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let kib: u32 = peak.trim_end_matches("kB").trim().parse().unwrap();
        assert!(kib < 16 << 10, "{format:?} took {kib} KiB");
        drop(text);
        assert!(child.wait().unwrap().success());
    }
}
