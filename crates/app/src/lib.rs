//! Internal to Fourfall, with no stable API: everything between the engine and a host.
//!
//! Screens, key maps, mode files, settings, records and replays live here, once. It knows no
//! platform: a host hands it [`storage`], the time and [`Event`]s, and paints its [`view`].

mod app;
pub mod colour;
mod context;
pub mod document;
pub mod error;
mod field;
pub mod figures;
pub mod fumen;
pub mod key;
pub mod link;
pub mod mode;
pub mod order;
pub mod pad;
pub mod replay;
pub mod review;
pub mod run;
mod screen;
pub mod settings;
pub mod sound;
pub mod storage;
pub mod store;
mod tap_guard;
pub mod theme;
pub mod view;

pub use app::{App, BREATH, Event};
pub use context::{Host, Request};

/// CRC-32, as in zip files. Its one small table matters to the size of the page.
pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
