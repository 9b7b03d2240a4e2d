//! The places that a screen can send the player.

use std::rc::Rc;
use std::sync::Arc;

use fourfall_engine::Micros;
use fourfall_modes::{Look, Mode, Pack};
use fourfall_net::identity::{HeldKey, Key};
use fourfall_net::ranking;
use fourfall_play::{Player, Replay};
use fourfall_store::deletion::Deletion;
use fourfall_store::saves::Save;
use fourfall_view::Tab;
use serde::{Deserialize, Serialize};

use super::game::SavedLesson;
use super::ghost::Ghost;
use super::learn::Search;
use super::online::{Destination, RoomPlace, Who};
use super::plan::Plan;
use super::records::Selection;
use super::replay_text::ReplayText;
pub use super::result::Finished;
use super::task::{SavedTask, Task};
use crate::data::Data;
use crate::online::JoinRequest;

/// One that is skipped is not opened again after a reload or a restart.
#[derive(Serialize, Deserialize)]
pub enum Route {
    Menu,
    AllModes,
    /// The page of the mode with that name; with none, that for making one.
    Mode(Option<String>),
    /// Asks for a name to save the custom mode under.
    NameMode,
    /// Asks for a position to start that mode from.
    StartPosition(Option<String>),
    Unfinished,
    /// The keys of the people who are about to play that.
    Join(Box<Plan>),
    /// A new game. If several people play, the screen that shows their keys comes first.
    #[serde(skip)]
    Begin(Box<Plan>),
    /// A new game in which computers take every seat but the first, once their level is chosen.
    ComputerLevel(Box<Plan>),
    #[serde(skip)]
    Play(Box<NewGame>),
    /// A game that had no save yet, from its start.
    PlannedGame(Box<Plan>),
    /// The save with that name, paused.
    SavedGame(String),
    /// Likewise, with the ghost that it is raced against.
    SavedRace(String, Ghost),
    #[serde(skip)]
    Result(Box<Finished>),
    /// The same after a reload or a restart, by its record's id, with any ghost that was raced.
    RestoredResult(String, Option<Ghost>),
    #[serde(skip)]
    Board(Replay, Spot),
    /// The same for the record with that id, and for a game that is not among the player's own.
    StoredBoard(String, Spot),
    SavedBoard(ReplayText, Spot),
    /// A game to race, with the seat that is shown and any link that it came in.
    Challenge {
        ghost: Ghost,
        seat: usize,
        packed: Option<String>,
    },
    /// A race against the player's own game, by its record's id.
    #[serde(skip)]
    RaceOwn(String),
    Learn,
    /// The first that is not done or, with none, the Learn tab.
    NextLesson,
    Packs,
    #[serde(skip)]
    Pack(Rc<Pack>),
    /// The same, at the first puzzle from that index on that is unsolved.
    PackNamed {
        name: String,
        from: usize,
        /// The id of a puzzle that the player is asked about deleting.
        deleting: Option<String>,
    },
    RenamePuzzle {
        pack: String,
        id: String,
        title: String,
    },
    Drills,
    /// The openers to drill.
    Openers,
    Mistakes,
    Habits,
    #[serde(skip)]
    Exercise(Box<Task>),
    /// The same, where it was left.
    SavedLesson(Box<SavedLesson>),
    /// With what the solver is to look for.
    Editor(Option<Search>),
    /// The editor, with a copy of that puzzle.
    EditCopy(Box<SavedTask>),
    Online,
    Leaderboards,
    /// What the server answers to that.
    ServerList(ranking::Question),
    /// With a code that led nowhere.
    JoinRoom(String),
    Name,
    /// With where to go once it is known.
    Server(Option<Destination>),
    /// Asks whether the server should delete the player's data.
    #[serde(skip)]
    Forget,
    /// Whom the player plays as on their server.
    Player,
    /// Likewise, with a ranked game that waits for the choice.
    #[serde(skip)]
    ChoosePlayer(Box<JoinRequest>),
    /// What is half typed there is a secret.
    #[serde(skip)]
    EnterRecoveryCode,
    /// Of that key. With none, the players that an export has left out.
    #[serde(skip)]
    RecoveryCode(Option<Key>),
    #[serde(skip)]
    ReplaceKey(Box<HeldKey>),
    /// Goes into a room.
    #[serde(skip)]
    Room(Box<JoinRequest>),
    /// Goes back into one. The next five are for while the player is in it.
    Rejoin(RoomPlace),
    Invitation,
    Member(Who),
    RoomGame,
    RoomOptions,
    #[serde(skip)]
    OnlineGame,
    Records,
    ModeRecords(Selection),
    /// The result of the stored game whose record has that id.
    Record(String),
    Settings,
    /// Of the profile with that index.
    Keys(usize),
    Gamepad,
    /// Likewise.
    Handling(usize),
    Look,
    Figures,
    Sound,
    Touch,
    Retry,
    Data,
    #[serde(skip)]
    Export,
    /// Asks for another place for this export, which the game's own folder has refused.
    #[serde(skip)]
    ExportPath(Arc<[u8]>),
    /// Watches the import that is under way.
    #[serde(skip)]
    Import,
    /// What it did, and what it renamed or left out.
    ImportReport(String, Vec<String>),
    ImportPath,
    /// Watches the TETR.IO replays that are being taken in.
    #[serde(skip)]
    Copying,
    /// Asks whether to do it.
    #[serde(skip)]
    Delete(Box<Deletion>),
    /// Shows a fumen that has been copied.
    Fumen(String),
    /// Shows what was shared, as a terminal may not have copied it.
    #[serde(skip)]
    Shared(String),
    /// What an import of TETR.IO's settings did, in paragraphs.
    TetrioReport(Vec<String>),
}

