//! A position, some pieces and a goal. It is a mode with a finite deal, so the engine judges it.

use fourfall_engine::rules::Span;
use fourfall_engine::{Ending, EventKind, Game, Lock, Move};

use crate::mode::{Mode, Practice};
use crate::names::move_words;
use crate::start_position::StartPosition;
use crate::toml_tree::toml_text;
use crate::toml_value::TomlValue;
use crate::toml_words;

/// In characters.
pub const LONGEST_TITLE: usize = 60;
pub(crate) const LONGEST_WORDS: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// `PACK/NAME`.
    pub id: String,
    pub title: String,
    /// A word in braces, such as `{hold}`, stands for the player's own key for that button.
    pub words: String,
    pub mode: Mode,
    /// One way to the goal; empty if none is given.
    pub solution: Vec<Move>,
    /// The rating of a player who would solve it half the time; zero if it is unrated.
    pub difficulty: u32,
    pub guide: Guide,
    /// An opener's stack, from the top. Pieces of the second bag are in lower case.
    pub shape: Vec<String>,
}

/// Whether the solution's places are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    Off,
    /// That of the piece in play.
    Piece,
    /// All, up to the next clear.
    Shape,
    /// That of the piece in play, which is taken back if it goes anywhere else.
    Strict,
}

toml_words!(Guide: "off" => Off, "piece" => Piece, "shape" => Shape, "strict" => Strict);

impl Mode {
    /// These rules with no hurry and no goal, from that position and with only its pieces.
    pub fn for_puzzle(&self, position: StartPosition) -> Self {
        let mut mode = Self {
            name: "puzzle".into(),
            position,
            practice: Practice { undo: true, hints: true, finesse: false },
            looks: self.looks.clone(),
            rules: self.offline().rules,
            ..Self::default()
        };
        let (rules, usual) = (&mut mode.rules, Self::default().rules);
        rules.players = usual.players;
        rules.garbage = usual.garbage;
        rules.levels = usual.levels;
        rules.frames = usual.frames;
        rules.delays = usual.delays;
        rules.gravity.on = false;
        rules.lock = usual.lock;
        (rules.goal, rules.fail, rules.scoring.count) = Default::default();
        rules.lock.delay = Span::ms(3_600_000);
        rules.lock.resets = 1000;
        rules.levels.every = 0;
        rules.deal.finite = true;
        rules.deal.previews = 6;
        rules.controls.hard_drop = true;
        rules.gravity.curve = usual.gravity.curve;
        mode
    }
}

impl Puzzle {
    pub fn new(id: &str, title: &str, mode: Mode) -> Self {
        let (id, title, words) = (id.into(), title.into(), String::new());
        Self {
            id,
            title,
            words,
            mode,
            solution: Vec::new(),
            difficulty: 0,
            guide: Guide::Off,
            shape: Vec::new(),
        }
    }

    /// The part of its id after the pack's.
    pub fn name(&self) -> &str {
        self.id.split_once('/').map_or(&self.id, |(_, name)| name)
    }

    pub fn start(&self) -> Game {
        Game::new(self.mode.rules.clone(), &self.mode.position.setup(0))
            .expect("its mode has been checked")
    }

    /// The locks of its solution; `None` unless that reaches the goal.
    pub fn solved(&self) -> Option<Vec<Lock>> {
        let mut game = self.start();
        let events = self.solution.iter().flat_map(|&step| game.play(0, step));
        let locks = events
            .filter_map(
                |event| if let EventKind::Locked(lock) = event.kind { Some(lock) } else { None },
            )
            .collect();
        (game.wells()[0].ending() == Some(Ending::Goal)).then_some(locks)
    }

    /// As a table of a pack. Text that is too long for a pack is cut short.
    pub fn to_text(&self) -> String {
        let StartPosition { board, queue, hold } = &self.mode.position;
        let mut text = String::from("[[puzzle]]\n");
        let cut = |text: &str, most| text.chars().take(most).collect::<String>();
        for (key, value) in [
            ("name", &cut(self.name(), LONGEST_TITLE)),
            ("title", &cut(&self.title, LONGEST_TITLE)),
            ("words", &cut(&self.words, LONGEST_WORDS)),
            ("queue", queue),
            ("hold", hold),
        ] {
            if !value.is_empty() {
                text += &format!("{key} = {}\n", toml_text(value));
            }
        }
        for (key, rows) in [("board", board), ("shape", &self.shape)]
            .into_iter()
            .filter(|(_, rows)| !rows.is_empty())
        {
            let rows: String = rows.iter().map(|row| format!("  {},\n", toml_text(row))).collect();
            text += &format!("{key} = [\n{rows}]\n");
        }
        if !self.solution.is_empty() {
            text += &format!("solution = {}\n", toml_text(&move_words(&self.solution)));
        }
        if self.difficulty > 0 {
            text += &format!("difficulty = {}\n", self.difficulty);
        }
        if self.guide != Guide::Off {
            text += &format!("guide = {}\n", self.guide.write());
        }
        let usual = Mode::default().for_puzzle(self.mode.position.clone());
        text + &nested(&self.mode.differences(&usual))
    }
}

/// With a mode's own tables, of kicks and pieces, as parts of the puzzle above them.
pub(crate) fn nested(text: &str) -> String {
    text.replace("\n[kicks.", "\n[puzzle.kicks.").replace("\n[[piece]]", "\n[[puzzle.piece]]")
}
