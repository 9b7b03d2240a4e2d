//! Plays the game's part in the protocol, for a bot that takes a computer's seat.

use std::io::ErrorKind;
use std::path::Path;
use std::task::Poll;
use std::time::{Duration, Instant};

use fourfall_bot::bitboard::Placement;
use fourfall_bot::{Guest, Program};
use fourfall_engine::Game;
use fourfall_modes::Mode;
use fourfall_net::{limits, text};
use serde_json::{Value, json};

use super::process::Process;
use super::table::{Table, placement};
use crate::failure::{Failure, show_progress};

/// How long a bot has to be ready, and to answer `suggest`.
const TO_START: Duration = Duration::from_secs(10);
const TO_ANSWER: Duration = Duration::from_secs(1);
/// The most messages of other kinds that may come before an answer, and the most moves of one that are read.
const MOST_UNASKED: usize = 100;
const MOST_MOVES: usize = 100;

/// A program and its arguments, as typed.
#[derive(Clone)]
pub struct BotCommand(Vec<String>);

pub struct Bot {
    command: BotCommand,
    /// As it calls itself, or else its program's.
    pub name: String,
    /// Where the game's clock waits for it, how long it thinks for each piece.
    thinking: Option<Duration>,
    /// `None` after a fault, until the next game starts it again.
    process: Option<Process>,
    /// The kinds of message that it owes, in order, since when, and how many others have come.
    owed: Vec<&'static str>,
    since: Instant,
    unasked: usize,
    /// The `type` of the last of those.
    unasked_kind: String,
    /// The game as it was last told of it, at which piece, and its answer.
    table: Option<Table>,
    piece: Option<u32>,
    answer: Option<Vec<Value>>,
    was_asked: bool,
}

impl BotCommand {
    pub fn read(text: &str) -> Result<Self, String> {
        let words = shell_words::split(text).map_err(|error| error.to_string())?;
        if words.is_empty() { Err("it names no program".into()) } else { Ok(Self(words)) }
    }

    /// Starts it for games in real time, and waits until it is ready. Returns its name too.
    pub fn seat(self) -> Result<(String, Guest), Failure> {
        let mut bot = Bot::start(self, None).map_err(Failure::Other)?;
        bot.greet()
            .map_err(|cause| Failure::Other(format!("{} cannot play: {cause}", bot.name)))?;
        Ok((bot.name.clone(), Guest::new(bot)))
    }
}

/// The protocol has no words for other pieces, wells or ways of turning.
pub fn check(mode: &Mode) -> Result<(), Failure> {
    if fourfall_bot::suits(&mode.rules) {
        return Ok(());
    }
    Err(Failure::Usage(fourfall_words::msg!("guest-needs")))
}

impl Bot {
    pub fn start(command: BotCommand, thinking: Option<Duration>) -> Result<Self, String> {
        let program = command.0[0].rsplit(['/', '\\']).next().unwrap_or_default();
        let mut bot = Self {
            name: text::name(&text::cut(program, limits::NAME)).unwrap_or("bot".into()),
            command,
            thinking,
            process: None,
            owed: Vec::new(),
            since: Instant::now(),
            unasked: 0,
            unasked_kind: String::new(),
            table: None,
            piece: None,
            answer: None,
            was_asked: false,
        };
        bot.launch()?;
        Ok(bot)
    }

