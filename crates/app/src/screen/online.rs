//! The screens of online play, and the upkeep of a room that goes on beneath any of them.

mod boards;
mod enquiry;
mod forget;
mod game;
mod invitation;
mod listing;
mod lobby;
mod member;
mod player;
pub mod recovery_code;
mod replace_key;
mod rules;
mod tab;
mod upkeep;

pub use boards::BoardPicker;
pub use forget::ForgetScreen;
pub use game::OnlineGame;
pub use invitation::InvitationScreen;
pub use listing::ListingScreen;
pub use lobby::LobbyScreen;
pub use member::MemberScreen;
pub use player::PlayerScreen;
pub use replace_key::ReplaceKeyScreen;
pub use rules::{ModePicker, RoomOptions};
pub use tab::OnlineTab;