impl Route {
    pub fn of_tab(tab: Tab) -> Self {
        match tab {
            Tab::Play => Self::Menu,
            Tab::Learn => Self::Learn,
            Tab::Online => Self::Online,
            Tab::Records => Self::Records,
            Tab::Settings => Self::Settings,
        }
    }

    /// Whether it is the first screen, or a step of a game for one in the graphic look.
    pub fn is_of_first_game(&self) -> bool {
        let is_simple = |mode: &Mode| {
            mode.players() == 1 && mode.people() == 1 && mode.theme.look != Look::Text
        };
        matches!(self, Self::Menu | Self::Result(_)) || self.game_mode().is_some_and(is_simple)
    }

    /// That of the game which it starts or goes on with.
    pub fn game_mode(&self) -> Option<&Mode> {
        Some(match self {
            Self::Begin(plan) | Self::PlannedGame(plan) => &plan.mode,
            Self::Play(game) => match &**game {
                NewGame::WarmUp(plan) | NewGame::Fresh(plan) | NewGame::Again(plan) => &plan.mode,
                NewGame::Saved(_, replay) | NewGame::FromReplay(replay, _) => &replay.header.mode,
                NewGame::TakenOver(..) => return None,
            },
            _ => return None,
        })
    }

    pub fn begin(mode: Mode, seed: Option<u64>) -> Self {
        Self::Begin(Box::new(Plan::new(mode, seed)))
    }

    pub fn first_mode(data: &Data) -> Self {
        Self::begin(data.catalog.modes().next().cloned().unwrap_or_default(), None)
    }

    pub fn exercise(task: Task) -> Self {
        Self::Exercise(Box::new(task))
    }

    pub fn room(request: JoinRequest) -> Self {
        Self::Room(Box::new(request))
    }

    pub fn play(game: NewGame) -> Self {
        Self::Play(Box::new(game))
    }

    pub fn resume(save: &Save) -> Self {
        Self::play(NewGame::Saved(save.name.clone(), save.replay.clone()))
    }

    pub fn discard(save: &Save) -> Self {
        Self::Delete(Box::new(Deletion::File(save.name.clone())))
    }
}

/// Where the analysis board opens.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Spot {
    /// With none, a game is watched from its start, and analysed from where it went wrong.
    pub ms: Option<u64>,
    /// Whose well is followed. With none, the player's own.
    pub seat: Option<usize>,
    /// The game fills the screen.
    pub is_watching: bool,
    pub shows_better: bool,
    /// Who sent the game, if it is not the player's own.
    pub sender: Option<String>,
}

impl Spot {
    pub fn watching() -> Self {
        Self { is_watching: true, ..Self::default() }
    }
}

pub enum NewGame {
    /// While waiting in a room, or to try out handling. It is neither saved nor recorded.
    WarmUp(Plan),
    Fresh(Plan),
    /// A player who has just asked for another game need not start it too.
    Again(Plan),
    /// The saved game of that name, paused where it was left.
    Saved(String, Replay),
    /// A replay's game from that time on, paused. It counts as assisted.
    FromReplay(Replay, Micros),
    /// Likewise in that seat of a game that cannot go on as it was, against computers. It is neither saved nor
    /// recorded.
    TakenOver(Replay, Micros, Player),
}
