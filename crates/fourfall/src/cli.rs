//! The command line. Its names are a promise to scripts: add to them, and never rename one.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::mode_choice::ModeChoice;
use crate::tbp::guest::BotCommand;
use crate::{files, online};

const AFTER_HELP: &str = "\
Keys:
  Left, Right  move         Up or X  turn right    C or Shift  hold
  Down         soft drop    Z        turn left     Esc         pause
  Space        hard drop    A        half turn     R           restart
  In a terminal, Esc and then Ctrl+C quits; in a window, F11 fills the screen. A game in
  progress is kept, and the menu offers to continue it.

Examples:
  fourfall play sprint
  fourfall play dark --set well.width=50 --set well.height=36
  fourfall play together --players 3
  fourfall play versus --computer 3
  fourfall play versus --bot 'python3 bot.py'
  fourfall play first-steps/drop
  fourfall host league --listen 0.0.0.0
  fourfall join https://play.example.org/?room=KRTBW
  fourfall review last-night.ttrm
  fourfall modes show marathon > mine.toml && fourfall play mine.toml

Environment:
  FOURFALL_HOME  One folder for settings, modes, records and replays
  NO_COLOR       Play without colour

Exit status: 0 on success, 2 for bad usage, 1 for any other failure.";

const SIM_HELP: &str = r#"Input fields, all optional:
  name                  Echoed in the answer
  rules                 A mode's name or path, or a puzzle's id (default: modern)
  set                   Mode-file keys to change: {"well.width": 50}
  seed, level, players  As for `play`; the seed is 0 by default
  board                 Rows from top to bottom; `.` is empty
  fumen                 In place of board: page 1 of a fumen code or link
  queue                 Letters of the pieces dealt first: "TIL", "T, I, L" or a list
  moves                 Words played with time standing still: left right down wall-left
                        wall-right sonic cw ccw 180 hold drop. `2:left` is player 2's
  keys, until           Or [ms, button, "down" or "up", player] entries, and the time to stop.
                        Buttons: left right soft hard cw ccw 180 hold
                        To choose a target: the move `aim=3`, or the key [ms, "aim", 3]
  computer, until       Or a level, as for --computer: it plays every seat until that time
  handling              {"das": 167, "arr": 33, "sdf": 20}; a time may be "7.5f" or "0.1s"
                        Also das_cut, sdf_floor, and initial_turn and initial_hold: off, held
                        or tapped
  stats                 true adds each player's PPS, APM, finesse and other figures

An answer has name, locks, live, board, score, lines, level and state. A bad case gets name and
error; later cases still run, and the exit status is 1.

Example:
  echo '{"queue": "TI", "moves": "cw wall-left drop"}' | fourfall sim"#;

/// A falling-block game to play alone, at one keyboard or online. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "fourfall", version, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// With no command: start a bot, to go on with a saved game that it played in
    #[arg(long, value_name = "COMMAND", value_parser = BotCommand::read)]
    pub bot: Option<BotCommand>,
    #[command(flatten)]
    pub display: Display,
}

#[derive(Args)]
#[command(next_help_heading = "Display")]
pub struct Display {
    /// Play in the terminal
    #[arg(long, global = true)]
    pub terminal: bool,
    /// Play in a window, which is the default where there is a desktop
    #[arg(long, global = true, conflicts_with_all = ["terminal", "colour", "ascii"])]
    pub window: bool,
    /// Play sound in the terminal too
    #[arg(long, global = true)]
    pub sound: bool,
    /// Colours to use, instead of what the terminal is thought to have
    #[arg(long, alias = "color", global = true, value_name = "DEPTH")]
    pub colour: Option<Colours>,
    /// Draw with plain ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
}

