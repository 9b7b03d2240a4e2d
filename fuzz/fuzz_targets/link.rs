//! Any link that is read can be written again.

#![no_main]

use fourfall_play::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(Ok(link)) = Link::find(text).map(|packed| Link::unpack(&packed)) {
        assert_eq!(Link::unpack(&link.pack()).unwrap().replay, link.replay);
    }
});
