//! The screens of online play. The session that goes on beneath them is [`crate::online`].

mod lists;
mod mode_cards;
mod places;
mod player;
mod prompts;
mod room;
mod tab;

pub use lists::{BoardPicker, ListScreen};
pub use places::{Destination, RoomPlace, Who};
pub use player::{ForgetScreen, PlayerScreen, RecoveryCodeScreen, ReplaceKeyScreen};
pub use prompts::Prompt;
pub use room::{GameOptions, GamePicker, InvitationScreen, MemberScreen, OverLobby, RoomScreen};
pub use tab::OnlineTab;
