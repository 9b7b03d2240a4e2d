//! `fourfall arena`: duels between two computers or bots, with no screen.

use std::time::Duration;

use clap::Args;
use fourfall_bot::{Forfeit, Guest};
use fourfall_engine::Micros;
use fourfall_modes::{Catalog, Change, Level, Mode};
use fourfall_play::{Header, Match, Player};
use serde_json::{Value, json};

use crate::failure::{Failure, print, show_progress, warn};
use crate::interrupt::Interrupt;
use crate::mode_choice::{ModeChanges, parse_change};
use crate::tbp::guest::{self, Bot, BotCommand};

/// The time that both sides take over a piece, and how long a game lasts before it is drawn.
const PACE: Micros = Micros::from_ms(500);
const LONGEST_GAME: Micros = Micros::from_secs(900);
/// It looks this often, on the game's clock, whether it should stop.
const STRETCH: Micros = Micros::from_ms(200);
const BAR: u32 = 30;

#[derive(Args)]
pub struct Arena {
    /// A mode in which players attack each other, such as versus or league, or the path of a .toml file
    mode: String,
    /// Each a level, such as 3, steady or 1500, or a bot's command in quotes
    #[arg(num_args = 2, required = true, action = clap::ArgAction::Set, value_name = "SIDE", value_parser = Entrant::read)]
    sides: Vec<Entrant>,
    /// How many games to play. Each seed is played twice, with the seats changed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The milliseconds that a bot thinks for each piece
    #[arg(long, value_name = "T", default_value_t = 20, value_parser = clap::value_parser!(u64).range(..=10_000))]
    ms: u64,
    /// Let each level play at its own pace, as it does against you. A bot has the champion's
    #[arg(long)]
    own_pace: bool,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Change any key of the mode's file; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_change)]
    set: Vec<Change>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
enum Entrant {
    Level(Level),
    Bot(BotCommand),
}

struct Side {
    name: String,
    level: Level,
    guest: Option<Guest>,
    /// Its bot was not ready in time, or stopped before that.
    is_absent: bool,
    wins: u32,
    /// The games that it lost by its own fault, and those of them by an illegal move.
    forfeits: u32,
    illegal: u32,
    pieces: u64,
    attack: u64,
}

impl Entrant {
    fn read(text: &str) -> Result<Self, String> {
        match Level::read(text) {
            Some(level) => Ok(Self::Level(level)),
            None if text.parse::<i64>().is_ok() => {
                Err(format!("expected {}, or a command", Level::choices()))
            }
            None => BotCommand::read(text).map(Self::Bot),
        }
    }

    fn enter(self, mode: &Mode, thinking: Duration) -> Result<Side, Failure> {
        let command = match self {
            Self::Level(level) => return Ok(Side::new(level.title(), level)),
            Self::Bot(command) => command,
        };
        guest::check(mode)?;
        let mut bot = Bot::start(command, Some(thinking)).map_err(|cause| {
            Failure::Other(format!(
                "{cause}. A side is a command, a level's name, or {}",
                Level::choices()
            ))
        })?;
        let is_absent = bot
            .greet()
            .inspect_err(|cause| warn(&format!("{} loses every game: {cause}.", bot.name)))
            .is_err();
        let side = Side::new(bot.name.clone(), Level::STRONGEST);
        Ok(Side { guest: Some(Guest::new(bot)), is_absent, ..side })
    }
}

impl Side {
    fn new(name: String, level: Level) -> Self {
        Self {
            name,
            level,
            guest: None,
            is_absent: false,
            wins: 0,
            forfeits: 0,
            illegal: 0,
            pieces: 0,
            attack: 0,
        }
    }
}

impl Arena {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let mode = self.duel(catalog)?;
        let thinking = Duration::from_millis(self.ms);
        let enter = |index: usize| self.sides[index].clone().enter(&mode, thinking);
        let (mut sides, mut time) = ([enter(0)?, enter(1)?], Micros::ZERO);
        if sides[0].name == sides[1].name {
            (1..).zip(&mut sides).for_each(|(number, side)| side.name += &format!(" ({number})"));
        }
        let (interrupt, mut games) = (Interrupt::catch()?, 0);
        if sides.iter().any(|side| side.is_absent) {
            games = self.games;
            walk_over(&mut sides, games);
        }
        while games < self.games {
            let done = "#".repeat((BAR * games / self.games) as usize);
            let [first, second] = &sides;
            show_progress(&format!(
                "[{done:-<0$}] {games} of {1} games; wins {2} to {3}",
                BAR as usize, self.games, first.wins, second.wins
            ));
            let Some(length) = self.play(&mode, games, &mut sides, &interrupt) else { break };
            (time, games) = (time + length, games + 1);
        }
        show_progress("");
        if games < self.games {
            warn(&format!("stopped after {games} of {} games", self.games));
        }
        if games > 0 {
            let report = report(&sides, games, time);
            print(&if self.json { format!("{report}\n") } else { text(&sides, &report) })?;
        }
        drop(sides);
        Ok(interrupt.obey()?)
    }

