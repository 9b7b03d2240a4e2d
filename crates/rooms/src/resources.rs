//! What all of a server's rooms share: its clock, its threads and its time for computer players.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use fourfall_engine::Micros;
use tokio::time::Instant;

use crate::pool::Pool;
use crate::workers::Workers;

pub struct Resources {
    /// Of rooms with computers.
    pub computers: Pool,
    pub workers: Arc<Workers>,
    began: Instant,
}

impl Resources {
    pub fn start(threads: usize, most_rooms_with_computers: usize) -> io::Result<Self> {
        Ok(Self {
            computers: Pool::new(most_rooms_with_computers),
            workers: Workers::start(threads)?,
            began: Instant::now(),
        })
    }

    pub fn now(&self) -> Micros {
        Micros(self.began.elapsed().as_micros() as u64)
    }

    pub fn instant(&self, time: Micros) -> Instant {
        self.began + Duration::from_micros(time.0)
    }
}
