//! A played game that is named on the command line: one of our replays, one of TETR.IO's, or a link.

use std::path::Path;

use fourfall_modes::FileKind;
use fourfall_modes::error::LoadError;
use fourfall_play::link::{CHAT_LIMIT, NO_SITE};
use fourfall_play::{Link, Player, Replay, SeatResult, Summary, replay};
use fourfall_store::Settings;
use fourfall_tetrio::Checked;
use fourfall_words::msg;
use serde_json::{Value, json};

use crate::failure::{Failure, print, warn};
use crate::files;
use crate::session::Start;

pub struct Game {
    /// What a message calls it.
    pub title: String,
    pub replay: Replay,
    /// What should be known of it, in sentences.
    pub caveats: Vec<String>,
    origin: Origin,
}

enum Origin {
    Replay,
    /// With the file, and how each round's keys compare with its totals.
    Tetrio(Vec<u8>, Vec<Vec<Checked>>),
    /// With what follows its `#game=`, and who sent it.
    Link(String, String),
}

impl Game {
    /// In a game of TETR.IO's, the player is the one called `own_name`.
    pub fn open(given: &Path, own_name: &str) -> Result<Self, LoadError> {
        let title = given.to_string_lossy().into_owned();
        if let Some(packed) = Link::find(&title).filter(|_| !given.is_file()) {
            return Self::linked(packed).map_err(LoadError::of);
        }
        if title.starts_with(NO_SITE) || title.starts_with("http") && title.contains("://") {
            return Err(LoadError::of(msg!("link-no-game")));
        }
        let bytes = files::read(given, replay::SIZE_LIMIT.max(fourfall_tetrio::SIZE_LIMIT))?;
        let refuse = |cause: String| LoadError::new(&title, cause);
        let (replay, caveats, origin) = match FileKind::of(&title, &bytes) {
            Some(FileKind::Replay) => {
                let replay = Replay::from_bytes(&bytes).map_err(|why| refuse(why.to_string()))?;
                (replay, Vec::new(), Origin::Replay)
            }
            Some(FileKind::TetrioReplay) => {
                let mut game = fourfall_tetrio::read(&bytes).map_err(refuse)?;
                game.replay.claim(own_name);
                let caveats = game.caveats();
                (game.replay, caveats, Origin::Tetrio(bytes, game.rounds))
            }
            _ => {
                let packed = Link::find(&fourfall_modes::text_of(&bytes));
                let stranger = || FileKind::refusal_of(&title, &bytes, "a replay");
                return Self::linked(packed.ok_or_else(stranger)?).map_err(refuse);
            }
        };
        Ok(Self { title, replay, caveats, origin })
    }

    fn linked(packed: String) -> Result<Self, String> {
        let Link { replay, name, .. } = Link::read(&packed)?;
        Ok(Self {
            title: "the link".into(),
            replay,
            caveats: Vec::new(),
            origin: Origin::Link(packed, name),
        })
    }

    /// Who sent it, if it came in a link and they gave a name.
    pub fn sender(&self) -> Option<&str> {
        match &self.origin {
            Origin::Link(_, name) if !name.is_empty() => Some(name),
            _ => None,
        }
    }

    pub fn warn(&self) {
        for caveat in &self.caveats {
            warn(&LoadError::new(&self.title, caveat).to_string());
        }
    }

    pub fn into_start(self) -> Start {
        match self.origin {
            Origin::Replay => Start::Watch(self.replay),
            Origin::Tetrio(bytes, _) => Start::File(self.title.into(), bytes),
            Origin::Link(packed, _) => Start::Link(packed),
        }
    }
}

/// With no `site`, the link leads to the page of the player's server.
pub fn share(game: Game, site: Option<String>, settings: &Settings) -> Result<(), Failure> {
    game.warn();
    let site = site.or(settings.server.as_ref().map(ToString::to_string));
    let link = Link::new(game.replay.clone(), game.sender().unwrap_or(&settings.name));
    let link = link.write(site.as_deref().unwrap_or(NO_SITE)).map_err(Failure::Other)?;
    if site.is_none() {
        warn("with no `--site`, the link cannot be clicked, and is pasted into Fourfall");
    }
    if link.len() > CHAT_LIMIT {
        warn(&format!(
            "the link has {} characters, and some chats cut at {CHAT_LIMIT}; there, send the file",
            link.len()
        ));
    }
    print(&format!("{link}\n"))
}

pub fn verify(game: &Game) -> Result<(), Failure> {
    let (replay, series) = (&game.replay, game.replay.play_through());
    let (mode, played) = (&replay.header.mode, series.summary());
    let player = |(player, SeatResult { place, rounds, summary }): (Player, SeatResult)| {
        let seat = mode.online.get(player.0);
        json!({
            "name": seat.map(|seat| &seat.name),
            "computer": mode.computer(player.0).is_some() || seat.is_some_and(|seat| seat.is_computer),
            "place": place,
            "won": summary.won,
            "rounds": rounds,
            "score": summary.score,
            "lines": summary.lines,
            "pieces": summary.pieces,
        })
    };
    let agrees = (0..mode.copied.len()).all(|round| mode.is_true_round(round));
    let mut report = json!({
        "mode": mode.name,
        "variant": replay.header.variant.to_string(),
        "score": played.score,
        "lines": played.lines,
        "time_ms": played.time_ms,
        "pieces": played.pieces,
        "won": played.won,
        "undecided": series.is_undecided(),
        "players": Value::from_iter(series.players().zip(SeatResult::all(&series)).map(player)),
        "matches": agrees && played == replay.result,
    });
    if let Origin::Tetrio(_, rounds) = &game.origin {
        let checked = |Checked { name, played, agrees }: &Checked| json!({ "name": name, "pieces": played.pieces, "lines": played.lines, "attack": played.attack, "matches": agrees });
        report["rounds"] =
            rounds.iter().map(|round| Value::from_iter(round.iter().map(checked))).collect();
    }
    print(&format!("{report}\n"))?;
    game.warn();
    let Summary { score, lines, time_ms, .. } = replay.result;
    let cause = match played == replay.result {
        true if agrees => return Ok(()),
        true => "its keys do not give the totals of every round".into(),
        false => format!(
            "its inputs do not give its recorded result (score {score}, {lines} lines, {time_ms} ms)"
        ),
    };
    Err(LoadError::new(&game.title, cause).into())
}
