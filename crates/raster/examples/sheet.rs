//! Draws every screen at desktop size and at a phone's, either way up, and all of them on one sheet.
//!
//! `cargo run -p fourfall-raster --example sheet FOLDER`

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};

use fourfall_app::Event;
use fourfall_raster::Rasteriser;
use fourfall_testkit::{LIVELY, screens_on};
use fourfall_view::Device;

/// Each size's name, and where it stands in its screen's part of the sheet.
const SIZES: [(&str, Device, [usize; 2], [usize; 2]); 3] = [
    ("desktop", Device::Keyboard, [1280, 720], [0, 0]),
    ("phone", Device::Touch, [360, 640], [1290, 0]),
    ("sideways", Device::Touch, [640, 360], [1660, 0]),
];
const PART: [usize; 2] = [2340, 740];
const ACROSS: usize = 3;

fn save(path: &Path, pixels: &[u32], width: usize) -> Result<(), Box<dyn Error>> {
    let mut encoder =
        png::Encoder::new(File::create(path)?, width as u32, (pixels.len() / width) as u32);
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
    std::fs::create_dir_all(&folder)?;
    let screens: Vec<_> = screens_on(LIVELY).collect();
    let across = ACROSS * PART[0];
    let mut sheet = vec![0; across * screens.len().div_ceil(ACROSS) * PART[1]];
    for (index, (name, mut driver)) in screens.into_iter().enumerate() {
        for (size, device, [width, height], [x, y]) in SIZES {
            let mut pixels = vec![0; width * height];
            Rasteriser::default().draw(
                &driver.send(Event::Uses(device)).view(),
                &mut pixels,
                width,
                1.0,
                false,
            );
            save(&folder.join(format!("{name}-{size}.png")), &pixels, width)?;
            let corner = (index / ACROSS * PART[1] + y) * across + index % ACROSS * PART[0] + x;
            for (place, row) in sheet[corner..].chunks_mut(across).zip(pixels.chunks(width)) {
                place[..width].copy_from_slice(row);
            }
        }
    }
    save(&folder.join("sheet.png"), &sheet, across)?;
    println!("Wrote sheet.png, and each picture, to {}", folder.display());
    Ok(())
}
