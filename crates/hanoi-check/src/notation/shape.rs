//! What one print statement writes, such as `Move disk _ from _ to _`.

use super::names::{Label, Names};
use crate::text::tokens::{Kind, Token, whole};
use crate::text::words::{Meaning, meaning};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// A token, after the blanks that it was first seen with. Any others will do too.
    Fixed(String),
    From,
    To,
    Disk,
    /// A value that is no concern of ours, such as the step.
    Number,
    Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) parts: Vec<Part>,
    /// Its fixed words and arrows.
    pub(crate) words: Vec<String>,
}

/// A move as it was written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub(crate) from: Label,
    pub(crate) to: Label,
    pub(crate) disk: Option<u32>,
}

impl Shape {
    /// The move that begins at `at`, and where it ends.
    pub(crate) fn read(&self, text: &str, mut at: usize, names: &Names) -> Option<(Row, usize)> {
        let mut row = Row { from: Err(0), to: Err(0), disk: None };
        for part in &self.parts {
            if let Part::Fixed(fixed) = part
                && text[at..].starts_with(fixed)
            {
                at += fixed.len();
                continue;
            }
            let Token { start, end, .. } = Token::after(text, at)?;
            // A peg's name may go on for more words.
            at = end.max(start + names.length_at(&text[start..]));
            let token = &text[start..at];
            match part {
                Part::From => row.from = names.label(token)?,
                Part::To => row.to = names.label(token)?,
                Part::Disk => row.disk = Some(whole(token).parse().ok()?),
                // A prompt without a space is joined to the move's first word.
                Part::Fixed(fixed) if *part == self.parts[0] && token.ends_with(fixed) => {}
                Part::Fixed(fixed) => token.eq_ignore_ascii_case(fixed.trim()).then_some(())?,
                Part::Number => token.starts_with(char::is_numeric).then_some(())?,
                Part::Name => token.starts_with(char::is_alphabetic).then_some(())?,
            }
        }
        Some((row, at))
    }

    pub(crate) fn has_unknown_words(&self) -> bool {
        let is_word = |word: &&String| word.starts_with(char::is_alphabetic);
        self.words.iter().filter(is_word).any(|word| meaning(word) == Meaning::Other)
    }

    pub(crate) fn has_ascii_between_its_pegs(&self) -> bool {
        let mut between = self.parts.split(|part| matches!(part, Part::From | Part::To)).skip(1);
        let is_ascii = |part: &Part| !matches!(part, Part::Fixed(text) if !text.is_ascii());
        between.next().is_some_and(|parts| parts.iter().all(is_ascii))
    }

    /// Whether a line that is no move looks like one with a flaw, or one that stops half way.
    pub(crate) fn is_damaged_in(&self, line: &[Token], names: &Names) -> bool {
        let is_peg = |token: &&Token| names.is_peg(token.text) || token.meaning == Meaning::Nothing;
        let is_known = |token: &&Token| self.words.iter().any(|word| word == token.text);
        let is_long = |token: &&Token| token.is_word() || token.text.len() > 3;
        let pegs = line.iter().filter(is_peg).count();
        let strange = line.iter().filter(is_long).filter(|word| !is_peg(word) && !is_known(word));
        let strange = strange.count();
        if self.words.is_empty() {
            // `A: 3 2` and `[3, 2, 1]` show a peg's disks.
            let is_pile = line.iter().any(|token| matches!(token.text, ":" | "=" | "[" | "|"));
            return pegs > 0 && line.len() > 1 && !is_pile && strange == 0;
        }
        let (known, all) = (line.iter().filter(is_known).count(), self.words.len());
        let names_in_all = line.iter().filter(|token| token.kind == Kind::Name || is_peg(token));
        let is_close = strange <= usize::from(names_in_all.count() < 2) || known >= all.max(4);
        2 * known > all && line.iter().any(Token::is_value) && is_close
    }
}
