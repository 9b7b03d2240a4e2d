//! The screens of online play. The session that goes on beneath them is [`crate::online`].

mod lists;
mod mode_cards;
mod player;
mod prompts;
mod room;
mod tab;

pub use lists::{BoardPicker, ListScreen};
pub use player::{ForgetScreen, PlayerScreen, RecoveryCodeScreen, ReplaceKeyScreen};
pub use prompts::Prompt;
pub use room::{
    GameOptions, GamePicker, InvitationScreen, MemberScreen, OverLobby, RoomPlace, RoomScreen, Who,
};
pub use tab::{Destination, OnlineTab};
