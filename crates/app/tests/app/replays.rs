use std::sync::LazyLock;

use fourfall_app::Event;
use fourfall_engine::Micros;
use fourfall_play::Match;
use fourfall_play::{Header, Playback, Refusal, Replay};
use fourfall_store::Storage;
use fourfall_testkit::{DATE, Driver, mode, random_inputs, seeded, stack};
use fourfall_view::Fill;
use proptest::prelude::*;

static SPRINT: LazyLock<Vec<u8>> =
    LazyLock::new(|| stack(mode("sprint"), 1, 200, 130).to_replay(DATE).to_bytes());

fn watching(mut driver: Driver, bytes: &[u8]) -> Driver {
    driver.send(Event::File("game.ffr".into(), Ok(bytes.to_vec())));
    driver
}

/// With a right checksum, so that the reader itself meets whatever is wrong.
pub fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len().saturating_sub(4));
    let sum = crc32fast::hash(&bytes);
    [bytes, sum.to_le_bytes().into()].concat()
}

#[test]
fn a_sprint_takes_about_two_kilobytes() {
    let replay = Replay::from_bytes(&SPRINT).unwrap();
    assert!(replay.result.won && replay.timeline.entries().count() > 700, "{:?}", replay.result);
    assert!(SPRINT.len() < 2200, "{} bytes", SPRINT.len());
}

#[test]
fn every_moment_is_the_same_however_it_is_reached() {
    let replay = stack(mode("versus"), 2, 60, 100).to_replay(DATE);
    let (mut straight, mut roaming) =
        (Playback::new(replay.clone()), Playback::new(replay.clone()));
    for time in (0..=40).map(|part| Micros(replay.end.0 * part / 40)) {
        straight.seek(time);
        [replay.end, Micros(time.0 / 2), time + Micros(3), time]
            .into_iter()
            .for_each(|to| roaming.seek(to));
        assert!(straight.series() == roaming.series(), "at {time:?}");
    }
    assert_eq!((straight.series().summary(), straight.series().round > 0), (replay.result, true));
}

#[test]
fn the_viewer_pauses_changes_speed_seeks_and_steps_by_piece() {
    let mut driver = watching(Driver::fresh(), &SPRINT);
    let position = |driver: &mut Driver, keys| {
        let words = driver.keys(keys).words();
        format!("{} {}", driver.value("Speed"), words.split([' ', '\n']).next().unwrap())
    };
    assert_eq!(position(&mut driver, "@2000 Space @9000"), "1× 0:02.000");
    assert_eq!(position(&mut driver, "Up Up Space @1000"), "4× 0:06");
    assert_eq!(position(&mut driver, "Space Right Right Left"), "4× 0:11.000");
    let stacked = ["Home", ".", ".", ".", ","].map(|key| driver.keys(key).cells(Fill::Stack).len());
    assert_eq!(stacked, [0, 4, 8, 12, 8]);
    assert!(driver.storage.list("replays").is_empty(), "watching stores nothing");
}

#[test]
fn play_on_from_here_takes_over_the_well_as_it_stood() {
    let mut driver = watching(Driver::fresh(), &SPRINT);
    let there = (driver.keys("Space 5").cells(Fill::Stack), driver.stat("Lines"));
    assert!(driver.keys("Enter").is_paused());
    assert_eq!((driver.keys("Enter").count_down().cells(Fill::Stack), driver.stat("Lines")), there);
    let record = crate::records::history(driver.top_out()).remove(0);
    let replay = Replay::from_bytes(&driver.file(&record.replay_name())).unwrap();
    assert_eq!((&*record.variant, replay.play_through().summary()), ("assisted", replay.result));
}

#[test]
fn a_dark_replay_shows_either_view() {
    let mut driver =
        watching(Driver::fresh(), &stack(mode("dark"), 1, 9, 100).to_replay(DATE).to_bytes());
    assert!(!driver.keys("Space 3").cells(Fill::Unlit).is_empty());
    assert!(driver.keys("L").cells(Fill::Unlit).is_empty());
}

