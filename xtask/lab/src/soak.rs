//! Each mode for a simulated hour, to find panics and memory that grows without cause. Linux only.

use std::error::Error;

use fourfall_app::Event;
use fourfall_engine::Micros;
use fourfall_input::{Key, KeyEvent, Stroke};
use fourfall_modes::Catalog;
use fourfall_play::Replay;
use fourfall_raster::Rasteriser;
use fourfall_store::Storage;
use fourfall_testkit::{Driver, mode};
use fourfall_text::{Depth, Grid, Ink};
use fourfall_ui::Body;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};

use crate::desktop::status_kib;
use xtask_shell::Outcome;

const OTHERS: [&str; 5] = [
    "together well.width=64 well.height=100 players.count=4",
    "versus well.width=64 well.height=100 players.count=4",
    "together well.width=64 well.height=100 players.count=4 light.dark=true pieces=pentomino computer.p4=6",
    "versus players.count=4 computer.p2=1 computer.p3=4 computer.p4=5",
    // Keys cannot end this one, so it is a single game.
    "modern levels.every=0 computer.p1=4",
];
/// Every player's keys, and practice's.
const KEYS: &str = "Left Right Left Right Down Space Up Z A D S W E X / . ; , J L K N I U H O 4 6 5 0 8 7 1 9 T Shift Enter Enter P";
const DEEPEST_SCREEN: usize = 8;
/// More than this over what the player's files explain is a leak.
const SLACK_KIB: u64 = 6 << 10;

pub fn run() -> Outcome {
    let catalog = Catalog::built_in();
    for words in catalog.modes().map(|mode| mode.name.as_str()).chain(OTHERS) {
        let (games, grown, stored) = soak(words)?;
        println!(
            "{games:>4} games; memory grew {grown:>4} KiB after ten minutes; {stored:>4} KiB stored: {words}"
        );
        if stored == 0 {
            return Err("the keys played no game".into());
        } else if grown > 4 * stored + SLACK_KIB {
            return Err("memory grew by more than the replays explain".into());
        }
    }
    Ok(())
}

/// Random keys wander into menus, lessons and replays. This leads back to a game of the mode.
fn return_to_play(driver: &mut Driver, words: &str) {
    let view = driver.view();
    let is_bare = view.around.brief.is_none() && view.around.bar.is_none();
    if !matches!(view.body, Body::Play(_)) || !is_bare {
        start_again(driver, words);
    }
}

fn start_again(driver: &mut Driver, words: &str) {
    for _ in 0..DEEPEST_SCREEN {
        if driver.view().shell.tab.is_none() {
            driver.keys("Esc Backspace");
        }
    }
    driver.app.play(mode(words), None);
    driver.keys("P");
}

/// The games finished, and the growth of memory and the size of the files in KiB.
fn soak(words: &str) -> Result<(usize, u64, u64), Box<dyn Error>> {
    let keys: Vec<Key> = KEYS.split(' ').filter_map(Key::named).collect();
    let (mut driver, mut dice) = (Driver::opening(words), Pcg32::seed_from_u64(1));
    let (mut grid, mut screen) =
        (Grid::new(Ink { depth: Depth::True, ascii: false }, 280, 110), Rasteriser::default());
    let (mut pixels, mut early) = (vec![0; 800 * 600], None);
    for step in 0.. {
        let stroke =
            [Stroke::Down, Stroke::Up, Stroke::Up, Stroke::Tap][dice.next_u32() as usize % 4];
        let event = KeyEvent::new(keys[dice.next_u32() as usize % keys.len()], stroke);
        driver.send(Event::Key(event)).wait(u64::from(dice.next_u32() % 80));
        if step % 100 == 0 {
            screen.draw(&driver.view(), &mut pixels, 800, 1.0, true);
            grid.update(driver.view());
            return_to_play(&mut driver, words);
        }
        if driver.now.0 >= Micros::from_secs(600) && early.is_none() {
            early = Some(status_kib(std::process::id(), "VmRSS")?);
        } else if driver.now.0 >= Micros::from_secs(3600) {
            break;
        }
    }
    let grown = status_kib(std::process::id(), "VmRSS")?.saturating_sub(early.unwrap_or(0));
    driver.app.close(driver.now);
    let mut stored = 0;
    for folder in ["replays", "saves"] {
        for bytes in
            driver.storage.list(folder).iter().map(|name| driver.file(&format!("{folder}/{name}")))
        {
            let replay = Replay::from_bytes(&bytes).map_err(|refusal| refusal.to_string())?;
            if replay.play_through().summary() != replay.result {
                return Err(format!("a replay of `{words}` does not give its result").into());
            }
            stored += bytes.len() as u64;
        }
    }
    Ok((driver.storage.list("replays").len(), grown, stored.div_ceil(1024)))
}
