//! DEFLATE with a preset dictionary, which spares a link the rules and kicks of a league game.

use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::decompress_to_vec_with_limit;

/// It is part of the format: no link opens with any other.
const DICTIONARY: &[u8] = include_bytes!("dictionary.txt");
const MOST_UNPACKED: usize = 1 << 20;

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(9, 0, 0));
    let mut packed = Vec::new();
    compress_to_output(&mut compressor, DICTIONARY, TDEFLFlush::Sync, |_| true);
    compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |part| {
        packed.extend(part);
        true
    });
    packed
}

/// The dictionary goes first, as a stored block.
pub fn decompress(packed: &[u8]) -> Option<Vec<u8>> {
    let length = DICTIONARY.len() as u16;
    let whole = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY, packed];
    let mut bytes = decompress_to_vec_with_limit(&whole.concat(), MOST_UNPACKED).ok()?;
    Some(bytes.split_off(DICTIONARY.len()))
}
