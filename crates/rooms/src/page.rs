//! The browser edition, which is built into the program.

use std::sync::LazyLock;

use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

struct File {
    name: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/page.rs"));
const ABSENT: &str = "This copy of Fourfall was built without its page, so only the program can join it.\n\
                      Its owner can add the page by installing with `cargo xtask install`.\n";

/// Another for each build of the page.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let digest = FILES.iter().fold(0, |digest, file| digest ^ crc32fast::hash(file.brotli));
    format!("W/\"{digest:08x}\"")
});

pub fn has_page() -> bool {
    !FILES.is_empty()
}

pub async fn file(uri: Uri, headers: HeaderMap) -> Response {
    let wanted = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty());
    let wanted = wanted.unwrap_or("index.html");
    let Some(file) = FILES.iter().find(|file| file.name == wanted) else {
        return (StatusCode::NOT_FOUND, if has_page() { "Not found.\n" } else { ABSENT })
            .into_response();
    };
    let kind = match file.name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        _ => "application/json",
    };
    let about = [
        (CONTENT_TYPE, kind),
        (CACHE_CONTROL, "no-cache"),
        (ETAG, &VERSION),
        (VARY, "accept-encoding"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let header = |name| headers.get(name).and_then(|own| own.to_str().ok()).unwrap_or_default();
    if header(IF_NONE_MATCH).contains(&*VERSION) {
        return (StatusCode::NOT_MODIFIED, about).into_response();
    }
    let packed = [("br", file.brotli), ("gzip", file.gzip)];
    match packed.into_iter().find(|(coding, _)| accepts(header(ACCEPT_ENCODING), coding)) {
        Some((coding, bytes)) => (about, [(CONTENT_ENCODING, coding)], bytes).into_response(),
        None => (about, file.plain).into_response(),
    }
}

/// Whether a list such as `gzip, br;q=0` allows `coding`.
fn accepts(list: &str, coding: &str) -> bool {
    list.split(',').any(|entry| {
        let (name, weight) = entry.split_once(';').unwrap_or((entry, ""));
        name.trim() == coding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

#[cfg(test)]
mod tests {
    use super::accepts;

    #[test]
    fn a_coding_is_accepted_if_it_is_named_and_not_refused() {
        for list in ["br", "gzip, deflate, br, zstd", "gzip;q=1.0, br; q=0.5"] {
            assert!(accepts(list, "br"), "{list}");
        }
        for list in ["", "gzip, deflate", "gzip, br;q=0", "br; q=0.0", "brief"] {
            assert!(!accepts(list, "br"), "{list}");
        }
    }
}