    fn launch(&mut self) -> Result<(), String> {
        let program = &self.command.0[0];
        let cannot = |error: std::io::Error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::PermissionDenied if Path::new(program).is_file() => {
                format!(
                    "cannot start `{program}` by itself: name what runs it too, as in \"python3 {program}\", or give the path of an executable, as in ./bot"
                )
            }
            _ => format!("cannot start `{program}`: {}", fourfall_store::cause_of(&error)),
        };
        self.process = Some(Process::start(&self.command.0).map_err(cannot)?);
        (self.owed, self.table, self.piece) = (Vec::new(), None, None);
        self.expect("info");
        Ok(())
    }

    /// Waits until it is ready for a game.
    pub fn greet(&mut self) -> Result<(), String> {
        show_progress(&format!("Waiting for {} to start", self.name));
        let greeted = self.listen(TO_START);
        show_progress("");
        greeted
    }

    fn send(&self, message: Value) {
        self.process.iter().for_each(|process| process.send(message.clone()));
    }

    fn expect(&mut self, kind: &'static str) {
        self.owed.push(kind);
        (self.since, self.unasked) = (Instant::now(), 0);
    }

    /// Takes what it owes, waiting for each message at most that long.
    fn listen(&mut self, patience: Duration) -> Result<(), String> {
        while let (Some(&kind), Some(process)) = (self.owed.first(), &mut self.process) {
            let limit = if kind == "suggestion" { TO_ANSWER } else { TO_START };
            let left = limit.saturating_sub(self.since.elapsed());
            match process.hear(patience.min(left))? {
                Some(message) if message["type"] == kind => self.take(&message)?,
                Some(message) if message["type"] == "error" => {
                    let reason =
                        text::cut(message["reason"].as_str().unwrap_or("none"), limits::CHAT / 2);
                    return Err(format!("it reported an error, with the reason \"{reason}\""));
                }
                Some(message) if self.unasked < MOST_UNASKED => {
                    self.unasked += 1;
                    self.unasked_kind = text::cut(&message["type"].to_string(), limits::NAME);
                }
                Some(_) => {
                    return Err(format!("it sent over {MOST_UNASKED} messages, and no `{kind}`"));
                }
                None if patience < left => break,
                None => {
                    let hint = match (self.unasked, kind) {
                        (1.., _) => format!(" (it did send one of type {})", self.unasked_kind),
                        (_, "info") => " (it must flush each line)".into(),
                        _ => String::new(),
                    };
                    let limit = limit.as_secs();
                    return Err(format!(
                        "it was too slow, with no `{kind}` within {limit} s{hint}"
                    ));
                }
            }
        }
        Ok(())
    }

    fn take(&mut self, message: &Value) -> Result<(), String> {
        match self.owed.remove(0) {
            "info" => {
                let name = text::cut(message["name"].as_str().unwrap_or_default(), limits::NAME);
                self.name = text::name(&name).unwrap_or(self.name.clone());
                self.send(json!({ "type": "rules" }));
                self.expect("ready");
            }
            // One for a piece that has gone is of no use.
            "suggestion" if self.was_asked && self.owed.is_empty() => {
                let moves =
                    message["moves"].as_array().ok_or("its `suggestion` has no list of `moves`")?;
                self.answer = Some(moves.iter().take(MOST_MOVES).cloned().collect());
            }
            _ => {}
        }
        Ok(())
    }

    /// Says which move was played and which pieces are new or, if that is not all, starts afresh.
    fn tell(&mut self, game: &Game, player: usize) {
        let (now, before) = (Table::of(game, player), self.table.take());
        let mut moves = self.answer.take().into_iter().flatten();
        let news = before
            .as_ref()
            .and_then(|before| moves.find_map(|played| before.messages_to(&now, played)));
        let afresh = || {
            before.iter().map(|_| json!({ "type": "stop" })).chain([now.start_message()]).collect()
        };
        news.unwrap_or_else(afresh).into_iter().for_each(|message| self.send(message));
        (self.table, self.was_asked) = (Some(now), false);
    }

    fn converse(
        &mut self,
        game: &Game,
        player: usize,
        is_due: bool,
    ) -> Result<Option<Vec<Placement>>, String> {
        let patience = if self.thinking.is_some() { TO_START } else { Duration::ZERO };
        if self.process.is_none() {
            self.launch()?;
        }
        self.listen(patience)?;
        if self.owed.iter().any(|&kind| kind != "suggestion") {
            return Ok(None);
        }
        let piece = game.seats().nth(player).map(|seat| seat.pieces());
        if std::mem::replace(&mut self.piece, piece) != piece {
            self.tell(game, player);
        }
        if !self.was_asked && (is_due || self.thinking.is_some()) {
            std::thread::sleep(self.thinking.unwrap_or_default());
            self.was_asked = true;
            self.send(json!({ "type": "suggest" }));
            self.expect("suggestion");
            self.listen(patience)?;
        }
        self.answer.as_ref().map(|moves| moves.iter().map(placement).collect()).transpose()
    }
}

impl Program for Bot {
    fn suggest(
        &mut self,
        game: &Game,
        player: usize,
        is_due: bool,
    ) -> Poll<Result<Vec<Placement>, String>> {
        let answer = self.converse(game, player, is_due).inspect_err(|_| self.process = None);
        answer.transpose().map_or(Poll::Pending, Poll::Ready)
    }

    fn forget(&mut self) {
        (self.piece, self.answer, self.was_asked) = (None, None, false);
    }
}