impl Display {
    pub fn wants_terminal(&self) -> bool {
        self.terminal || self.ascii || self.colour.is_some()
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Colours {
    True,
    #[value(name = "256")]
    Ansi256,
    #[value(name = "16")]
    Ansi16,
    None,
}

#[derive(Subcommand)]
pub enum Command {
    /// Start a mode, a puzzle or a pack of puzzles at once
    Play {
        #[command(flatten)]
        choice: ModeChoice,
        /// Decides the pieces; the same seed gives the same game
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Seat a program that speaks the Tetris Bot Protocol: as player 2, or alone in a game for one
        #[arg(long, value_name = "COMMAND", value_parser = BotCommand::read)]
        bot: Option<BotCommand>,
    },
    /// Open an online room, in this program or on a server. With `--players N` it waits for N
    Host(online::Host),
    /// Join an online room by its link or code
    Join(online::Join),
    /// List the modes, or print one as a file to edit
    Modes {
        #[command(subcommand)]
        command: Option<ModesCommand>,
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
    /// List the lessons and puzzles. `fourfall play ID` opens one
    Puzzles {
        /// Print the list as JSON, with a solution for each
        #[arg(long)]
        json: bool,
    },
    /// Count the queues that make a perfect clear from a position
    Solve(crate::solve::Solve),
    /// List finished games, oldest first
    Records {
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
    /// Watch a game, or analyse it
    Replay {
        /// A replay as listed by `fourfall records`, TETR.IO's .ttrm or .ttr file, or a game's link
        #[arg(value_parser = file_to_read())]
        file: PathBuf,
    },
    /// Play a game without a screen and print its result; fails if the recorded one differs
    Verify {
        /// A replay, TETR.IO's .ttrm or .ttr file, or a game's link
        #[arg(value_parser = file_to_read())]
        file: PathBuf,
    },
    /// Print the coach's report on games: accuracy, the placements that cost most, and better ones
    Review {
        /// Replays, TETR.IO's .ttrm or .ttr files, or games' links
        #[arg(required = true, value_parser = file_to_read())]
        files: Vec<PathBuf>,
        /// Whose mistakes to list in TETR.IO's games, in place of the name in your settings
        #[arg(long)]
        name: Option<String>,
        /// Print each report as one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a link that holds a whole game
    Share {
        /// A replay, TETR.IO's .ttrm or .ttr file, or a game's link
        #[arg(value_parser = file_to_read())]
        file: PathBuf,
        /// The address of the page that is to open it (default: your server's)
        #[arg(long, value_name = "URL", value_parser = site)]
        site: Option<String>,
    },
    /// Write settings, modes, records, replays and saved games to one file, with no secrets in it
    Export {
        /// The file to write; only an earlier export is ever replaced
        file: PathBuf,
    },
    /// Merge an exported file into this machine's data, removing nothing; or take TETR.IO's files
    Import {
        /// Files written by `fourfall export`, or TETR.IO's .ttrm, .ttr or .ttc files
        #[arg(required = true, value_parser = file_to_read())]
        files: Vec<PathBuf>,
        /// Your name at TETR.IO, which is kept for next time
        #[arg(long)]
        name: Option<String>,
    },
    /// Print the recovery codes of your ranked players, which no export holds; or enter one
    Recovery(crate::recovery::Recovery),
    /// Play scripted cases without a screen: one JSON object a line in, one a line out
    #[command(after_help = SIM_HELP)]
    Sim,
    /// Be a computer player for another game, by the Tetris Bot Protocol on standard input and output
    Bot,
    /// Match two computers or bots against each other, without a screen and at equal pace
    Arena(crate::arena::Arena),
    /// Count the ways to place some pieces in turn on an empty modern well
    Perft {
        /// Letters of the pieces, such as IOLJ or I,O,L,J
        #[arg(required = true)]
        queue: Vec<String>,
    },
    /// Print a script that completes this program's words in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

#[derive(Subcommand)]
pub enum ModesCommand {
    /// Print a mode as a complete, commented file that `play` accepts
    Show {
        #[command(flatten)]
        choice: ModeChoice,
    },
}

fn file_to_read() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(files::argument_path)
}

/// An address that is given without its scheme has the usual one.
fn site(given: &str) -> Result<String, &'static str> {
    match given.trim() {
        own if own.is_empty() || own.contains(char::is_whitespace) => {
            Err("give an address such as https://example.org/")
        }
        own if own.contains("://") => Ok(own.into()),
        own => Ok(format!("https://{own}")),
    }
}
