//! The games that each network learns from.

use std::error::Error;

use fastrand::Rng;
use fourfall_bot::bitboard::{ClearRules, Judge, Kind, Network, Pressure, Style, Tapping, Unseen};
use fourfall_engine::Micros;
use fourfall_engine::rules::{Randomiser, Rules};
use fourfall_modes::Catalog;

use crate::samples::{Lessons, Method, Turn, compare, sample};
use crate::side::{Setting, Side};

/// The pieces of each side in one stretch of play.
const STRETCH: usize = 600;
/// About how many rows come in a storm, which is like an opponent's combo.
const STORM_ROWS: f32 = 18.0;
/// In place of a mode's name, the rules of the bot protocol.
const PROTOCOL: &str = "protocol";

/// A style, the mode and pressure under which it is played, how often beside the network's other games,
/// and the opponent's style. A player who has met only its own kind does not know what a long combo can do.
#[rustfmt::skip]
const GAMES: [(Style, &str, Pressure, usize, Style); 18] = {
    use Pressure::{Hidden, None as Calm, Shown};
    use Style::{Attack, Combos, Dig, Quads, Spins, Tidy};
    [
        (Attack, PROTOCOL, Hidden, 5, Combos),
        (Attack, PROTOCOL, Hidden, 1, Attack),
        (Attack, "versus", Shown, 1, Attack),
        (Attack, "league", Shown, 1, Attack),
        (Combos, PROTOCOL, Calm, 4, Combos),
        (Combos, PROTOCOL, Hidden, 2, Attack),
        (Combos, PROTOCOL, Hidden, 2, Combos),
        (Quads, "classic", Calm, 6, Quads),
        (Quads, "modern", Calm, 1, Quads),
        (Quads, "league", Shown, 1, Quads),
        (Dig, "dig", Calm, 7, Dig),
        (Dig, "versus", Shown, 1, Dig),
        (Spins, "modern", Calm, 2, Spins),
        (Spins, "versus", Shown, 1, Spins),
        (Spins, "league", Shown, 1, Spins),
        (Spins, "tsd", Calm, 2, Spins),
        (Tidy, "modern", Calm, 1, Tidy),
        (Tidy, "versus", Shown, 1, Tidy),
    ]
};

struct Game {
    name: &'static str,
    share: usize,
    setting: Setting,
    opponent: Style,
    played: Played,
}

#[derive(Clone, Copy, Default)]
struct Played {
    pieces: u32,
    attack: u32,
    dug: u32,
    rows: u32,
    quads: u32,
    defeats: u32,
}

pub struct Syllabus(Vec<Game>);

impl Syllabus {
    /// For that one of the [networks](fourfall_bot::bitboard::NETWORKS).
    pub fn of(network: usize) -> Result<Self, Box<dyn Error>> {
        let (catalog, mut games) = (Catalog::built_in(), Vec::new());
        for (style, name, pressure, share, opponent) in GAMES {
            let (clears, rules) = match name {
                PROTOCOL => (ClearRules::for_comparing_bots(), Rules::default()),
                _ => catalog.find(name).map(|mode| (ClearRules::of(&mode.rules), mode.rules))?,
            };
            let is_console = rules.deal.randomiser == Randomiser::Nes;
            let setting = Setting {
                judge: Judge::new(style, clears, pressure),
                width: 1,
                deal: if is_console { Unseen::Unlike(Kind::O) } else { Unseen::FULL_BAG },
                has_hold: rules.controls.hold,
                slips: false,
                garbage: rules.garbage.start.min(9) as u8,
                mess: rules.garbage.mess,
            };
            let game = Game { name, share, setting, opponent, played: Played::default() };
            games.extend((style.network() == network).then_some(game));
        }
        Ok(Self(games))
    }

    /// Plays each game for its share of stretches.
    pub fn play(&mut self, network: &Network, width: usize, dice: &mut Rng) -> Lessons {
        let mut lessons = Lessons::default();
        for game in &mut self.0 {
            (game.setting.judge.network, game.setting.width) = (network.clone(), width);
            (0..game.share).for_each(|_| game.play(dice, &mut lessons));
        }
        lessons
    }

