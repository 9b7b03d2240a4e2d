//! Lists the files of the page, for `src/page.rs` to include.
//!
//! They come from `page/`, which `cargo xtask web` fills and a package holds. If that is empty, an
//! install builds the page here. `cargo run --release` does not, as it would take twice as long.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const TARGET: &str = "wasm32-unknown-unknown";

fn variable(name: &str) -> PathBuf {
    env::var_os(name).unwrap_or_default().into()
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let (own, out) = (variable("CARGO_MANIFEST_DIR"), variable("OUT_DIR"));
    let (mut page, workspace) = (own.join("page"), own.join("../.."));
    if !page.join("index.html").exists() && is_install(&workspace) && build(&workspace, &out)? {
        page = out.join("page");
    }
    let mut list = String::from("&[");
    for entry in fs::read_dir(page)? {
        let plain = entry?.path();
        let [gzip, brotli] = ["gz", "br"].map(|ending| plain.with_added_extension(ending));
        if let Some(name) = plain.file_name().filter(|_| brotli.exists()) {
            list += &format!(
                "File {{ name: {name:?}, plain: include_bytes!({plain:?}), \
                 gzip: include_bytes!({gzip:?}), brotli: include_bytes!({brotli:?}) }},"
            );
        }
    }
    fs::write(out.join("page.rs"), list + "]")
}

/// Whether this is a release of the server, or of either program from a git URL.
fn is_install(workspace: &Path) -> bool {
    // Cargo leaves this file in its own checkouts.
    let is_from_git = workspace.join(".cargo-ok").exists();
    env::var("PROFILE").is_ok_and(|profile| profile == "release")
        && workspace.join("xtask/site").exists()
        && (cfg!(feature = "page") || is_from_git)
}

/// Returns whether this Rust can build the page.
fn build(workspace: &Path, out: &Path) -> io::Result<bool> {
    let mut rustc = Command::new(variable("RUSTC"));
    let library = rustc.args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    let library = String::from_utf8_lossy(library.trim_ascii());
    // While it is missing, this script runs at every build, and so sees it come.
    println!("cargo::rerun-if-changed={library}");
    if !Path::new(&*library).exists() {
        println!(
            "cargo::warning=This build has no browser version, as Rust's WebAssembly target is \
             missing. To get it, run `rustup target add {TARGET}`, and then build or install again."
        );
        return Ok(false);
    }
    println!("cargo::rerun-if-changed=..");
    let status = Command::new(variable("CARGO"))
        .args(["run", "--locked", "--package", "xtask", "--target-dir"])
        .arg(out.join("target"))
        .args(["--", "web"])
        .arg(out)
        .current_dir(workspace)
        // These are meant for the program, and not for WebAssembly.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .stdout(io::stderr())
        .status()?;
    if status.success() { Ok(true) } else { Err(io::Error::other("the page did not build")) }
}
