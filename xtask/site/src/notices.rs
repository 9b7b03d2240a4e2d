//! The licences of the libraries in the program and the site, to go beside each release of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use serde_json::Value;

use xtask_shell::{Outcome, cargo_command, root};

fn cargo_output(words: &str) -> Result<String, Box<dyn std::error::Error>> {
    let output = cargo_command(words).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Every licence in `folder`, or a little below it, as a font's is.
fn licences(folder: &Path, depth: u32, texts: &mut Vec<String>) {
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_dir() && depth > 0 {
            licences(&path, depth - 1, texts);
        } else if ["LICEN", "COPYING", "NOTICE", "COPYRIGHT"]
            .iter()
            .any(|start| name.starts_with(start))
        {
            texts.extend(
                fs::read_to_string(path).ok().map(|text| text.trim().replace("\r\n", "\n")),
            );
        }
    }
}

pub fn print() -> Outcome {
    let tree = cargo_output(
        "tree --locked -p fourfall -p fourfall-server -p fourfall-web --target all -e normal --prefix none",
    )?;
    let used: BTreeSet<String> =
        tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();
    let metadata: Value =
        serde_json::from_str(&cargo_output("metadata --locked --format-version 1")?)?;
    let mut users = BTreeMap::<String, Vec<String>>::new();
    println!("Fourfall is built with these libraries, each under the licence beside it.\n");
    for package in metadata["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|package| !package["source"].is_null())
    {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let (name, mut texts) = (format!("{} v{}", field("name"), field("version")), Vec::new());
        if used.contains(&name) {
            println!("{name:<44}{}", field("license"));
            licences(&Path::new(field("manifest_path")).with_file_name(""), 2, &mut texts);
            for text in texts {
                users.entry(text).or_default().push(name.clone());
            }
        }
    }
    let inter = fs::read_to_string(root().join("crates/graphic/fonts/LICENSE.txt"))?;
    users.entry(inter.trim().into()).or_default().push("the Inter typeface".into());
    for (text, names) in users {
        println!("\n{}\nFor {}:\n\n{text}", "=".repeat(80), names.join(", "));
    }
    Ok(())
}
