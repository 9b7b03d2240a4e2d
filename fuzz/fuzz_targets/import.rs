//! Any file may be opened in the app: as an export, and as each file that an export holds.

#![no_main]

use std::rc::Rc;

use fourfall_app::{Abilities, App, Event, Host, HostTime};
use fourfall_engine::Micros;
use fourfall_store::Memory;
use fourfall_store::{SafeStorage, export};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let theirs = Rc::new(Memory::default());
    let name = ["settings.toml", "records.jsonl", "modes/mine.toml"][bytes.len() % 3];
    theirs.write(name, bytes).unwrap();
    let host = Host {
        date: || 0,
        zone: |_| 0,
        entropy: 0,
        frame: Micros(16_000),
        can: Abilities::default(),
    };
    let mut app = App::new(host, Rc::new(Memory::default()));
    for export in [bytes.to_vec(), export::export(&SafeStorage::new(theirs)).unwrap()] {
        app.handle(Event::File("export.json".into(), Ok(export)), HostTime::default());
        // A large file is read only once the screen has said so.
        for ms in [0, 100] {
            app.advance(HostTime(Micros::from_ms(ms)));
        }
        assert!(app.view().is_some());
    }
});
