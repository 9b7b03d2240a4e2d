//! A server under load. It is started here, on loopback, and each run lasts under a minute.

mod player;

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::Duration;

use fourfall_net::Server;
use fourfall_testkit::Process;
use tokio::time::sleep;

use crate::desktop::status_kib;
use player::Crowd;
use xtask_shell::{Outcome, program};

const ARRIVING: Duration = Duration::from_secs(8);
const SETTLING: Duration = Duration::from_secs(6);
const MEASURED: Duration = Duration::from_secs(30);

pub fn run() -> Outcome {
    for players in [100, 400, 700, 1000] {
        on_one_thread(measure(players))?;
    }
    Ok(())
}

/// When `work` ends, every player that it started vanishes without a word.
pub fn on_one_thread(work: impl Future<Output = Outcome>) -> Outcome {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    tokio::task::LocalSet::new().block_on(&runtime, work)
}

/// A `fourfall-server` with a data folder of its own.
pub struct Node {
    process: Process,
    pub address: Server,
    _data: tempfile::TempDir,
}

impl Node {
    pub fn start() -> Result<Self, Box<dyn Error>> {
        Self::start_in(tempfile::tempdir()?)
    }

    pub fn start_in(data: tempfile::TempDir) -> Result<Self, Box<dyn Error>> {
        let mut line = String::new();
        let mut command = Command::new(program().with_file_name("fourfall-server"));
        command
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(data.path())
            .env_remove("FOURFALL_DATABASE");
        let mut process = Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()))?;
        BufReader::new(process.0.stdout.as_mut().expect("it is piped")).read_line(&mut line)?;
        let address = Server::read(line.split_whitespace().last().unwrap_or_default())?;
        Ok(Self { process, address, _data: data })
    }

    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    /// Starts a duel in each of those rooms, a few at a time.
    pub async fn fill(&self, rooms: Range<u32>) -> Rc<Crowd> {
        let (crowd, gap) =
            (Rc::new(Crowd::new(self.address.clone())), ARRIVING / rooms.len() as u32);
        for room in rooms {
            player::duel(Rc::clone(&crowd), room);
            sleep(gap).await;
        }
        crowd
    }
}

async fn measure(players: u32) -> Outcome {
    let node = Node::start()?;
    let crowd = node.fill(0..players / 2).await;
    sleep(SETTLING).await;

    let ids = [node.id(), std::process::id()];
    let before = ids.map(busy_seconds);
    crowd.tally.take();
    sleep(MEASURED).await;
    let (mut tally, seconds) = (crowd.tally.take(), MEASURED.as_secs_f64());
    let [node, generator] =
        [0, 1].map(|index| 100.0 * (busy_seconds(ids[index]) - before[index]) / seconds);
    let each = |count: usize| count as f64 / f64::from(players) / seconds;
    tally.delays.sort();
    let at = |percent: usize| {
        tally.delays.get(tally.delays.len() * percent / 100).copied().unwrap_or_default()
    };
    println!(
        "{players} players at {:.2} pieces a second: relayed in {:.1?} at the median and {:.1?} at the 99th percentile; \
         the node took {node:.0}% of a core and {} MB, and sent each {:.0} bytes a second; the generator took {generator:.0}%; {} links lost",
        each(tally.pieces),
        at(50),
        at(99),
        status_kib(ids[0], "VmHWM")? * 1024 / 1_000_000,
        each(tally.bytes),
        crowd.lost.get(),
    );
    Ok(())
}

fn busy_seconds(process: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>()
        / 100.0
}
