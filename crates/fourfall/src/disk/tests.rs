use std::path::Path;
use std::rc::Rc;

use fourfall_store::Change;
use fourfall_testkit::keeping::{Home, check_history, check_life, histories, lives};
use proptest::proptest;
use tempfile::{TempDir, tempdir};

use super::*;

fn disk_in(home: &Path) -> Disk {
    Disk::in_folders(Some(Folders { config: home.join("config"), data: home.join("data") }))
}

struct Folder(TempDir);

/// Permissions do not bind root, but the game itself respects a file that is read-only.
fn set_read_only(path: &Path, read_only: bool) {
    if let Ok(file) = fs::metadata(path) {
        let mut permissions = file.permissions();
        permissions.set_readonly(read_only);
        fs::set_permissions(path, permissions).unwrap();
    }
}

impl Home for Folder {
    fn open(&self) -> Rc<dyn Storage> {
        Rc::new(disk_in(self.0.path()))
    }

    fn refuse(&self, what: Option<u8>) {
        let data = self.0.path().join("data");
        fs::create_dir_all(&data).unwrap();
        set_read_only(&data.join("records.jsonl"), what.is_some_and(|what| what % 3 == 0));
        set_read_only(&data.join("ledger.txt"), what.is_some_and(|what| what % 3 == 1));
        // With a folder for a lock, nothing at all can be written.
        let lock = data.join(".lock");
        _ = fs::remove_file(&lock);
        _ = fs::remove_dir(&lock);
        if what.is_some_and(|what| what % 3 == 2) {
            fs::create_dir(&lock).unwrap();
        }
    }

    fn crash(&self) {}
}

proptest! {
    #![proptest_config(fourfall_testkit::seeded(20))]

    #[test]
    fn on_disk_what_the_player_was_told_is_true(life in lives()) {
        check_life(&Folder(tempdir().unwrap()), &Folder(tempdir().unwrap()), &life);
    }
}

proptest! {
    #![proptest_config(fourfall_testkit::seeded(4))]

    #[test]
    fn two_disks_that_sync_lose_nothing_and_double_nothing(history in histories()) {
        check_history([&Folder(tempdir().unwrap()), &Folder(tempdir().unwrap())], &history);
    }
}

fn commit(disk: &Disk, batch: &[(&str, &str)]) -> bool {
    let batch = batch.iter().map(|&(name, text)| (name.into(), Change::write(text.as_bytes())));
    let receipt = disk.commit(batch.collect());
    disk.finish();
    receipt.result().unwrap().is_ok()
}

#[test]
fn a_batch_of_which_one_file_fails_changes_none_and_leaves_nothing() {
    let home = tempdir().unwrap();
    let disk = disk_in(home.path());
    assert!(commit(&disk, &[("records.jsonl", "old")]));
    fs::write(home.path().join("data/saves"), "in the way").unwrap();
    assert!(!commit(&disk, &[("records.jsonl", "new"), ("replays/a", ""), ("saves/b", "")]));
    assert_eq!(disk.read("records.jsonl", 9).unwrap().unwrap(), b"old");
    assert_eq!(home.path().join("data/replays").read_dir().unwrap().count(), 0);
}

#[test]
fn a_batch_that_a_crash_cut_short_is_completed_at_the_next_start() {
    let home = tempdir().unwrap();
    assert!(commit(&disk_in(home.path()), &[("one", "new"), ("two", "old"), ("three", "old")]));
    let path = |name: &str| home.path().join("data").join(name).into_os_string();
    fs::write(path(".tmpBBBBBB"), "new").unwrap();
    let steps = [
        (Some(path(".tmpAAAAAA")), path("one")),
        (Some(path(".tmpBBBBBB")), path("two")),
        (None, path("three")),
    ];
    fs::write(path(".journal"), serde_json::to_vec(&steps).unwrap()).unwrap();
    let disk = disk_in(home.path());
    assert_eq!(disk.list(""), ["one", "two"]);
    assert_eq!(disk.read("two", 9).unwrap().unwrap(), b"new");
    assert!(!Path::new(&path(".journal")).exists());
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_a_secret_even_one_that_was_left_open() {
    use std::os::unix::fs::PermissionsExt;
    let secrets = [
        "player-keys.txt",
        "player-keys.txt.damaged-1",
        "rooms.txt",
        "exports/a.json",
        ".tmpAAAAAA",
    ];
    let home = tempdir().unwrap();
    let path = |name: &str| home.path().join("data").join(name);
    let mode = |name: &str| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    let open_up =
        |name| fs::set_permissions(path(name), fs::Permissions::from_mode(0o644)).unwrap();
    let disk = disk_in(home.path());
    assert!(commit(&disk, &[("records.jsonl", "")]));
    assert!(commit(&disk, &secrets[..4].iter().map(|&name| (name, "secret")).collect::<Vec<_>>()));
    assert!(secrets[..4].iter().all(|name| mode(name) == 0o600));
    open_up("rooms.txt");
    assert!(commit(&disk, &[("rooms.txt", "another")]) && mode("rooms.txt") == 0o600);

    fs::write(path(".tmpAAAAAA"), "secret").unwrap();
    for name in secrets.into_iter().chain(["records.jsonl"]) {
        open_up(name);
    }
    disk_in(home.path());
    assert_eq!((secrets.map(mode), mode("records.jsonl")), ([0o600; 5], 0o644));
}
