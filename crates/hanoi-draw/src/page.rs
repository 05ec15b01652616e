//! The player: one page, with the recording inside it.

use hanoi_core::{Peg, Position};
use serde_json::{Value, json};

use crate::{Recording, distances};

const STYLES: [&str; 4] = [
    include_str!("../player/player.css"),
    include_str!("../player/board.css"),
    include_str!("../player/watch.css"),
    include_str!("../player/play.css"),
];

/// Each module comes after those that it imports.
const MODULES: [&str; 13] = [
    include_str!("../player/clamp.js"),
    include_str!("../player/dom.js"),
    include_str!("../player/data.js"),
    include_str!("../player/board.js"),
    include_str!("../player/tree.js"),
    include_str!("../player/panels.js"),
    include_str!("../player/watch.js"),
    include_str!("../player/game.js"),
    include_str!("../player/messages.js"),
    include_str!("../player/storage.js"),
    include_str!("../player/drag.js"),
    include_str!("../player/play.js"),
    include_str!("../player/main.js"),
];

impl Recording {
    /// A self-contained page that plays the recording, with its solver's panel marked out.
    /// A solver that has no panel gets the towers and its moves.
    ///
    /// The reader can also move the disks. The page opens that way if its address ends in `#play`.
    pub fn html(&self) -> String {
        let recording = data_element("recording", &self.data());
        let distances = data_element("distances", &json!(distances::tables()));
        let script = format!("<script type=\"module\">\n{}</script>", joined_modules());
        include_str!("../player/player.html")
            .replace("<!-- style -->", &format!("<style>\n{}</style>", STYLES.join("\n")))
            .replace("<!-- scripts -->", &[recording, distances, script].join("\n"))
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

/// The script as one module, since a page that is one file has nowhere to import from.
///
/// The modules then share a scope: each import must be one line, and no two may declare one name.
fn joined_modules() -> String {
    let all = MODULES.join("\n");
    all.split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect()
}

fn data_element(id: &str, data: &Value) -> String {
    // With `<` escaped, no text in the data can close its element.
    let text = data.to_string().replace("->", "→").replace('<', "\\u003c");
    format!("<script type=\"application/json\" id=\"{id}\">{text}</script>")
}

fn piles(position: &Position) -> Value {
    position.pegs().iter().map(|&peg| position.pile(peg)).collect()
}
