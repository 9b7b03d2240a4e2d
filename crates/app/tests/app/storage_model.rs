//! Random lives of a player's data, against a model of what the player was told.

use std::rc::Rc;

use fourfall_store::{Memory, Storage};
use fourfall_testkit::keeping::{Home, check_history, check_life, histories, lives};
use fourfall_testkit::seeded;
use proptest::proptest;

/// Like the page's: its writes and its replays come late, and it has a quota.
struct Browser(Rc<Memory>);

impl Home for Browser {
    fn open(&self) -> Rc<dyn Storage> {
        self.0.is_slow.set(true);
        self.0.clone()
    }

    fn refuse(&self, what: Option<u8>) {
        let room = what.map(|what| [0, 150, 400][usize::from(what) % 3]);
        self.0.refuses_writes.set(what == Some(0));
        self.0.capacity.set(room.map(|room| self.0.used() + room));
    }

    fn crash(&self) {
        self.0.lose_waiting();
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn in_a_browser_what_the_player_was_told_is_true(life in lives()) {
        check_life(&Browser(Rc::default()), &Browser(Rc::default()), &life);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn two_browsers_that_sync_lose_nothing_and_double_nothing(history in histories()) {
        check_history([&Browser(Rc::default()), &Browser(Rc::default())], &history);
    }
}
