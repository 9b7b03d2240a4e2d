//! The arguments that choose a mode and change it, which several commands share.

use clap::Args;
use fourfall_bot::Guest;
use fourfall_modes::{Catalog, Change, Level, Mode, fumen};

use crate::failure::{Failure, warn};
use crate::files;
use crate::tbp::guest::{self, BotCommand};

#[derive(Args)]
pub struct ModeChoice {
    /// A name from `fourfall modes`, an id from `fourfall puzzles`, or the path of a .toml file
    pub mode: String,
    #[command(flatten)]
    changes: ModeChanges,
}

#[derive(Args, Default)]
pub struct ModeChanges {
    /// The level to start at
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// How many play. Versus takes up to 16, and at one keyboard those after the fourth are computers
    #[arg(long, value_name = "N")]
    pub players: Option<u32>,
    /// Give every seat but the first to a computer: from 1 (beginner) to 6 (champion), or a rating such as 1500
    #[arg(long, value_name = "LEVEL", value_parser = computer_level)]
    pub computer: Option<Level>,
    /// Start from the position in a fumen code or link
    #[arg(long, value_name = "CODE", value_parser = fumen::change)]
    fumen: Option<Change>,
    /// Change any key of the mode's file; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_change)]
    set: Vec<Change>,
}

pub fn computer_level(text: &str) -> Result<Level, String> {
    Level::read(text).ok_or_else(|| format!("expected {}", Level::choices()))
}

pub fn parse_change(text: &str) -> Result<Change, &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE, such as well.width=12")?;
    Ok(Change::new(key, value))
}

/// The changes that `level` and `players` stand for, here and in `sim`.
pub fn shorthands(level: Option<u32>, players: Option<u32>) -> impl Iterator<Item = Change> {
    let pairs = [("levels.start", level), ("players.count", players)];
    pairs.into_iter().filter_map(|(key, value)| Some(Change::new(key, value?)))
}

impl ModeChoice {
    pub fn open(self, catalog: &Catalog) -> Result<Mode, Failure> {
        self.changes.open(&self.mode, catalog)
    }

    /// With that bot started and seated. It keeps the pace of the level that its seat had, if any.
    pub fn open_with_bot(
        self,
        bot: BotCommand,
        catalog: &Catalog,
    ) -> Result<(Mode, Guest), Failure> {
        let mut mode = self.open(catalog)?;
        guest::check(&mode)?;
        if mode.ladder {
            let cause = "the ladder's opponents are the game's own computers. Play a bot in league, or match it with a step in `fourfall arena`";
            return Err(Failure::Usage(cause.into()));
        }
        let (seat, guest);
        (seat, (mode.guest, guest)) = (mode.guest_seat(), bot.seat()?);
        mode.computers[seat] = mode.computer(seat).unwrap_or(Level::STRONGEST).number();
        mode.practice = Default::default();
        Ok((mode, guest))
    }
}

impl ModeChanges {
    pub fn setting(set: Vec<Change>) -> Self {
        Self { set, ..Self::default() }
    }

    /// The mode with that name or path, with these changes.
    pub fn open(mut self, name: &str, catalog: &Catalog) -> Result<Mode, Failure> {
        let mut mode = files::open_mode(catalog, name).map_err(|error| match error.file {
            None => Failure::Usage(format!("{error} (`fourfall modes` lists them all)")),
            _ => error.into(),
        })?;
        if self.computer.is_some() {
            // The flag outranks the computers that the mode's file seats, but not those of `--set`.
            mode.computers[1..].fill(0);
        }
        self.set.extend(shorthands(self.level, self.players));
        self.set.extend(self.fumen);
        let mut mode =
            mode.changed(&self.set).map_err(|error| Failure::Usage(error.to_string()))?;
        for warning in mode.warnings(&self.set) {
            warn(&warning.to_string());
        }
        match (self.computer, mode.players()) {
            (Some(_), 1) => {
                return Err(Failure::Usage(
                    "`--computer` needs a game for several, such as versus or together. To watch it play alone, use `--set computer.p1=LEVEL`".into(),
                ));
            }
            (Some(level), _) => mode.seat_computers(level),
            (None, _) => {}
        }
        Ok(mode)
    }
}
