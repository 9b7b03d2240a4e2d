//! A file's bytes as text: UTF-8, or UTF-16 if a byte-order mark says so.

use std::borrow::Cow;

/// Bytes that are malformed become U+FFFD.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    decode(bytes, false).unwrap_or_default()
}

pub(crate) fn is_malformed(bytes: &[u8]) -> bool {
    decode(bytes, true).is_none()
}

#[cfg(not(target_arch = "wasm32"))]
fn decode(bytes: &[u8], is_strict: bool) -> Option<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!(is_strict && is_malformed)).then_some(text)
}

/// The browser decodes, as the library's decoder brings the tables of forty other encodings.
/// `FileReader` will not do: stored files, and those inside an export, are read with no waiting.
#[cfg(target_arch = "wasm32")]
fn decode(bytes: &[u8], is_strict: bool) -> Option<Cow<'_, str>> {
    let (encoding, _) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((encoding_rs::UTF_8, 0));
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(is_strict);
    let decoder = web_sys::TextDecoder::new_with_label_and_options(encoding.name(), &options);
    Some(decoder.ok()?.decode_with_u8_array(bytes).ok()?.into())
}
