//! The threads that rooms run on, arranged so that no room can hold up another.
//!
//! Ordinary rooms share the *prompt* threads, which do nothing else, and never anything long. A room
//! that takes more than its share of those moves to the *busy* threads. A job that may be long is
//! *set aside*: it gets a thread to itself, which the system can interrupt. Both of those have a low
//! priority, and a room whose jobs have proved long has the lowest.

use std::future::{pending, poll_fn};
use std::io;
use std::sync::Arc;
use std::task::Poll;
use std::time::{Duration, Instant};

use fourfall_engine::Micros;
use fourfall_net::RateLimit;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::net::TcpStream;
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::oneshot;

/// The microseconds that a room may have of the prompt threads: 6 ms at once, and then 4% of one.
const SHARE: RateLimit = RateLimit::new(6000, Micros(25));
/// A step that seems longer than this is counted as this, as its thread may have been interrupted.
const LONGEST_STEP: Duration = Duration::from_millis(2);
/// A job that takes more of a processor's time than this is long.
const LONG_JOB: Duration = Duration::from_millis(8);
/// How long a room stays on the busy threads, or at the lowest priority, after it last earned that.
const DEMOTION: Micros = Micros::from_secs(5);
/// Each long job takes memory, and more of them than this would only slow each other.
const LONG_JOBS_A_THREAD: usize = 32;
/// As `nice` has them.
const LOW: i32 = 10;
const LOWEST: i32 = 19;

pub struct Workers {
    prompt: Handle,
    busy: Handle,
    /// Only its pool of blocking threads is used.
    lowest: Handle,
    runtimes: Mutex<Vec<Runtime>>,
}

/// What a room has lately cost.
pub struct Load {
    began: Instant,
    usage: Mutex<Usage>,
}

struct Usage {
    share: RateLimit,
    busy_until: Micros,
    long_until: Micros,
}

impl Workers {
    /// With that many prompt threads, and as many busy ones.
    pub fn start(threads: usize) -> io::Result<Arc<Self>> {
        let several = |name: &str| {
            let mut builder = Builder::new_multi_thread();
            builder.worker_threads(threads).thread_name(name).enable_time();
            builder
        };
        let runtimes = vec![
            several("rooms").enable_io().build()?,
            several("rooms-busy").on_thread_start(|| system::lower_priority(LOW)).build()?,
            Builder::new_current_thread()
                .thread_name("rooms-long")
                .max_blocking_threads(LONG_JOBS_A_THREAD * threads)
                .on_thread_start(|| system::lower_priority(LOWEST))
                .build()?,
        ];
        let [prompt, busy, lowest] = [0, 1, 2].map(|index| runtimes[index].handle().clone());
        Ok(Arc::new(Self { prompt, busy, lowest, runtimes: Mutex::new(runtimes) }))
    }

    /// Ends every task. A job that is under way is not waited for.
    pub fn stop(&self) {
        let runtimes = std::mem::take(&mut *self.runtimes.lock());
        for runtime in runtimes {
            runtime.shutdown_background();
        }
    }

    /// Has the prompt threads watch `stream`, so that its packets are noticed however much the
    /// thread that accepted it has to do.
    pub fn watch(&self, stream: TcpStream) -> io::Result<TcpStream> {
        let _within = self.prompt.enter();
        TcpStream::from_std(stream.into_std()?)
    }

