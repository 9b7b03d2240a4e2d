//! The games that each network learns from.

use std::error::Error;

use fastrand::Rng;
use fourfall_bot::bitboard::{ClearRules, Judge, Network, Pressure, Style, Tapping, Unseen};
use fourfall_engine::Micros;
use fourfall_modes::Catalog;

use crate::samples::{Lessons, Turn, compare, sample};
use crate::side::Side;

/// The pieces of each side in one stretch of play.
const STRETCH: usize = 600;
/// About how many rows come in a storm, which is like an opponent's combo.
const STORM_ROWS: f32 = 18.0;

#[derive(Clone)]
pub struct Game {
    name: &'static str,
    /// How often it is played, beside the network's other games.
    share: usize,
    pub judge: Judge,
    pub deal: Unseen,
    pub has_hold: bool,
    pub slips: bool,
    pub keeps: u32,
    /// The garbage rows that it starts with, and the percentage whose hole is not the last one's.
    pub garbage: u8,
    pub mess: u32,
    /// The most garbage that comes from nowhere, in rows a piece. It stands for a faster opponent.
    rain: f32,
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
        use Pressure::{Hidden, None as Calm, Shown};
        use Style::{Attack, Combos, Dig, Quads, Spins, Tidy};
        let catalog = Catalog::built_in();
        let mut games = Vec::new();
        for (style, name, pressure, share, rain) in [
            (Attack, "protocol", Hidden, 4, 0.3),
            (Attack, "versus", Shown, 2, 0.25),
            (Attack, "league", Shown, 2, 0.25),
            (Combos, "protocol", Calm, 1, 0.0),
            (Spins, "modern", Calm, 3, 0.0),
            (Spins, "versus", Shown, 2, 0.15),
            (Spins, "league", Shown, 1, 0.15),
            (Spins, "tsd", Calm, 2, 0.0),
            (Quads, "classic", Calm, 9, 0.0),
            (Quads, "modern", Calm, 1, 0.0),
            (Quads, "league", Shown, 1, 0.15),
            (Dig, "dig", Calm, 9, 0.0),
            (Dig, "versus", Shown, 1, 0.3),
            (Tidy, "modern", Calm, 1, 0.0),
            (Tidy, "versus", Shown, 1, 0.2),
        ] {
            let rules =
                if name == "protocol" { Default::default() } else { catalog.find(name)?.rules };
            let clears = if name == "protocol" {
                ClearRules::for_comparing_bots()
            } else {
                ClearRules::of(&rules)
            };
            games.extend(
                (style.network() == network && std::env::var("ONLY").map_or(true, |v| v == name))
                    .then(|| Game {
                        name,
                        share,
                        judge: Judge::new(style, clears, pressure),
                        deal: if name == "classic" {
                            Unseen::Unlike(fourfall_bot::bitboard::Kind::O)
                        } else {
                            Unseen::FULL_BAG
                        },
                        has_hold: rules.controls.hold,
                        slips: true,
                        keeps: 0,
                        garbage: rules.garbage.start.min(9) as u8,
                        mess: rules.garbage.mess,
                        rain,
                        played: Played::default(),
                    }),
            );
        }
        Ok(Self(games))
    }

    pub fn play(
        &mut self,
        network: &Network,
        width: usize,
        pieces: usize,
        dice: &mut Rng,
    ) -> Lessons {
        let (mut samples, shares) =
            (Lessons::default(), self.0.iter().map(|game| game.share).sum::<usize>());
        for game in &mut self.0 {
            game.judge.network = network.clone();
            for _ in 0..(pieces * game.share / shares).div_ceil(2 * STRETCH) {
                game.play(width, dice, &mut samples);
            }
        }
        samples
    }

    /// Since the last one.
    pub fn report(&mut self) -> String {
        let line = |game: &mut Game| {
            let Played { pieces, attack, dug, rows, quads, defeats } =
                std::mem::take(&mut game.played);
            let [attack, dug] = [attack, dug].map(|count| count as f32 / pieces as f32);
            let (quads, life) = (400 * quads / rows.max(1), pieces / defeats.max(1));
            let (style, name) = (game.judge.style, game.name);
            format!(
                "  {style:?} in {name}: a piece sends {attack:.3} and digs {dug:.3}; {quads}% quads; {life} pieces a life"
            )
        };
        self.0.iter_mut().map(line).collect::<Vec<_>>().join("\n")
    }
}

impl Game {
    /// Two sides play in turn. Under pressure they attack each other.
    fn play(&mut self, width: usize, dice: &mut Rng, lessons: &mut Lessons) {
        let judge = self.varied(dice);
        // Slips make a game more dangerous than it is, so most stretches have none.
        self.slips = dice.u8(..3) == 0;
        let (mut sides, rain) =
            ([(); 2].map(|()| Side::new(self, dice)), crate::env("RAIN", self.rain) * dice.f32());
        let mut storms = [0..0, 0..0];
        let often = crate::env("OFTEN", 0.0);
        let mut turns = [Vec::new(), Vec::new()];
        for turn in 0..2 * STRETCH {
            let outcome = sides[turn % 2].play(self, &judge, width, dice, &mut turns[turn % 2]);
            if dice.f32() < often
                && let Some(rivals) = sides[turn % 2].rivals(self, &judge, width, dice)
            {
                lessons.rivals.extend(compare(&judge, &rivals, dice));
            }
            let played = &mut self.played;
            played.pieces += 1;
            let Some((done, sent)) = outcome else {
                played.defeats += 1;
                if judge.pressure != Pressure::None {
                    // A new game begins, so nothing follows from the winner's last placement.
                    turns[1 - turn % 2].push(Turn { is_slip: true, ..Turn::default() });
                    sides[1 - turn % 2].restart(self, dice);
                }
                continue;
            };
            played.attack += u32::from(done.attack);
            played.dug += u32::from(done.dug);
            played.rows += u32::from(done.rows);
            played.quads += u32::from(done.rows == 4);
            if judge.pressure != Pressure::None {
                let storm = &mut storms[turn % 2];
                if storm.is_empty() && STORM_ROWS * dice.f32() < rain {
                    *storm = 2..dice.u8(4..15);
                }
                sides[1 - turn % 2]
                    .receive(sent + storm.next().map_or(0, |combo| (combo / 2).min(5)));
            }
        }
        turns.iter().for_each(|turns| sample(&judge, turns, dice, &mut lessons.samples));
    }

    /// With another number of previews, or on the console another speed and pair of hands.
    fn varied(&mut self, dice: &mut Rng) -> Judge {
        let mut judge = self.judge.clone();
        (judge.fear, judge.trust) =
            (crate::env("FEAR", judge.fear), crate::env("TRUST", judge.trust)); // TEMP
        self.keeps = crate::env("KEPT", 40.0) as u32; // TEMP
        if self.name == "classic" {
            let frames = |count: u64| Micros(count * 16_639);
            let row = frames([8, 5, 4, 3, 3, 3, 2, 2, 2, 2, 2, 1][dice.usize(..12)]);
            let gap = frames([3, 4, 5, 5, 5, 6, 6][dice.usize(..7)]);
            (judge.sight, judge.tapping) = (2, Some(Tapping::new(row, frames(dice.u64(..4)), gap)));
        } else if dice.u8(..if matches!(judge.style, Style::Quads | Style::Spins | Style::Tidy) {
            2
        } else {
            8
        }) == 0
        {
            judge.sight = dice.usize(1..6);
        }
        judge
    }
}
