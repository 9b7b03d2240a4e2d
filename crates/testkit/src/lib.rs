//! Internal to Fourfall, with no stable API: what its tests and benchmarks share.

mod driver;
mod gallery;
pub mod keeping;
mod meeting;
mod network;
mod online;
mod ordeal;
mod pupil;
pub mod ranked;
pub mod reading;
mod stacker;
mod table;
pub mod tetrio;
mod xvfb;

pub use driver::{BROWSER, DESKTOP, Driver, LIVELY};
use fourfall_engine::{Action, Button, Input, Micros};
use fourfall_modes::{Catalog, Change, Mode};
pub use gallery::{Exhibit, after, after_on, exhibits, screens_on, views_on};
pub use meeting::{Guest, Hands, Meeting, destination};
pub use network::{Line, Network};
pub use ordeal::{corrections, ordeal};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
pub use pupil::{DATE, Marks, computed, examine, play_out, reviewed, spoiled, start};
pub use stacker::{plan, stack};
pub use table::{Table, cells};
pub use xvfb::{Process, Xvfb};

/// A built-in mode with changes, such as `"dark well.width=50 light.radius=3"`.
pub fn mode(words: &str) -> Mode {
    let mut words = words.split_whitespace();
    let base = Catalog::built_in().find(words.next().unwrap()).unwrap();
    let change = |word: &str| word.split_once('=').map(|(key, value)| Change::new(key, value));
    base.changed(&words.map(|word| change(word).unwrap()).collect::<Vec<_>>()).unwrap()
}

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(4);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Up to `most` inputs from four players, in time order, some at the same instant.
pub fn random_inputs(most: usize) -> impl Strategy<Value = Vec<Input>> {
    let wait = prop_oneof![2 => Just(0), 6 => 0..120u64, 1 => 0..1500u64];
    let step = (wait, 0..4usize, 0..Button::ALL.len(), 0..7);
    proptest::collection::vec(step, 0..most).prop_map(|steps| {
        let mut at = Micros::ZERO;
        let input = |(wait, player, button, kind): (u64, usize, usize, i32)| {
            let action = [Action::Press, Action::Release, Action::Tap][kind as usize / 3];
            at += Micros::from_ms(wait);
            Input::new(at, player, action(Button::ALL[button]))
        };
        steps.into_iter().map(input).collect()
    })
}