    /// Runs one of the tasks of the room that has that `load`. The answer fails if the task panics,
    /// or the workers stop.
    pub fn spawn<T: Send + 'static>(
        self: &Arc<Self>,
        load: &Arc<Load>,
        task: impl Future<Output = T> + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (sender, answer) = oneshot::channel();
        Arc::clone(self).place(Arc::clone(load), Box::pin(async { _ = sender.send(task.await) }));
        answer
    }

    /// Runs `task` on the threads that suit its load, and moves it when they no longer do.
    fn place(self: Arc<Self>, load: Arc<Load>, mut task: BoxFuture<'static, ()>) {
        let is_busy = load.is_busy();
        let threads = if is_busy { self.busy.clone() } else { self.prompt.clone() };
        threads.spawn(async move {
            let has_ended = poll_fn(|context| {
                if load.is_busy() != is_busy {
                    return Poll::Ready(false);
                }
                let began = Instant::now();
                let step = task.as_mut().poll(context);
                load.count_step(began.elapsed());
                step.map(|()| true)
            });
            if !has_ended.await {
                self.place(load, task);
            }
        });
    }

    /// Does `job` on a thread of its own. If the workers have stopped, it never returns.
    pub async fn set_aside<T: Send + 'static>(
        &self,
        load: &Load,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let threads = if load.has_long_jobs() { &self.lowest } else { &self.busy };
        let timed = threads.spawn_blocking(|| {
            let before = system::thread_time();
            (job(), system::thread_time() - before)
        });
        match timed.await {
            Ok((answer, time)) => {
                load.count_job(time);
                answer
            }
            Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
            Err(_) => pending().await,
        }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Default for Load {
    fn default() -> Self {
        let usage = Usage { share: SHARE, busy_until: Micros::ZERO, long_until: Micros::ZERO };
        Self { began: Instant::now(), usage: Mutex::new(usage) }
    }
}

impl Load {
    fn now(&self) -> Micros {
        Micros(self.began.elapsed().as_micros() as u64)
    }

    fn is_busy(&self) -> bool {
        self.now() < self.usage.lock().busy_until
    }

    fn has_long_jobs(&self) -> bool {
        self.now() < self.usage.lock().long_until
    }

    fn count_step(&self, time: Duration) {
        let (now, mut usage) = (self.now(), self.usage.lock());
        if !usage.share.take(time.min(LONGEST_STEP).as_micros() as usize, now) {
            usage.busy_until = now + DEMOTION;
        }
    }

    fn count_job(&self, time: Duration) {
        if time > LONG_JOB {
            self.usage.lock().long_until = self.now() + DEMOTION;
        }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::time::Duration;

    use rustix::time::{ClockId, clock_gettime};

    /// Of the calling thread alone.
    pub fn lower_priority(nice: i32) {
        _ = rustix::process::setpriority_process(None, nice);
    }

    /// How much of a processor's time the calling thread has had.
    pub fn thread_time() -> Duration {
        clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
    }
}

/// Elsewhere `nice` is for a whole process, so all threads keep one priority.
#[cfg(not(target_os = "linux"))]
mod system {
    pub fn lower_priority(_: i32) {}

    pub fn thread_time() -> std::time::Duration {
        std::time::Duration::ZERO
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn thread_name() -> String {
        std::thread::current().name().unwrap().to_owned()
    }

    #[test]
    fn jobs_that_never_end_hold_up_no_other_room() {
        let workers = Workers::start(1).unwrap();
        let mut releases: Vec<oneshot::Sender<()>> = Vec::new();
        for _ in 0..4 {
            let ((begin, begun), (release, released)) = (oneshot::channel(), oneshot::channel());
            let own = Arc::clone(&workers);
            let job = move || (begin.send(()), released.blocking_recv());
            workers
                .spawn(&Arc::default(), async move { own.set_aside(&Load::default(), job).await });
            begun.blocking_recv().unwrap();
            releases.push(release);
        }
        let other = workers.spawn(&Arc::default(), async { thread_name() });
        assert_eq!(other.blocking_recv().unwrap(), "rooms");
        workers.stop();
    }

    #[test]
    fn a_room_that_takes_more_than_its_share_leaves_the_prompt_threads() {
        let (workers, load) = (Workers::start(1).unwrap(), Arc::<Load>::default());
        let greedy = workers.spawn(&load, async {
            let first = thread_name();
            while thread_name() == first {
                std::thread::sleep(LONGEST_STEP);
                tokio::task::yield_now().await;
            }
            [first, thread_name()]
        });
        assert_eq!(greedy.blocking_recv().unwrap(), ["rooms", "rooms-busy"]);
    }

    #[test]
    fn after_a_long_job_the_next_has_the_lowest_priority() {
        let (workers, load) = (Workers::start(1).unwrap(), Load::default());
        let next = || workers.prompt.block_on(workers.set_aside(&load, thread_name));
        assert_eq!(next(), "rooms-busy");
        load.count_job(2 * LONG_JOB);
        assert_eq!(next(), "rooms-long");
    }
}
