//! The player: one page, with the recording inside it.

use hanoi_core::{Peg, Position};
use hanoi_solvers::Algorithm;
use serde_json::{Value, json};

use crate::Recording;

impl Recording {
    /// A self-contained page that plays the recording, with `featured`'s panel marked out.
    /// A solver that has no panel gets the towers and its moves.
    pub fn html(&self, featured: Algorithm) -> String {
        // No text in the data can then close its script element.
        let data = self
            .with_solver(featured, Self::data)
            .to_string()
            .replace("->", "→")
            .replace('<', "\\u003c");
        let style = format!("<style>\n{}</style>", include_str!("../player/player.css"));
        let scripts = format!(
            "<script type=\"application/json\" id=\"recording\">{data}</script>\n<script type=\"module\">\n{}</script>",
            include_str!("../player/player.js")
        );
        include_str!("../player/player.html")
            .replace("<!-- style -->", &style)
            .replace("<!-- scripts -->", &scripts)
    }

    fn data(&self) -> Value {
        let moments = self.moments.iter().map(|moment| {
            let (made, piles) = (moment.made, piles(&moment.after));
            json!({ "move": self.name_move(made), "disk": made.disk, "piles": piles })
        });
        json!({
            "disks": self.disks(),
            "labels": Peg::THREE.map(|peg| self.labels.of(peg)),
            "featured": self.algorithm.name(),
            "start": piles(&self.start),
            "moments": moments.collect::<Value>(),
            "flaw": self.flaw,
            "panels": self.view.as_ref().and_then(|_| self.panels()),
        })
    }

    /// The four study solvers' states, if all of them make the recorded moves.
    fn panels(&self) -> Option<Value> {
        let (calls, stacks) = (self.calls()?, self.stacks()?);
        let (remainders, candidates) = (self.remainders()?, self.candidates()?);
        let tree = calls.all.iter().map(|call| {
            json!({
                "n": call.n,
                "pegs": call.pegs.map(|peg| self.labels.of(peg)),
                "depth": call.depth,
                "parent": call.parent,
                "step": call.step,
            })
        });
        let states = calls.moves.iter().enumerate().map(|(index, &(made, call))| {
            let choices = self.choices(made, &candidates[index]).into_iter().map(|choice| {
                json!({ "candidate": choice.candidate, "taken": choice.taken, "reason": choice.reason })
            });
            json!({
                "call": call,
                "frames": stacks[index].iter().map(|frame| self.name_frame(frame)).collect::<Value>(),
                "binary": self.binary(index + 1),
                "working": self.working(index + 1, made),
                "remainders": self.name_remainders(remainders),
                "choices": choices.collect::<Value>(),
            })
        });
        Some(json!({ "calls": tree.collect::<Value>(), "states": states.collect::<Value>() }))
    }
}

fn piles(position: &Position) -> Value {
    position.pegs().iter().map(|&peg| position.pile(peg)).collect()
}
