//! Builds the browser edition, and serves, installs or packages the programs with it inside.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use xtask_shell::{FIRST_LOAD, Outcome, cargo, cargo_command, root, run};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The most kilobytes that a visitor may be sent before the first game.
const SIZE_LIMIT: u64 = 900;

/// Where the programs take the page from when they are built.
fn page() -> PathBuf {
    root().join("crates/rooms/page")
}

/// Adds Rust's WebAssembly target if it is not there.
pub fn ensure_target() -> Outcome {
    let folder =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if PathBuf::from(String::from_utf8(folder.stdout)?.trim()).exists() {
        return Ok(());
    }
    run(Command::new("rustup").args(["target", "add", TARGET])).map_err(|error| {
        format!(
            "{error}\nThe browser version needs Rust's {TARGET} target. Install Rust from \
             https://rustup.rs, and run `rustup target add {TARGET}`."
        )
        .into()
    })
}

pub fn build() -> Outcome {
    ensure_target()?;
    build_with(&root().join("target"), &root().join("dist"), &page())
}

/// Writes nothing outside `folder`, as a build script must not.
pub fn build_in(folder: &Path) -> Outcome {
    build_with(&folder.join("target"), &folder.join("dist"), &folder.join("page"))
}

fn build_with(target: &Path, dist: &Path, page: &Path) -> Outcome {
    let build = |words: &str, for_rustc: &[&str]| {
        let mut cargo = cargo_command(&format!("rustc --locked {words} --target-dir"));
        run(cargo.arg(target).arg("--").args(for_rustc)).map_err(|error| error.to_string())
    };
    // The game's last step uses one core, so the tool is built beside it.
    thread::scope(|scope| {
        let tool = scope.spawn(|| build("--package xtask-site", &[]));
        // The relocations tell which constants can load later.
        let game = format!("--package fourfall-web --profile web --target {TARGET}");
        let game = build(&game, &["-C", "link-arg=--emit-relocs"]);
        game.and(tool.join().expect("building does not panic"))
    })?;
    let wasm = target.join(TARGET).join("web/fourfall_web.wasm");
    run(Command::new(target.join("debug/xtask-site")).arg("web").args([&wasm, dist, page]))
}

/// Prints what a visitor is sent before the first game, and fails if that is too much.
pub fn check_size() -> Outcome {
    let mut bytes = 0;
    for name in FIRST_LOAD {
        bytes += fs::metadata(page().join(name).with_added_extension("br"))?.len();
    }
    let size = bytes.div_ceil(1000);
    println!("The page's first load is {size} KB with Brotli. The limit is {SIZE_LIMIT} KB.");
    if size > SIZE_LIMIT {
        return Err("the page is too large: see `LATER` in xtask/site/src/plan.rs".into());
    }
    Ok(())
}

/// Builds the page, and runs the server with it. A first argument that is a number is a port.
pub fn serve(arguments: &[&str]) -> Outcome {
    build()?;
    let is_port = arguments.first().is_some_and(|first| first.parse::<u16>().is_ok());
    let mut server = cargo_command("run --locked --release --package fourfall-server --");
    run(server.args(is_port.then_some("--listen")).args(arguments))
}

/// Installs the game and the server, each with the page in it. The arguments are for cargo.
pub fn install(arguments: &[&str]) -> Outcome {
    build()?;
    for folder in ["crates/fourfall", "crates/server"] {
        run(cargo_command("install --locked --path").arg(folder).args(arguments))?;
    }
    Ok(())
}

/// Makes each crate's package, with the page in that of `rooms`. The arguments are for cargo.
pub fn package(arguments: &[&str]) -> Outcome {
    build()?;
    // Git does not hold the page, so cargo counts it as a change.
    run(cargo_command("package --locked --workspace --allow-dirty").args(arguments))
}

pub fn notices() -> Outcome {
    cargo("run --quiet --locked --package xtask-site -- notices")
}
