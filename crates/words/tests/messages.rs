//! Checks every use of `msg!` in the workspace against the English files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;
use fourfall_words::msg;

type Variables = BTreeSet<String>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let inside = |path: PathBuf| match path.extension() {
        Some(own) if own == extension => vec![path],
        _ => files(&path, extension),
    };
    paths.flat_map(inside).collect()
}

fn name(text: &str) -> String {
    text.chars().take_while(|c| c.is_ascii_alphanumeric() || "-_".contains(*c)).collect()
}

fn messages() -> BTreeMap<String, Variables> {
    let (mut messages, mut id) = (BTreeMap::<String, Variables>::new(), String::new());
    for path in files(Path::new("en"), "ftl") {
        let text = fs::read_to_string(&path).unwrap();
        if let Err((_, errors)) = FluentResource::try_new(text.clone()) {
            panic!("{}: {errors:?}", path.display());
        }
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if !name(line).is_empty() {
                id = name(line);
                assert_eq!(
                    messages.insert(id.clone(), Variables::new()),
                    None,
                    "{id} is there twice"
                );
            }
            for variable in line.split('$').skip(1) {
                messages.get_mut(&id).unwrap().insert(name(variable));
            }
        }
    }
    messages
}

/// The names before each `=` in a call, from just inside its bracket.
fn arguments(call: &str) -> Variables {
    let (mut depth, mut names) = (0, Variables::new());
    for (index, letter) in call.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let rest = call[index + 1..].trim_start();
                if rest[name(rest).len()..].starts_with(" =") {
                    names.insert(name(rest));
                }
            }
            _ => {}
        }
    }
    names
}

fn uses() -> Vec<(String, Variables)> {
    let crates = fs::read_dir("..").unwrap().map(|entry| entry.unwrap().path().join("src"));
    let mut uses = Vec::new();
    for path in crates.flat_map(|folder| files(&folder, "rs")) {
        let text = fs::read_to_string(path).unwrap();
        let code: Vec<&str> = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for call in code.join("\n").split("msg!(").skip(1) {
            uses.push((name(&call.trim_start()[1..]), arguments(call)));
        }
    }
    uses
}

#[test]
fn every_use_names_a_message_and_gives_just_its_variables() {
    let messages = messages();
    let mut wrong = uses();
    wrong.retain(|(id, given)| messages.get(id) != Some(given));
    assert_eq!(wrong, []);
}

#[test]
fn every_message_is_used() {
    let used: BTreeSet<String> = uses().into_iter().map(|(id, _)| id).collect();
    let unused: Vec<String> = messages().into_keys().filter(|id| !used.contains(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_variable_is_written_plainly_with_its_thousands_marked() {
    assert_eq!(msg!("list-more", list = "{ $item }", item = 1_004_300), "{ $item }, 1,004,300");
}
