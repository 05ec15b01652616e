//! The player: one page, with the recording inside it.

use hanoi_core::{Peg, Position};
use hanoi_solvers::Algorithm;
use serde_json::{Value, json};

use crate::Recording;
use crate::recording::Moment;

impl Recording {
    /// A self-contained page that plays the recording, with `featured`'s panel marked out.
    pub fn html(&self, featured: Algorithm) -> String {
        // No text in the data can then close its script element.
        let data = self.data(featured).to_string().replace("->", "→").replace('<', "\\u003c");
        let style = format!("<style>\n{}</style>", include_str!("../player/player.css"));
        let scripts = format!(
            "<script type=\"application/json\" id=\"recording\">{data}</script>\n<script type=\"module\">\n{}</script>",
            include_str!("../player/player.js")
        );
        include_str!("../player/player.html")
            .replace("<!-- style -->", &style)
            .replace("<!-- scripts -->", &scripts)
    }

    fn data(&self, featured: Algorithm) -> Value {
        let calls = self.calls.all.iter().map(|call| {
            json!({
                "n": call.n,
                "pegs": call.pegs.map(|peg| self.labels.of(peg)),
                "depth": call.depth,
                "parent": call.parent,
                "step": call.step,
            })
        });
        json!({
            "disks": self.disks(),
            "labels": Peg::THREE.map(|peg| self.labels.of(peg)),
            "featured": featured.name(),
            "start": piles(&self.start),
            "calls": calls.collect::<Value>(),
            "moments": self.moments.iter().map(|moment| self.moment_data(moment)).collect::<Value>(),
        })
    }

    fn moment_data(&self, moment: &Moment) -> Value {
        let choices = self.choices(moment).into_iter().map(|choice| {
            json!({ "candidate": choice.candidate, "taken": choice.taken, "reason": choice.reason })
        });
        json!({
            "move": self.name_move(moment.made),
            "disk": moment.made.disk,
            "piles": piles(&moment.after),
            "call": moment.call,
            "frames": moment.frames.iter().map(|frame| self.name_frame(frame)).collect::<Value>(),
            "binary": self.binary(moment.counter.k),
            "working": self.working(moment),
            "remainders": self.name_remainders(moment),
            "choices": choices.collect::<Value>(),
        })
    }
}

fn piles(position: &Position) -> Value {
    position.pegs().iter().map(|&peg| position.pile(peg)).collect()
}
