//! A file of puzzles or lessons.

use crate::draft::Draft;
use crate::error::{LoadError, printable, quoted, unknown, with_suggestion};
use crate::mode::Mode;
use crate::names::{BUTTONS, MOVES};
use crate::puzzle::{LONGEST_TITLE, LONGEST_WORDS, Puzzle, nested};
use crate::start_position::StartPosition;
use crate::toml_tree::{Fault, Node, Source, Val};
use crate::toml_value::{TomlValue, read_within, too_long};
use crate::warning;
use fourfall_words::msg;

const MOST_PUZZLES: usize = 1000;
/// The keys of a puzzle that are short for those of a mode's `setup`.
const SETUP: [&str; 4] = ["board", "queue", "hold", "fumen"];

#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub name: String,
    pub title: String,
    pub about: String,
    /// Never empty.
    pub puzzles: Vec<Puzzle>,
    /// What in its file may not play as the author meant.
    pub warnings: Vec<LoadError>,
}

fn text(node: &Node, most: usize) -> Result<String, Fault> {
    let text = match &node.value {
        Val::Text(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
        Val::Number(number) => number.to_string(),
        _ => {
            return node.expected(|key, found| msg!("file-must-be-text", key = key, found = found));
        }
    };
    if text.chars().count() > most { too_long(node, most) } else { Ok(printable(&text)) }
}

fn moves(node: &Node) -> Result<Vec<fourfall_engine::Move>, Fault> {
    let words = text(node, 20_000)?.to_lowercase();
    let step = |word: &str| match MOVES.iter().find(|(name, _)| *name == word) {
        Some(&(_, step)) => Ok(step),
        None => {
            let word = word.to_owned();
            node.fault(move |key| {
                let problem = msg!("rule-unknown-move", key = key, name = quoted(&word));
                with_suggestion(problem, &word, MOVES.map(|(name, _)| name))
            })
        }
    };
    words.split([' ', ',']).filter(|word| !word.is_empty()).map(step).collect()
}

impl Pack {
    /// `name` begins the id of each of its puzzles.
    pub fn read(name: &str, source: &Source) -> Result<Self, LoadError> {
        let mut pack = Self {
            name: name.into(),
            title: printable(name),
            about: String::new(),
            puzzles: Vec::new(),
            warnings: Vec::new(),
        };
        let (root, base) = (source.parse()?, Mode::default().for_puzzle(StartPosition::default()));
        for (key, node) in root.leaves() {
            let blame = |fault: Fault| source.blame(fault.of_key(&key));
            let refuse = |at, cause| Err(source.blame(Fault::new(at, cause)));
            match key.as_str() {
                "title" => pack.title = text(node, LONGEST_TITLE).map_err(blame)?,
                "about" => pack.about = text(node, LONGEST_WORDS).map_err(blame)?,
                "puzzle" if node.items().len() > MOST_PUZZLES => {
                    return refuse(
                        node.at,
                        msg!("rule-too-many-puzzles", most = MOST_PUZZLES.to_string()),
                    );
                }
                "puzzle" => {
                    for table in node.items() {
                        let first = Puzzle::new(
                            &format!("{name}/{}", pack.puzzles.len() + 1),
                            "",
                            base.clone(),
                        );
                        let puzzle = read_puzzle(first, name, source, table, &mut pack.warnings)?;
                        if pack.puzzles.iter().any(|other| other.id == puzzle.id) {
                            return refuse(
                                table.at,
                                msg!("rule-puzzle-named-twice", name = quoted(puzzle.name())),
                            );
                        }
                        pack.puzzles.push(puzzle);
                    }
                }
                _ if key.starts_with("puzzle.") => {
                    return refuse(node.at, msg!("rule-puzzle-heading"));
                }
                _ => return refuse(node.at, unknown("key", &key, ["title", "about", "puzzle"])),
            }
        }
        pack.warnings.truncate(warning::MOST_WARNINGS);
        if pack.puzzles.is_empty() {
            Err(LoadError::new(&source.file, msg!("rule-no-puzzles")))
        } else {
            Ok(pack)
        }
    }
}

/// A puzzle's keys that a mode does not have.
const OWN_KEYS: [&str; 8] =
    ["title", "words", "difficulty", "guide", "solution", "board", "queue", "name"];

/// A word in braces must name a button.
fn words(node: &Node) -> Result<String, Fault> {
    let (words, buttons) = (text(node, LONGEST_WORDS)?, BUTTONS.map(|(name, _)| name));
    let mut braced = words.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    match braced.find(|name| !buttons.contains(name)).map(str::to_owned) {
        Some(name) => node.fault(move |key| {
            let problem = msg!("rule-unknown-button", key = key, name = quoted(&name));
            with_suggestion(problem, &name, buttons)
        }),
        None => Ok(words),
    }
}

fn read_puzzle(
    mut puzzle: Puzzle,
    pack: &str,
    source: &Source,
    table: &Node,
    warnings: &mut Vec<LoadError>,
) -> Result<Puzzle, LoadError> {
    let Val::Table(entries) = &table.value else {
        return Err(source.blame(Fault::new(table.at, msg!("rule-puzzle-not-table"))));
    };
    let (mut rules, mut solution_at) = (Vec::new(), table.at);
    for (key, node) in entries {
        let read = match key.as_str() {
            "name" => text(node, LONGEST_TITLE).map(|name| puzzle.id = format!("{pack}/{name}")),
            "title" => text(node, LONGEST_TITLE).map(|title| puzzle.title = title),
            "words" => words(node).map(|words| puzzle.words = words),
            "difficulty" => read_within(node, 0..=4000).map(|rating| puzzle.difficulty = rating),
            "guide" => TomlValue::read(node).map(|guide| puzzle.guide = guide),
            "shape" => TomlValue::read(node).map(|rows| puzzle.shape = rows),
            "solution" => {
                moves(node).map(|moves| (puzzle.solution, solution_at) = (moves, node.at))
            }
            _ if OWN_KEYS.iter().any(|own| strsim::osa_distance(own, key) == 1) => {
                return Err(source.blame(Fault::new(node.at, unknown("key", key, OWN_KEYS))));
            }
            _ => {
                let key = if SETUP.contains(&key.as_str()) {
                    format!("setup.{key}")
                } else {
                    key.clone()
                };
                rules.push((key, node.clone()));
                Ok(())
            }
        };
        read.map_err(|fault| source.blame(fault.of_key(key)))?;
    }
    let refuse = |at, cause| Err(source.blame(Fault::new(at, cause)));
    let rules_table = Node { value: Val::Table(rules.clone()), at: table.at };
    // Until it has pieces, that fault would hide any other, and so take its line.
    let (pieces, rest) = rules.into_iter().partition(|(key, _)| key == "setup.queue");
    let mut draft = Draft::new(puzzle.mode);
    for part in [pieces, rest] {
        draft.read(source, &Node { value: Val::Table(part), at: table.at })?;
    }
    if draft.mode.position.queue.is_empty() {
        return refuse(table.at, msg!("rule-puzzle-needs-pieces"));
    }
    puzzle.mode = draft.finish()?;
    warnings.extend(warning::of_file(&puzzle.mode, source, &rules_table));
    // A solution whose last piece leaves a hole shows that its author allows that.
    let is_set = rules_table.leaves().iter().any(|(key, _)| key == "fail.spare_winner");
    if !is_set && !puzzle.solution.is_empty() && puzzle.solved().is_none() {
        puzzle.mode.rules.fail.spare_winner = true;
    }
    let rules = &puzzle.mode.rules;
    if rules.goal.targets().next().is_none() {
        return refuse(table.at, msg!("rule-puzzle-needs-goal"));
    } else if rules.players.count > 1 || puzzle.mode.people() != 1 || !rules.deal.finite {
        return refuse(table.at, msg!("rule-puzzle-for-one"));
    } else if puzzle.start().is_over() {
        return refuse(table.at, msg!("rule-puzzle-already-over"));
    } else if !puzzle.solution.is_empty() && puzzle.solved().is_none() {
        return refuse(solution_at, msg!("rule-solution-fails"));
    }
    if puzzle.title.is_empty() {
        puzzle.title = format!("Puzzle {}", puzzle.name());
    }
    Ok(puzzle)
}

impl Puzzle {
    /// The puzzle that [`Self::to_text`] wrote, as one of the pack of that name.
    pub fn read(pack: &str, text: &str) -> Result<Self, LoadError> {
        // Stored mistakes and shared links may have a mode's tables outside the puzzle's.
        let source = Source::decode("", nested(text).as_bytes());
        match source.and_then(|source| Pack::read(pack, &source)) {
            Ok(mut pack) => Ok(pack.puzzles.swap_remove(0)),
            Err(error) => Err(LoadError { file: Some(msg!("file-the-puzzle")), ..error }),
        }
    }
}
