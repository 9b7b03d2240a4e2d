//! Takes TETR.IO's replays into the player's records, one file or game at a time.

use std::task::Poll;

use fourfall_engine::Micros;
use fourfall_modes::error::LoadError;
use fourfall_store::copies::Copies;
use fourfall_store::{WriteState, records};
use fourfall_tetrio::SOURCE;

use super::Services;
use crate::transfers::{CopiedGame, CopyJob, CopyStage};

/// The files of one drop come no further apart than this.
const SAME_DROP: Micros = Micros::from_ms(120);

/// It joins any job that is under way.
pub fn add(name: &str, bytes: Vec<u8>, cx: &mut Services) {
    cx.data.transfers.copy.take_if(|job| matches!(job.stage, CopyStage::Done { .. }));
    let job = cx.data.transfers.copy.get_or_insert_default();
    job.files.push_back((name.into(), bytes));
    job.total += 1;
    job.is_watched = true;
    job.last_file_at = cx.data.now;
    job.stage = CopyStage::Reading;
}

/// Has the games that are stored already go to the player whose name the settings now have.
pub fn claim(cx: &mut Services) {
    cx.data.transfers.copy.get_or_insert_default().stage = CopyStage::Claiming;
}

/// Kept out of its caller, so that the page can load it late.
#[inline(never)]
pub fn advance(cx: &mut Services) {
    let Some(mut job) = cx.data.transfers.copy.take() else { return };
    let name = cx.data.settings.tetrio_name.clone();
    match job.stage {
        // All of a drop is counted first, so that its progress can be shown.
        CopyStage::Reading if cx.data.now < job.last_file_at + SAME_DROP => {}
        CopyStage::Reading => match job.files.pop_front() {
            Some((file, bytes)) => read(&file, &bytes, &mut job),
            None if name.is_empty() && !job.unstored.is_empty() => job.stage = CopyStage::Asking,
            None => job.stage = CopyStage::Storing,
        },
        CopyStage::Claiming => {
            let copies = job.copies.insert(Copies::load(&cx.store, SOURCE));
            job.unclaimed = copies.to_claim(&name);
            job.stage = CopyStage::Storing;
        }
        CopyStage::Storing => store(&mut job, &name, cx),
        CopyStage::Asking | CopyStage::Done { .. } => {}
    }
    let is_over = !job.is_watched && !job.is_running();
    cx.data.transfers.copy = Some(job).filter(|_| !is_over);
}

fn read(file: &str, bytes: &[u8], job: &mut CopyJob) {
    // A long path would crowd out what is said of the file.
    let file = file.rsplit(['/', '\\']).next().unwrap_or(file);
    match fourfall_tetrio::read(bytes) {
        Ok(game) => {
            let caveats =
                game.caveats().into_iter().map(|own| LoadError::new(file, own).to_string());
            job.remarks.extend(caveats);
            job.unstored.push_back(game.replay);
        }
        Err(cause) => job.remarks.push(LoadError::new(file, cause).to_string()),
    }
}

fn store(job: &mut CopyJob, name: &str, cx: &mut Services) {
    let copies = job.copies.get_or_insert_with(|| Copies::load(&cx.store, SOURCE));
    if let Some(mut replay) = job.unstored.pop_front() {
        let (record, is_new) = copies.add(&cx.store, &mut replay, name);
        if !job.stored.iter().any(|own| own.record.id == record.id) {
            job.stored.push(CopiedGame { record, is_new });
        }
        job.last = Some(replay);
    } else if let Some(record) = job.unclaimed.last() {
        if let Poll::Ready(replay) = records::replay_of(&cx.store, record) {
            job.unclaimed.pop();
            _ = replay.map(|mut replay| copies.add(&cx.store, &mut replay, name));
        }
    } else if !cx.store.is_busy() {
        cx.data.sync();
        let is_kept = |file: &str| cx.store.write_state(file) == WriteState::Kept;
        let is_kept = is_kept(records::FILE)
            && job.stored.iter().all(|own| is_kept(&own.record.replay_name()));
        job.stage = CopyStage::Done { is_kept };
    }
}
