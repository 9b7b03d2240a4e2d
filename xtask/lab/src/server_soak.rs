//! Crowds that come, play and vanish, to find a server's memory that is never freed. Linux only.

use std::time::Duration;

use tokio::time::sleep;

use crate::bench::load::{Node, on_one_thread};
use crate::desktop::status_kib;
use xtask_shell::Outcome;

const WAVES: u32 = 24;
const ROOMS: u32 = 75;
const PLAYING: Duration = Duration::from_secs(17);
/// After the first half of the waves, rooms close as fast as they open. More growth is a leak.
const SLACK_KIB: u64 = 6 << 10;

pub fn run() -> Outcome {
    let (node, mut sizes) = (Node::start()?, Vec::new());
    for wave in 0..WAVES {
        on_one_thread(async {
            let crowd = node.fill(wave * ROOMS..(wave + 1) * ROOMS).await;
            sleep(PLAYING).await;
            let (pieces, lost) = (crowd.tally.take().pieces, crowd.lost.get());
            let size = status_kib(node.id(), "VmRSS")?;
            println!("wave {wave:>2}: {pieces} pieces, {lost} players cut off, {size} KiB");
            sizes.push(size);
            if lost > 0 || pieces == 0 {
                return Err("the server did not serve every player".into());
            }
            Ok(())
        })?;
    }
    if sizes[sizes.len() - 1] > sizes[sizes.len() / 2] + SLACK_KIB {
        return Err("the server's memory went on growing".into());
    }
    Ok(())
}
