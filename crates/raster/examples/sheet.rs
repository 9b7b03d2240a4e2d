//! Draws screens at desktop size, at a phone's either way up, and as a terminal of 80 by 24 does.
//!
//! `cargo run -p fourfall-raster --example sheet FOLDER [NAME...]` writes a picture for each screen of
//! the gallery, or for those named. With `PSEUDO=1` their words are 40% longer.

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};

use fourfall_app::Event;
use fourfall_raster::Rasteriser;
use fourfall_testkit::{LIVELY, exhibits};
use fourfall_view::{Device, Look};
use fourfall_words::{Language, set_language};

/// Across and down, in pixels.
type Pair = [usize; 2];

/// Each size, and where it stands on the sheet.
const SIZES: [(Device, Option<Look>, Pair, Pair); 4] = [
    (Device::Keyboard, None, [1280, 720], [0, 0]),
    (Device::Touch, None, [320, 568], [1290, 0]),
    (Device::Touch, None, [640, 360], [0, 730]),
    (Device::Keyboard, Some(Look::Text), [688, 406], [650, 730]),
];
const SHEET: [usize; 2] = [1610, 1136];

fn save(path: &Path, pixels: &[u32]) -> Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(File::create(path)?, SHEET[0] as u32, SHEET[1] as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut bytes = Vec::with_capacity(3 * pixels.len());
    for pixel in pixels {
        bytes.extend_from_slice(&pixel.to_be_bytes()[1..]);
    }
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write to")?);
    let names: Vec<String> = std::env::args().skip(2).collect();
    let wanted = exhibits()
        .into_iter()
        .filter(|(name, _)| names.is_empty() || names.iter().any(|own| own == name));
    std::fs::create_dir_all(&folder)?;
    for (name, reach) in wanted {
        let mut driver = reach(LIVELY);
        let mut sheet = vec![0; SHEET[0] * SHEET[1]];
        if std::env::var_os("PSEUDO").is_some() {
            set_language(Language::Pseudo);
            driver.app.reword();
        }
        for (device, look, [width, height], [x, y]) in SIZES {
            let (mut rasteriser, mut pixels) = (Rasteriser::default(), vec![0; width * height]);
            // The first time tells the app its medium, as a host does.
            for _ in 0..2 {
                let mut view = driver.send(Event::Uses(device)).view();
                view.look = look.unwrap_or(view.look);
                rasteriser.draw(&view, &mut pixels, width, 1.0, false);
                driver.app.set_medium(rasteriser.medium().ok_or("nothing was laid out")?);
            }
            for (place, row) in
                sheet[y * SHEET[0] + x..].chunks_mut(SHEET[0]).zip(pixels.chunks(width))
            {
                place[..width].copy_from_slice(row);
            }
        }
        set_language(Language::English);
        save(&folder.join(format!("{name}.png")), &sheet)?;
    }
    Ok(())
}
