//! Each solver's work, as text.

use std::convert::Infallible;

use hanoi_core::{Step, Tower};
use hanoi_output::{Block, Destination, Format, Style, write_blocks};

use crate::Recording;
use crate::view::{Candidates, Remainders, Stacks, View};
use crate::words::terms;

/// Real blocks hold thousands of lines. These fit on one.
const BLOCK_HEIGHT: u16 = 2;
const NO_DISKS: &str = "No disks, so there is nothing to do.\n";

impl Recording {
    /// What the solver does at each step.
    pub fn trace(&self) -> String {
        match &self.view {
            _ if self.disks() == 0 => NO_DISKS.into(),
            Some(View::Calls(_)) => self.call_tree(self.tower, 0, false),
            Some(View::Stacks(stacks)) => self.frames(stacks),
            Some(View::Counter(remainders)) => self.counting(*remainders),
            Some(View::Candidates(candidates)) => self.choosing(candidates),
            None => {
                let moves = (1..=self.last_step()).map(|step| self.name_step(step));
                moves.chain(self.flaw.clone()).map(|line| line + "\n").collect()
            }
        }
    }

    /// The trace, with the arguments of any recursive calls left blank.
    pub fn worksheet(&self) -> String {
        match &self.view {
            Some(View::Calls(_)) if self.disks() > 0 => self.call_tree(self.tower, 0, true),
            _ => self.trace(),
        }
    }

    /// The call that moves `tower` after so many `earlier` moves, and all the calls below it.
    fn call_tree(&self, tower: Tower, earlier: usize, blank: bool) -> String {
        let Some((before, _, after)) = tower.split() else { return String::new() };
        let indent = "|  ".repeat(usize::from(self.disks() - tower.height()));
        let call = if blank && tower != self.tower {
            "hanoi(__, from=__, spare=__, to=__)".into()
        } else {
            self.name_call(tower.height(), tower.pegs())
        };
        let step = earlier + before.move_count() as usize + 1;
        let first = self.call_tree(before, earlier, blank);
        let second = self.call_tree(after, step, blank);
        format!("{indent}{call}\n{first}{indent}|  {}\n{second}", self.name_step(step))
    }

    fn frames(&self, stacks: &Stacks) -> String {
        let width = self.name_step(self.last_step()).len() + 1;
        let mut text =
            "A frame is [n from spare to]. The one on the right is popped, and makes the move.\n"
                .to_owned();
        for (step, stack) in (1..).zip(stacks) {
            let frames: String =
                stack.iter().map(|frame| format!(" [{}]", self.name_frame(frame))).collect();
            text += &format!("{:<width$} {frames}\n", self.name_step(step));
        }
        text
    }

    fn counting(&self, remainders: Remainders) -> String {
        let width = usize::from(self.disks()).max("binary".len());
        let row = |[k, binary, disk, low, high, remainders, made]: [&str; 7]| {
            format!(
                "{k:>4}  {binary:>width$}  {disk:>4}  {low:>7}  {high:>11}  {remainders:>5}  {made}\n"
            )
        };
        let mut text = format!(
            "The disk is the bit number of k's lowest 1.\n{}.\n",
            self.name_remainders(remainders)
        );
        text += &row(["k", "binary", "disk", "k&(k-1)", "(k|(k-1))+1", "mod 3", "move"]);
        for (k, moment) in (1..).zip(&self.moments) {
            let (made, [low, high]) = (moment.made, terms(k));
            text += &row([
                &k.to_string(),
                &self.binary(k),
                &made.disk.to_string(),
                &low.to_string(),
                &high.to_string(),
                &format!("{}, {}", low % 3, high % 3),
                &format!("{} -> {}", self.labels.of(made.from), self.labels.of(made.to)),
            ]);
        }
        text
    }

    fn choosing(&self, candidates: &[Candidates]) -> String {
        let mut text = String::new();
        for ((step, moment), candidates) in (1..).zip(&self.moments).zip(candidates) {
            text += &format!("move {step}, from position {}\n", self.position(step - 1));
            text.extend(
                self.choices(moment.made, candidates)
                    .iter()
                    .map(|choice| format!("  {}\n", choice.line())),
            );
        }
        text
    }

    /// What blocks does to write the same tower.
    pub fn trace_of_blocks(&self) -> String {
        if self.disks() == 0 {
            return NO_DISKS.into();
        }
        let mut text =
            format!("A block is a tower of up to {BLOCK_HEIGHT} disks and the move after it.\n");
        let (mut rendered, mut blocks) = (Vec::new(), 0);
        let Ok(()) = Block::whole(self.tower).cut(BLOCK_HEIGHT, &mut |block| {
            let lines = self.text_of(block);
            let known = rendered.iter().position(|earlier| *earlier == lines);
            let action = if known.is_some() { "reuse " } else { "render" };
            let [from, _, to] = block.tower.pegs().map(|peg| self.labels.of(peg));
            let number = known.unwrap_or(rendered.len()) + 1;
            text += &format!("{action} text {number}  tower {from} -> {to}  [{lines}]\n");
            rendered.extend(known.is_none().then_some(lines));
            blocks += 1;
            Ok::<_, Infallible>(())
        });
        text + &format!("Blocks written: {blocks}. Texts rendered: {}.\n", rendered.len())
    }

    fn text_of(&self, block: Block) -> String {
        let mut text = Vec::new();
        let steps = [block.tower.into()].into_iter().chain(block.then.map(Step::Move));
        let style = Style::new(Format::Pairs).with_labels(self.labels);
        write_blocks(steps, style, &mut Destination::writer(&mut text))
            .expect("a Vec takes any text");
        String::from_utf8_lossy(&text).trim_end().replace('\n', "][")
    }
}
