//! The gamepads that have a player, and what the app is told of them.

use fourfall_app::Event;
use fourfall_input::{PadPoll, PadReader};

pub struct InUse {
    polls: Vec<PadPoll>,
    reader: PadReader,
    send: Box<dyn Fn(Event)>,
}

impl InUse {
    pub fn new(send: impl Fn(Event) + 'static) -> Self {
        Self { polls: Vec::new(), reader: PadReader::default(), send: Box::new(send) }
    }

    /// A pad gets its player with its first press, as some keyboards and mice pass for pads too.
    pub fn update(&mut self, poll: PadPoll) {
        match self.polls.iter_mut().find(|known| known.slot == poll.slot) {
            Some(known) => *known = poll,
            None if poll.buttons.contains(&true) => self.polls.push(poll),
            None => return,
        }
        self.report();
    }

    /// Losing a pad that has a player pauses the game.
    pub fn unplug(&mut self, slot: usize) {
        if let Some(index) = self.polls.iter().position(|known| known.slot == slot) {
            self.polls.remove(index);
            self.report();
            (self.send)(Event::Interrupted);
        }
    }

    fn report(&mut self) {
        for state in self.reader.read(&self.polls) {
            (self.send)(Event::Gamepad(state));
        }
    }
}
