//! Any of TETR.IO's replays that is read can be stored, and then plays as it did.

#![no_main]

use fourfall_play::Replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(game) = fourfall_tetrio::read(bytes) {
        let stored = Replay::from_bytes(&game.replay.to_bytes()).unwrap();
        assert_eq!(stored.play_through().summary(), game.replay.result);
    }
});