#[test]
fn the_viewers_own_handling_and_modes_change_nothing() {
    let mut recorder = Driver::with_file("modes/own.toml", "well.width = 7\ngravity.curve = 200");
    recorder.open("All modes").open("Own").count_down().keys("+Left @190 Space -Left Esc Tab");
    recorder
        .open("Handling")
        .keys("Down Left Left Left Esc Esc Enter @1350 +Right @160 Space -Right")
        .top_out();
    let bytes = recorder.file(&crate::records::history(&recorder)[0].replay_name());

    let viewer = Driver::with_file("settings.toml", "handling.solo = { das = 0, arr = 0 }");
    viewer.storage.write("modes/own.toml", b"well.width = 30").unwrap();
    assert_eq!(
        watching(viewer.relaunch(), &bytes).keys("End").cells(Fill::Stack),
        recorder.cells(Fill::Stack)
    );
}

#[test]
fn a_replay_records_the_handicaps() {
    let handicapped = mode("versus handicap.p2.attack=25 handicap.p1.levels=3");
    let bytes = stack(handicapped.clone(), 1, 0, 100).to_replay(DATE).to_bytes();
    assert_eq!(Replay::from_bytes(&bytes).unwrap().header.mode.rules, handicapped.rules);
}

#[test]
fn only_a_newer_format_is_refused_by_its_version() {
    let mut newer = SPRINT.clone();
    newer[4] = 5;
    assert_eq!(Replay::from_bytes(&newer), Err(Refusal::Newer(5)));
    let notice = watching(Driver::fresh(), &newer).view().notice.unwrap();
    assert_eq!(notice, "game.ffr: replay format 5 needs a newer Fourfall; this one reads 4");
}

#[test]
fn a_replay_past_the_limits_is_refused() {
    let mut long = Replay::from_bytes(&SPRINT).unwrap();
    long.end = Micros::from_secs(24 * 3600 + 1);
    assert_eq!(Replay::from_bytes(&long.to_bytes()), Err(Refusal::TooLarge));
    assert_eq!(Replay::from_bytes(&vec![0; (64 << 20) + 1]), Err(Refusal::TooLarge));
}

#[test]
fn every_truncation_is_refused() {
    for length in 0..SPRINT.len() {
        assert!(Replay::from_bytes(&SPRINT[..length]).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_altered_replay_is_refused_and_a_resealed_one_does_no_harm(
        changes in prop::collection::vec((any::<prop::sample::Index>(), 1..=255u8, any::<bool>()), 1..4),
        keep in prop::option::weighted(0.2, any::<prop::sample::Index>()),
    ) {
        let mut bytes = SPRINT.clone();
        for (place, flip, in_header) in changes {
            bytes[place.index(if in_header { 130 } else { SPRINT.len() })] ^= flip;
        }
        bytes.truncate(keep.map_or(usize::MAX, |keep| keep.index(bytes.len())));
        prop_assert!(bytes == *SPRINT || Replay::from_bytes(&bytes).is_err());
        if let Ok(replay) = Replay::from_bytes(&resealed(bytes)) {
            let mut playback = Playback::new(replay.clone());
            playback.seek(replay.end);
            prop_assert_eq!(playback.series().summary(), replay.play_through().summary());
        }
    }

    #[test]
    fn any_inputs_from_any_players_replay_to_the_same_game(
        name in prop::sample::select(vec!["modern", "classic", "arcade", "retro", "together", "together players.count=3 well.width=8", "together players.count=4", "versus well.height=6", "versus players.count=4 well.height=5"]),
        seed: u64,
        inputs in random_inputs(400),
    ) {
        let mode = mode(name);
        let players = mode.players();
let mut run = Match::new(Header::new(mode, seed));
        for input in inputs {
            run.act(input.at + Micros(seed % 1000), fourfall_play::Player(input.player % players), input.action);
            if run.series.game.is_over() && !run.series.is_over() {
                run.mark(fourfall_play::LogEntry::NextRound);
            }
        }
        let replay = Replay::from_bytes(&run.to_replay(DATE).to_bytes()).unwrap();
        prop_assert_eq!(replay.play_through().summary(), run.series.summary());
        prop_assert!(Match::resume(&replay, replay.end, ()).series.game == run.series.game);
    }
}
