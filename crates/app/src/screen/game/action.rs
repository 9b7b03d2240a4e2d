//! What can be done in a game besides moving its pieces.

use fourfall_input::{Aid, Keymap};
use fourfall_view::{Hint, Intent, Step};
use fourfall_words::msg;

use crate::screen::Data;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// Opens the game's dialog, or closes it.
    Pause,
    Restart,
    /// To the next round, lesson or result.
    GoOn,
    Leave,
    Undo,
    Redo,
    Hint,
    ShowMe,
    Skip,
    Edit,
    PlayAGame,
    /// Steps on whom the person with those keys attacks.
    NextTarget(usize),
    /// Attacks that player or, for someone who is not playing, watches them.
    Target(usize),
    Follow(Step),
    Resign,
    StopMatch,
    Mute,
    Settings,
    CopyLink,
    CopyPosition,
}

impl Action {
    pub fn shortcut(self) -> Option<Intent> {
        Some(match self {
            Self::Pause => Intent::Pause,
            Self::Restart => Intent::Restart,
            Self::GoOn => Intent::Start,
            Self::Leave => Intent::Back,
            Self::Undo => Intent::Undo,
            Self::Redo => Intent::Redo,
            Self::Hint => Intent::Hint,
            Self::ShowMe => Intent::Letter('v'),
            Self::Skip => Intent::Letter('k'),
            Self::Edit => Intent::Letter('e'),
            Self::NextTarget(keys) => Intent::NextTarget(keys),
            Self::Target(player) => Intent::Target(player),
            Self::Follow(Step::Back) => Intent::Left,
            Self::Follow(Step::Forward) => Intent::Right,
            Self::Mute => Intent::Letter('m'),
            Self::Settings => Intent::Switch,
            Self::CopyLink => Intent::Letter('y'),
            Self::CopyPosition => Intent::Letter('f'),
            Self::PlayAGame | Self::Resign | Self::StopMatch => return None,
        })
    }

    pub fn of_aid(aid: Aid) -> Self {
        match aid {
            Aid::Undo => Self::Undo,
            Aid::Redo => Self::Redo,
            Aid::Hint => Self::Hint,
        }
    }

    pub fn hint(self, does: &str, keys: &Keymap) -> Hint {
        keys.hint_for(self.shortcut().as_slice(), does)
    }
}

/// A dialog's choice, on a host that has sound.
pub fn mute(data: &Data) -> Option<(Action, String)> {
    let words = || if data.settings.mute { msg!("game-unmute") } else { msg!("game-mute") };
    data.host.can.play_sound.then(|| (Action::Mute, words()))
}
