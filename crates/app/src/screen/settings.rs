//! The Settings tab: how the game is controlled, looks and sounds, and the player's data.

mod delete;
mod gamepad;
mod handling;
mod keys;
mod preferences;
mod setting;
mod tab;
mod transfer;
mod usage;

pub use delete::DeleteScreen;
pub use gamepad::GamepadScreen;
pub use handling::HandlingScreen;
pub use keys::KeysScreen;
pub use preferences::{Group, Preferences};
pub use tab::SettingsTab;
pub use transfer::{
    ExportPath, ExportScreen, ImportPath, ImportReport, ImportScreen, TetrioReport,
};
pub use usage::UsageScreen;
