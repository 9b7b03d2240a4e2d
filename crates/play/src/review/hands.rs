//! How fast a player presses keys, and so what advice may ask of them.

use fourfall_bot::Hands;
use fourfall_engine::rules::FrameStyle;
use fourfall_engine::{Action, Button, Micros};
use fourfall_modes::Mode;

use crate::replay::Replay;
use crate::roster::Player;
use crate::stats::Shifting;
use crate::timeline::LogEntry;

/// Fewer presses say nothing of a player's speed.
const FEWEST: usize = 40;
/// The least and the most time between keys that advice allows for.
const GAPS: [Micros; 2] = [Micros::from_ms(60), Micros::from_ms(200)];

/// What advice may ask of a player who moves pieces so. With DAS they are taken to keep it charged.
pub fn hands(mode: &Mode, shifting: Option<Shifting>) -> Hands {
    let frames = &mode.rules.frames;
    let taps =
        shifting.filter(|_| frames.style == FrameStyle::Nes).map(|shifting| match shifting {
            Shifting::Taps(taps) => taps,
            Shifting::Das => 1e6 / (frames.length.0 * u64::from(frames.arr)).max(1) as f64,
        });
    Hands::of_person(&mode.rules, taps)
}

/// Those of a replay's player. Off the console's controls they go by the quickest quarter of their
/// presses, as the rest have thought in them.
pub fn of_player(replay: &Replay, who: Player, shifting: Option<Shifting>) -> Hands {
    let usual = hands(&replay.header.mode, shifting);
    let pressed = |(at, entry)| match entry {
        LogEntry::Act { player, action: Action::Press(own) | Action::Tap(own) } => {
            (player == who && own != Button::Soft).then_some(at)
        }
        _ => None,
    };
    let times: Vec<Micros> = replay.timeline.entries().filter_map(pressed).collect();
    let mut gaps = Vec::from_iter(times.windows(2).map(|pair| pair[1] - pair[0]));
    if gaps.len() < FEWEST || replay.header.mode.rules.frames.style == FrameStyle::Nes {
        return usual;
    }
    let quarter = gaps.len() / 4;
    let gap = *gaps.select_nth_unstable(quarter).1;
    Hands { gap: gap.clamp(GAPS[0], GAPS[1]), ..usual }
}