    /// Since the last one.
    pub fn report(&mut self) -> String {
        let line = |game: &mut Game| {
            let Played { pieces, attack, dug, rows, quads, defeats } =
                std::mem::take(&mut game.played);
            let [attack, dug] = [attack, dug].map(|count| count as f32 / pieces as f32);
            let (quads, life) = (400 * quads / rows.max(1), pieces / defeats.max(1));
            let Game {
                name, opponent, setting: Setting { judge: Judge { style, .. }, .. }, ..
            } = game;
            format!(
                "  {style:?} beside {opponent:?} in {name}: sends {attack:.3}, digs {dug:.3}, {quads}% quads, lives {life} pieces"
            )
        };
        self.0.iter_mut().map(line).collect::<Vec<_>>().join("\n")
    }
}

impl Game {
    /// Two sides play a stretch in turn. Under pressure they attack each other.
    fn play(&mut self, dice: &mut Rng, lessons: &mut Lessons) {
        let own = self.varied(dice);
        let (judge, method) = (&own.judge, Method::of(own.judge.style));
        let learners = if self.opponent == judge.style { 2 } else { 1 };
        let mut other = own.clone();
        if learners == 1 {
            other.judge = Judge {
                sight: judge.sight,
                ..Judge::new(self.opponent, judge.rules.clone(), judge.pressure)
            };
        }
        let mut sides = [own.clone(), other].map(|setting| Side::new(setting, dice));
        // Storms stand for a faster opponent. This is their rows a piece.
        let rain = if learners == 2 { 0.3 * dice.f32() } else { 0.0 };
        let (mut turns, mut storms) = ([Vec::new(), Vec::new()], [0..0, 0..0]);
        for mover in (0..2 * STRETCH).map(|turn| turn % 2) {
            let outcome = sides[mover].play(dice, &mut turns[mover]);
            if mover < learners {
                self.played.count(outcome.map(|(done, _)| done));
                let rivals = (dice.f32() < method.compared).then(|| sides[mover].rivals(dice));
                lessons
                    .rivals
                    .extend(rivals.flatten().iter().flat_map(|own| compare(judge, own, dice)));
            }
            match outcome {
                _ if judge.pressure == Pressure::None => {}
                Some((_, sent)) => {
                    if storms[mover].is_empty() && STORM_ROWS * dice.f32() < rain {
                        storms[mover] = 2..dice.u8(4..15);
                    }
                    let storm = storms[mover].next().map_or(0, |combo| (combo / 2).min(5));
                    sides[1 - mover].receive(sent + storm);
                }
                // A new game begins, so nothing follows from the winner's last placement.
                None => {
                    turns[1 - mover].push(Turn { is_slip: true, ..Turn::default() });
                    sides[1 - mover].restart(dice);
                }
            }
        }
        turns[..learners].iter().for_each(|turns| sample(judge, turns, dice, &mut lessons.samples));
    }

    /// With another number of previews, or on the console another speed and pair of hands.
    fn varied(&self, dice: &mut Rng) -> Setting {
        // Slips make a game more dangerous than it is, so most stretches have none.
        let mut own = Setting { slips: dice.u8(..3) == 0, ..self.setting.clone() };
        let plays_weak_levels =
            matches!(own.judge.style, Style::Quads | Style::Spins | Style::Tidy);
        if let Unseen::Unlike(_) = own.deal {
            let frames = |count: u64| Micros(count * 16_639);
            let row = frames([8, 5, 4, 3, 3, 3, 2, 2, 2, 2, 2, 1][dice.usize(..12)]);
            let gap = frames([3, 4, 5, 5, 5, 6, 6][dice.usize(..7)]);
            own.judge.tapping = Some(Tapping::new(row, frames(dice.u64(..4)), gap));
            own.judge.sight = 2;
        } else if dice.u8(..if plays_weak_levels { 2 } else { 8 }) == 0 {
            own.judge.sight = dice.usize(1..6);
        }
        own
    }
}

impl Played {
    /// `None` is a placement that lost.
    fn count(&mut self, done: Option<fourfall_bot::bitboard::PlayResult>) {
        self.pieces += 1;
        let Some(done) = done else { return self.defeats += 1 };
        self.attack += u32::from(done.attack);
        self.dug += u32::from(done.dug);
        self.rows += u32::from(done.rows);
        self.quads += u32::from(done.rows == 4);
    }
}
