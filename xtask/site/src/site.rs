//! Puts the site's files together, for a static host and for the programs that serve them.

use std::error::Error;
use std::path::Path;
use std::{fs, io, thread};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;
use xtask_shell::{FIRST_LOAD, Outcome, root};

use crate::references::References;
use crate::{compress, split};

/// How the later module's name starts. A digest follows, as it fits only the build that it is from.
const LATER: &str = "fourfall-later-";

type File = (String, Vec<u8>);

/// `wasm` is what the compiler made. The static site goes in `dist`, and the programs' in `page`.
pub fn write(wasm: &Path, dist: &Path, page: &Path) -> Outcome {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    let mut output =
        bindgen.input_path(wasm).no_modules(true)?.demangle(false).generate_output()?;
    let (glue, named) = (output.js().to_owned(), output.wasm_mut().emit_wasm());
    let game = split::split(&named, &References::read(&fs::read(wasm)?)?)?;
    // For the test that a first game needs none of them.
    fs::write(wasm.with_file_name("stubs.txt"), &game.stubs)?;
    let (files, single) = assemble(&glue, game)?;

    for folder in [dist, page] {
        fs::create_dir_all(folder)?;
        remove_old_modules(folder, &files)?;
    }
    fs::write(dist.join("fourfall.html"), single)?;
    files.iter().try_for_each(|(name, bytes)| fs::write(dist.join(name), bytes))?;
    thread::scope(|scope| {
        let handing: Vec<_> = files.iter().map(|file| scope.spawn(|| hand(file, page))).collect();
        handing.into_iter().try_for_each(|thread| thread.join().expect("writing does not panic"))
    })?;
    println!("Wrote the site, and the whole game as fourfall.html, to {}", dist.display());
    Ok(())
}

/// The site's files, and the whole game as one page.
fn assemble(glue: &str, game: split::Modules) -> Result<(Vec<File>, String), Box<dyn Error>> {
    let source = |name: &str| fs::read_to_string(root().join("crates/web/site").join(name));
    let template = source("index.html")?.replace("{{style}}", &source("style.css")?);
    let (boot, icon, manifest) =
        (source("boot.js")?, source("icon.svg")?, source("manifest.json")?);
    let page = |links: &str, load: &str, game: serde_json::Value| {
        let scripts =
            format!("{load}\n<script>\n{boot}boot({game}, () => wasm_bindgen);\n</script>");
        template.replace("{{links}}", links).replace("{{scripts}}", &scripts)
    };
    let later = format!("{LATER}{:08x}.wasm", crc32fast::hash(&game.whole));
    let index = page(
        r#"<link rel="preload" href="fourfall.wasm" as="fetch" crossorigin>
<link rel="icon" href="icon.svg">
<link rel="manifest" href="manifest.json">"#,
        "<script defer src=\"fourfall.js\"></script>",
        json!({ "size": game.first.len(), "later": later }),
    );
    let single = page(
        &format!(
            "<link rel=\"icon\" href=\"data:image/svg+xml;base64,{}\">",
            STANDARD.encode(&icon)
        ),
        &format!("<script>{glue}</script>"),
        STANDARD.encode(&game.whole).into(),
    );
    let version = crc32fast::hash(format!("{single}{index}{manifest}").as_bytes());
    let worker = source("worker.js")?
        .replace("{{version}}", &format!("{version:08x}"))
        .replace("{{later}}", &later);

    let first = [index.into(), glue.into(), game.first, icon.into(), manifest.into()];
    let mut files: Vec<File> = FIRST_LOAD.map(String::from).into_iter().zip(first).collect();
    files.extend([("worker.js".into(), worker.into()), (later, game.later)]);
    Ok((files, single))
}

fn remove_old_modules(folder: &Path, files: &[File]) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with(LATER) && !files.iter().any(|(own, _)| name.starts_with(own)) {
            fs::remove_file(folder.join(name))?;
        }
    }
    Ok(())
}

/// A file that is as it was is not touched, so that the programs are not built again for nothing.
fn hand((name, bytes): &File, page: &Path) -> io::Result<()> {
    let place = page.join(name);
    let [gzip, brotli] = ["gz", "br"].map(|ending| place.with_added_extension(ending));
    if brotli.exists() && fs::read(&place).is_ok_and(|old| old == *bytes) {
        return Ok(());
    }
    fs::write(gzip, compress::gzip(bytes)?)?;
    fs::write(brotli, compress::brotli(bytes)?)?;
    fs::write(place, bytes)
}