    fn duel(&self, catalog: &Catalog) -> Result<Mode, Failure> {
        let mode = ModeChanges::setting(self.set.clone()).open(&self.mode, catalog)?;
        if !mode.rules.players.attack_each_other() || mode.fewest_players > 2 {
            let cause = "the arena needs a mode in which two players can attack each other, such as versus or league";
            return Err(Failure::Usage(cause.into()));
        }
        let mut mode = Mode { rounds: 1, ladder: false, guest: String::new(), ..mode };
        (mode.rules.players.count, mode.rules.players.teams) = (2, Vec::new());
        Ok(mode)
    }

    /// Returns how long the game lasted. One that is interrupted does not count.
    fn play(
        &self,
        mode: &Mode,
        game: u32,
        sides: &mut [Side; 2],
        interrupt: &Interrupt,
    ) -> Option<Micros> {
        let (seat_of, mut mode) = (|side: usize| Player((side + game as usize) % 2), mode.clone());
        for (index, side) in sides.iter().enumerate() {
            mode.computers[seat_of(index).0] = side.level.number();
        }
        let mut played = Match::new(Header::new(mode, self.seed.wrapping_add((game / 2).into())));
        if !self.own_pace {
            played.set_pace(PACE);
        }
        for (index, side) in sides.iter().enumerate() {
            side.guest.iter().for_each(|guest| played.invite(seat_of(index), guest.clone()));
        }
        while !interrupt.has_come()
            && !played.series.is_stopped()
            && played.series.time() < LONGEST_GAME
        {
            played.simulate_round(played.series.time() + STRETCH);
        }
        if interrupt.has_come() {
            return None;
        }
        for (index, side) in sides.iter_mut().enumerate() {
            let (seat, stats) = (seat_of(index), &played.stats.players[seat_of(index).0]);
            side.wins += u32::from(played.series.champions().any(|winner| winner == seat));
            side.pieces += u64::from(stats.pieces);
            side.attack += u64::from(stats.attack);
            if let Some((_, forfeit)) = played.forfeit.as_ref().filter(|(loser, _)| *loser == seat)
            {
                side.forfeits += u32::from(*forfeit != Forfeit::GaveUp);
                side.illegal += u32::from(matches!(forfeit, Forfeit::Illegal(..)));
                show_progress("");
                warn(&format!("game {}: {}", game + 1, forfeit.told(&side.name)));
            }
        }
        Some(played.series.time())
    }
}

/// Gives the games, unplayed, to the side that has come.
fn walk_over(sides: &mut [Side; 2], games: u32) {
    for side in sides {
        (side.wins, side.forfeits) = if side.is_absent { (0, games) } else { (games, 0) };
    }
}

fn report(sides: &[Side; 2], games: u32, time: Micros) -> Value {
    let each = |of: &dyn Fn(&Side) -> Value| sides.each_ref().map(of);
    let round = |number: f64| (1000.0 * number).round() / 1000.0;
    let wins = sides.each_ref().map(|side| f64::from(side.wins));
    let draws = games - sides[0].wins - sides[1].wins;
    let share = (wins[0] + f64::from(draws) / 2.0) / f64::from(games);
    // Agresti and Coull's interval, which stays honest when one side wins every game.
    let padded = f64::from(games) + 3.84;
    let centre = (share * f64::from(games) + 1.92) / padded;
    let margin = 1.96 * (centre * (1.0 - centre) / padded).sqrt();
    let lead = 400.0 * (share / (1.0 - share)).log10();
    json!({
        "sides": each(&|side| side.name.clone().into()),
        "games": games,
        "wins": each(&|side| side.wins.into()),
        "draws": draws,
        "illegal": each(&|side| side.illegal.into()),
        "forfeits": each(&|side| side.forfeits.into()),
        "share": round(share),
        "margin": round(margin),
        "rating_lead": lead.is_finite().then_some(lead.round() as i64),
        "pps": each(&|side| round(1e6 * side.pieces as f64 / time.0.max(1) as f64).into()),
        "app": each(&|side| round(side.attack as f64 / side.pieces.max(1) as f64).into()),
    })
}

fn text(sides: &[Side; 2], report: &Value) -> String {
    let number = |value: &Value| value.as_f64().unwrap_or_default();
    let row = |name: &str, [wins, forfeits, pps, app]: [String; 4]| {
        format!("{name:24} {wins:>6} {forfeits:>9} {pps:>9} {app:>13}\n")
    };
    let mut text = row("", ["Wins", "Forfeits", "Pieces/s", "Attack/piece"].map(String::from));
    for (index, side) in sides.iter().enumerate() {
        let [pps, app] = ["pps", "app"].map(|rate| format!("{:.2}", number(&report[rate][index])));
        text += &row(&side.name, [side.wins.to_string(), side.forfeits.to_string(), pps, app]);
    }
    let [share, margin] = ["share", "margin"].map(|own| 100.0 * number(&report[own]));
    text += &format!("Games: {}. Draws: {}.\n", report["games"], report["draws"]);
    if let Some(broken) = sides.iter().find(|side| report["games"] == side.forfeits) {
        return text
            + &format!("{} forfeited every game, so this is no measure of it.\n", broken.name);
    }
    text += &format!(
        "{} scored {share:.0}%, give or take {margin:.0} (95% confidence).\n",
        sides[0].name
    );
    match report["rating_lead"].as_i64() {
        None | Some(0) => text,
        Some(lead) => text + &format!("That is {lead:+} rating points.\n"),
    }
}
