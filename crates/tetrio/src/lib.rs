//! Internal to Fourfall, with no stable API: reads TETR.IO's replays by playing their keys.
//!
//! TETR.IO's timing and garbage live here, and are stepped over the engine's own wells, kicks and spins.
//! What comes out is an ordinary [`Replay`] under [copied](fourfall_engine::rules::Players::copied) rules.

mod attack;
mod falling;
mod file;
mod garbage;
mod joining;
mod options;
mod player;
mod rules;
mod shifting;

use fourfall_play::Replay;
use fourfall_words::msg;

use file::File;
pub use file::Totals;
pub use rules::MODE;

/// What players call the source of these games.
pub const SOURCE: &str = "TETR.IO";
pub const SIZE_LIMIT: usize = 32 << 20;

pub struct Imported {
    /// No seat in it is the player's own.
    pub replay: Replay,
    /// Each round's players, in the file's order.
    pub rounds: Vec<Vec<Checked>>,
    /// The options that were taken to have no bearing on play, as nothing is known of them.
    pub unknown: Vec<String>,
}

/// One player's round.
pub struct Checked {
    pub name: String,
    /// From playing their keys.
    pub played: Totals,
    /// Those are the file's own totals.
    pub agrees: bool,
}

/// A refusal is a cause, to follow the file's name.
pub fn read(bytes: &[u8]) -> Result<Imported, String> {
    if bytes.len() > SIZE_LIMIT {
        return Err(msg!("ttr-too-large"));
    }
    let file = File::read(&fourfall_modes::text_of(bytes))?;
    let mode = rules::mode(&file)?;
    let play = |recording| player::play(recording, &mode);
    let rounds = Vec::from_iter(file.rounds.iter().map(|all| Vec::from_iter(all.iter().map(play))));
    let checked = |own: &player::Played| Checked {
        name: own.recording.name.clone(),
        played: own.totals,
        agrees: own.agrees(),
    };
    Ok(Imported {
        replay: joining::replay(&file, mode, &rounds),
        rounds: rounds.iter().map(|round| round.iter().map(checked).collect()).collect(),
        unknown: file.rounds[0][0].options.unknown(),
    })
}

impl Imported {
    /// What a player should know of it, in sentences: the rounds that disagree, and any strange option.
    pub fn caveats(&self) -> Vec<String> {
        let differs = |(_, round): &(usize, &Vec<Checked>)| round.iter().any(|own| !own.agrees);
        let numbers =
            Vec::from_iter((1..).zip(&self.rounds).filter(differs).map(|own| own.0.to_string()));
        let mut caveats = Vec::new();
        if self.rounds.len() == 1 && !numbers.is_empty() {
            caveats.push(msg!("ttr-game-differs"));
        } else if !numbers.is_empty() {
            let count = numbers.len();
            caveats.push(msg!(
                "ttr-rounds-differ",
                count = count,
                rounds = fourfall_words::list(numbers)
            ));
        }
        if !self.unknown.is_empty() {
            let options = fourfall_words::list(self.unknown.iter().cloned());
            caveats.push(msg!(
                "ttr-unknown-options",
                count = self.unknown.len(),
                options = options
            ));
        }
        caveats
    }
}
