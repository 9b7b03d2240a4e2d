//! The commands that print and exit.

use std::io::Write;

use clap::CommandFactory;
use fourfall_app::present::format::{date, stopwatch, thousands};
use fourfall_app::present::{puzzle_goal, versions};
use fourfall_bot::bitboard::{self, Board, Kind};
use fourfall_engine::Micros;
use fourfall_learn::library;
use fourfall_modes::error::printable;
use fourfall_modes::names::move_words;
use fourfall_modes::{Catalog, Mode, Puzzle, queue};
use fourfall_store::records::{self, Record};
use fourfall_store::{SafeStorage, modes, packs, progress};
use serde_json::{Value, json};

use crate::cli::Cli;
use crate::session::zone;

use crate::failure::{Failure, print, warn};

/// An array with one object a line.
fn print_json(objects: impl Iterator<Item = Value>) -> Result<(), Failure> {
    match objects.map(|object| format!("  {object}")).collect::<Vec<_>>().join(",\n") {
        lines if lines.is_empty() => print("[]\n"),
        lines => print(&format!("[\n{lines}\n]\n")),
    }
}

pub fn modes(catalog: &Catalog, json: bool) -> Result<(), Failure> {
    for problem in catalog.problems() {
        warn(&problem.to_string());
    }
    if json {
        return print_json(catalog.modes().map(|mode| {
            json!({
                "name": mode.name,
                "description": mode.description,
                "players": mode.players(),
                "built_in": catalog.is_built_in(&mode.name),
            })
        }));
    }
    let widest = catalog.modes().map(|mode| mode.name.chars().count()).max().unwrap_or(0);
    let line = |mode: &Mode| format!("{:widest$}  {}", mode.name, mode.description);
    print(&catalog.modes().map(|mode| line(mode).trim_end().to_owned() + "\n").collect::<String>())
}

pub fn puzzles(store: &SafeStorage, json: bool) -> Result<(), Failure> {
    let (own, progress) = (packs::own(store), progress::load(store));
    for problem in store.problems().iter() {
        warn(problem);
    }
    let lessons = library::lessons().map(|lesson| ("lesson", lesson));
    let puzzles = library::puzzles()
        .map(|one| -> &Puzzle { one })
        .chain(own.iter().flat_map(|pack| &pack.puzzles));
    let all = lessons
        .map(|(kind, one)| -> (&str, &Puzzle) { (kind, one) })
        .chain(puzzles.map(|puzzle| ("puzzle", puzzle)));
    if json {
        return print_json(all.map(|(kind, puzzle)| {
            json!({
                "id": puzzle.id,
                "kind": kind,
                "title": puzzle.title,
                "goal": puzzle_goal::words(puzzle),
                "difficulty": puzzle.difficulty,
                "solved": progress.has_solved(&puzzle.id),
                "solution": move_words(&puzzle.solution),
            })
        }));
    }
    let line = |(_, puzzle): (&str, &Puzzle)| {
        let difficulty =
            if puzzle.difficulty > 0 { puzzle.difficulty.to_string() } else { String::new() };
        let solved = if progress.has_solved(&puzzle.id) { "solved" } else { "" };
        format!("{:30} {difficulty:>4} {solved:6} {}\n", puzzle.id, puzzle_goal::words(puzzle))
    };
    print(&all.map(line).collect::<String>())
}

pub fn records(store: &SafeStorage, json: bool) -> Result<(), Failure> {
    let history = records::history(store);
    store.settle();
    for problem in store.problems().iter() {
        warn(problem);
    }
    let replay = |record: &Record| store.locate(&record.replay_name());
    if json {
        return print_json(history.iter().map(|record| {
            json!({
                "mode": record.mode,
                "variant": record.variant,
                "source": record.source,
                "score": record.score,
                "lines": record.lines,
                "time_ms": record.time_ms,
                "pieces": record.pieces,
                "won": record.won,
                "rounds": record.rounds,
                "undecided": record.undecided,
                "date": record.date,
                "replay": replay(record),
            })
        }));
    }
    if history.is_empty() {
        return print("No finished games yet.\n");
    }
    let row = |[date, mode, score, lines, time, replay]: [String; 6]| {
        format!("{date:10}  {mode:12} {score:>11} {lines:>6} {time:>12}  {replay}\n")
    };
    let mut text = row(["Date", "Mode", "Score", "Lines", "Time", "Replay"].map(String::from));
    let listings = versions::listings(&history, &modes::catalog(store));
    let is_changed = |record: &Record| {
        record.source.is_none() && !listings[&record.contest()].variant.is_empty()
    };
    text.extend(history.iter().map(|record| {
        let name = record.source.as_ref().unwrap_or(&listings[&record.contest()].mode);
        let mode = format!("{}{}", printable(name), if is_changed(record) { " *" } else { "" });
        let (score, time) = (thousands(record.score), stopwatch(Micros::from_ms(record.time_ms)));
        row([
            date(record.date.saturating_add_signed(zone(record.date))),
            mode,
            score,
            record.lines.to_string(),
            time,
            replay(record),
        ])
    }));
    if history.iter().any(is_changed) {
        text += "* Not the standard game; --json says how.\n";
    }
    print(&text)
}

pub fn perft(queue: &[String]) -> Result<(), Failure> {
    // Each piece makes about twenty times the work, and nine take hours.
    const MOST_PIECES: usize = 9;
    let stranger =
        |letter| Failure::Usage(format!("`{letter}` is no piece; use I, O, T, L, J, S and Z"));
    let letters = queue::read(&queue.concat(), &[]);
    let kinds = letters.chars().map(|c| Kind::lettered(c).ok_or_else(|| stranger(c)));
    let kinds: Vec<Kind> = kinds.collect::<Result<_, _>>()?;
    if !(1..=MOST_PIECES).contains(&kinds.len()) {
        return Err(Failure::Usage(format!(
            "the queue must have from 1 to the limit of {MOST_PIECES} pieces"
        )));
    }
    print(&format!("{}\n", bitboard::perft(bitboard::Cpu::best(), &Board::default(), &kinds)))
}

pub fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "fourfall", &mut script);
    print(&String::from_utf8_lossy(&script))
}

/// One page, with each command's own help in it.
pub fn man() -> Result<(), Failure> {
    let (mut page, mut program) = (Vec::new(), Cli::command().disable_help_subcommand(true));
    let whole = clap_mangen::Man::new(program.clone()).section("6");
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    let verbatim = |help: String| {
        format!(".nf\n\\&{}\n.fi\n", help.trim_end().replace('\\', "\\e").replace('\n', "\n\\&"))
    };
    write!(
        page,
        ".SH PLAYING\n{}.SH COMMANDS\n",
        verbatim(program.get_after_help().map(ToString::to_string).unwrap_or_default())
    )?;
    for command in program.get_subcommands_mut() {
        let (name, help) = (command.get_name().to_owned(), command.render_help().to_string());
        write!(page, ".SS {name}\n{}", verbatim(help))?;
    }
    print(&String::from_utf8_lossy(&page))
}
