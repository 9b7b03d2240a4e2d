//! The compressed copies of a file that a server sends. Browsers accept Brotli only over HTTPS and
//! on loopback, so a room on a home network needs gzip too.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

pub fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}

pub fn brotli(mut bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut packed, &Default::default())?;
    Ok(packed)
}
