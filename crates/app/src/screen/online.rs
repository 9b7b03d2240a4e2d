//! The screens of online play.

mod boards;
mod forget;
mod invitation;
mod listing;
mod lobby;
mod member;
mod player;
pub mod recovery_code;
mod replace_key;
mod rules;
mod tab;

pub use boards::BoardPicker;
pub use forget::ForgetScreen;
pub use invitation::InvitationScreen;
pub use listing::ListingScreen;
pub use lobby::LobbyScreen;
pub use member::MemberScreen;
pub use player::PlayerScreen;
pub use replace_key::ReplaceKeyScreen;
pub use rules::{ModePicker, RoomOptions};
pub use tab::OnlineTab;
