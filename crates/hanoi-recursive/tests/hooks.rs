//! A sink hears of the very calls that the recursion makes.

use hanoi_core::Peg::{B, C, E};
use hanoi_core::{Move, Peg, Sink, Solver, Tower};
use hanoi_recursive::Recursive;

const SMALLEST: u16 = 3;

#[derive(Debug, PartialEq)]
enum Event {
    Call(u16, [Peg; 3]),
    Move(Move),
    Return,
}

/// Refuses a move once it has taken `room` of them.
struct Listener {
    room: u32,
    heard: Vec<Event>,
}

impl Sink for Listener {
    type Error = ();

    fn push(&mut self, next: Move) -> Result<(), ()> {
        self.room = self.room.checked_sub(1).ok_or(())?;
        self.heard.push(Event::Move(next));
        Ok(())
    }

    fn on_call(&mut self, n: u16, pegs: [Peg; 3]) {
        self.heard.push(Event::Call(n, pegs));
    }

    fn on_return(&mut self) {
        self.heard.push(Event::Return);
    }
}

/// The recursion with the hooks written into it.
fn announcing(n: u16, [from, spare, to]: [Peg; 3], sink: &mut Listener) -> Result<(), ()> {
    if n == 0 {
        return Ok(());
    }
    sink.on_call(n, [from, spare, to]);
    let outcome = announcing(n - 1, [from, to, spare], sink)
        .and_then(|()| sink.push(Move { disk: SMALLEST - 1 + n, from, to }))
        .and_then(|()| announcing(n - 1, [spare, from, to], sink));
    sink.on_return();
    outcome
}

#[test]
fn every_call_returns_wherever_the_sink_fails() {
    for n in 0..=5 {
        for room in 0..1 << n {
            let [mut ours, mut expected] = [(); 2].map(|()| Listener { room, heard: Vec::new() });
            let outcome =
                Recursive.solve(Tower::of_disks(SMALLEST, n, [E, B, C]).unwrap(), &mut ours);
            assert_eq!(outcome, announcing(n, [E, B, C], &mut expected));
            assert_eq!(ours.heard, expected.heard, "{n} disks, with room for {room} moves");
        }
    }
}
