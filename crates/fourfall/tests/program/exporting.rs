//! Exports and imports on a real disk.

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use fourfall_net::identity::Key;
use tempfile::tempdir;

use crate::{PROGRAM, run};

const GOLDEN: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../app/tests/golden/format-1/export.json");

fn is_export(path: &Path) -> bool {
    fs::read_to_string(path).unwrap().contains("fourfall_export")
}

#[test]
fn an_export_is_written_through_a_link_to_a_file_that_is_not_there_yet() {
    let home = tempdir().unwrap();
    symlink("elsewhere.json", home.path().join("link.json")).unwrap();
    assert_eq!(run(home.path(), "export link.json", b"").status, 0);
    assert!(home.path().join("link.json").is_symlink());
    assert!(is_export(&home.path().join("elsewhere.json")));
}

#[test]
fn an_export_is_written_into_a_pipe_which_stays_one() {
    let home = tempdir().unwrap();
    let pipe = home.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| is_export(&pipe));
        assert_eq!(run(home.path(), "export pipe", b"").status, 0);
        assert!(reader.join().unwrap());
    });
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
}

#[test]
fn the_umask_decides_who_can_read_a_new_export() {
    let home = tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", "umask 027; exec \"$0\" export all.json", PROGRAM]);
    shell.env("FOURFALL_HOME", home.path()).current_dir(home.path());
    assert!(shell.output().unwrap().status.success());
    let mode = fs::metadata(home.path().join("all.json")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o640);
}

#[test]
fn an_import_that_cannot_be_stored_whole_changes_nothing() {
    let home = tempdir().unwrap();
    fs::copy(GOLDEN, home.path().join("all.json")).unwrap();
    fs::write(home.path().join("saves"), "in the way").unwrap();
    let refused = run(home.path(), "import all.json", b"");
    assert!(refused.status == 1 && refused.err.contains("nothing was imported"), "{}", refused.err);
    assert_eq!(run(home.path(), "records --json", b"").out, "[]\n");
    assert!(!home.path().join("settings.toml").exists());
    fs::remove_file(home.path().join("saves")).unwrap();
    assert!(run(home.path(), "import all.json", b"").out.starts_with("Imported 3 new records"));
}

#[test]
fn unfinished_files_that_a_kill_left_are_removed() {
    let home = tempdir().unwrap();
    fs::copy(GOLDEN, home.path().join("all.json")).unwrap();
    for name in [".tmpAb3xYz", ".tmp-of-mine"] {
        fs::write(home.path().join(name), "").unwrap();
    }
    assert_eq!(run(home.path(), "import all.json", b"").status, 0);
    assert!(!home.path().join(".tmpAb3xYz").exists() && home.path().join(".tmp-of-mine").exists());
}

#[test]
fn the_second_releases_folder_opens_whole_and_its_keys_become_private() {
    let home = tempdir().unwrap();
    let golden = Path::new(GOLDEN).with_file_name("../release-f6c267a/home/.");
    assert!(Command::new("cp").arg("-R").arg(golden).arg(home.path()).status().unwrap().success());
    let keys = home.path().join("player-keys.txt");
    fs::set_permissions(&keys, fs::Permissions::from_mode(0o644)).unwrap();
    let records = run(home.path(), "records --json", b"").json();
    assert_eq!(fs::metadata(&keys).unwrap().permissions().mode() & 0o777, 0o600);
    let verified = |record: &serde_json::Value| {
        let replay = record["replay"].as_str().unwrap();
        run(home.path(), &format!("verify {replay}"), b"").json()["score"].clone()
    };
    assert_eq!(Vec::from_iter(records.as_array().unwrap().iter().map(verified)), [229, 207]);
    for (command, own) in [("modes", "Short hooks"), ("puzzles", "club/roof")] {
        let ran = run(home.path(), command, b"");
        assert!(ran.out.contains(own) && ran.err.is_empty(), "{}", ran.err);
    }
}

#[test]
fn an_export_holds_what_can_be_read_and_fails_naming_the_rest() {
    let (home, other) = (tempdir().unwrap(), tempdir().unwrap());
    assert_eq!(run(home.path(), &format!("import {GOLDEN}"), b"").status, 0);
    fs::create_dir(home.path().join("progress.jsonl")).unwrap();
    let file = other.path().join("all.json");
    let ran = run(home.path(), &format!("export {}", file.display()), b"");
    assert!(
        ran.status == 1 && ran.err.contains("could not be read: progress.jsonl"),
        "{}",
        ran.err
    );
    assert!(run(other.path(), "import all.json", b"").out.starts_with("Imported 3 new records"));
    fs::copy(GOLDEN, &file).unwrap();
    run(home.path(), &format!("export {}", file.display()), b"");
    assert_eq!(fs::read(file).unwrap(), fs::read(GOLDEN).unwrap(), "a whole export is spared");
}

#[test]
fn every_command_names_a_file_of_another_kind() {
    let home = tempdir().unwrap();
    let files: [(&str, &[u8], &str); 5] = [
        ("a.toml", b"<!doctype html><p>", "this is a web page"),
        ("b.ffr", b"PK\x03\x04", "this is a zip archive"),
        ("c.json", b"SQLite format 3\0", "this is a database"),
        ("e.txt", b"Buy milk.", "this is some other text"),
        ("f.toml", b"\n", "the file is empty"),
    ];
    for (name, bytes, kind) in files {
        fs::write(home.path().join(name), bytes).unwrap();
        for command in ["import", "verify", "replay", "review", "play", "modes show", "host"] {
            let ran = run(home.path(), &format!("{command} {name}"), b"");
            assert!(ran.err.contains(&format!("{name}: {kind}")), "{command}: {}", ran.err);
            assert_eq!(ran.status, 1);
        }
    }
}

#[test]
fn a_recovery_code_is_entered_and_printed_and_an_export_says_that_it_lacks_it() {
    let (home, code) = (tempdir().unwrap(), Key::from_random([7; 16]).recovery_code());
    let fourfall = |words: &str| run(home.path(), words, b"");
    assert_eq!(fourfall(&format!("recovery {code}")).status, 2, "no server is chosen");
    assert_eq!(fourfall(&format!("recovery {} --server localhost", &code[5..])).status, 2);
    assert_eq!(fourfall(&format!("recovery {code} --server localhost")).status, 0);
    assert_eq!(fourfall("recovery").out, format!("Your player on localhost: {code}\n"));
    assert!(fourfall("export all.json").err.contains("fourfall recovery"));
    assert!(!fs::read_to_string(home.path().join("all.json")).unwrap().contains("player-keys"));
}
