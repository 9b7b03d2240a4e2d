//! A file that the player has dropped, picked or named: what it is, and where it leads.

use fourfall_engine::Micros;
use fourfall_modes::error::LoadError;
use fourfall_modes::toml_tree::Source;
use fourfall_modes::{FileKind, Pack, text_of};
use fourfall_play::{Link, Replay};
use fourfall_store::modes::Adoption;
use fourfall_store::packs::{Adopted, PackFolder};
use fourfall_store::settings::tetrio;
use fourfall_store::{export, modes, packs};
use fourfall_words::msg;

use super::Services;
use crate::present::{self, Message, words};
use crate::screen::{Route, Spot, challenge, fumen};
use crate::transfers::ImportJob;

/// Files that come within this time of each other were brought together.
const SAME_DROP: Micros = Micros::from_secs(1);

/// Returns where it leads, unless it is refused. Kept out of its caller, so that the page can load it
/// late.
#[inline(never)]
pub fn open_file(name: &str, bytes: Result<Vec<u8>, String>, cx: &mut Services) -> Option<Route> {
    // What was said of an earlier attempt is not about this one.
    let is_retry = std::mem::replace(&mut cx.data.transfers.last_file, name.into()) == name;
    cx.notices.clear_older_than(if is_retry { Micros::ZERO } else { SAME_DROP }, cx.data.now);
    cx.data.transfers.has_failed = false;
    let bytes = bytes.map_err(|cause| LoadError::new(name, cause));
    bytes.and_then(|bytes| adopt(name, bytes, cx)).map_err(|error| refuse(error, cx)).ok()
}

pub(super) fn refuse(error: LoadError, cx: &mut Services) {
    cx.data.transfers.has_failed = true;
    cx.say(Message::Trouble(with_earlier_trouble(error.to_string(), cx)));
}

pub(super) fn report(news: String, cx: &mut Services) {
    cx.say(with_earlier_trouble(news, cx));
}

/// The refusal of another file of the same drop stays to be read.
fn with_earlier_trouble(words: String, cx: &Services) -> String {
    match cx.notices.younger_than(SAME_DROP, cx.data.now) {
        Some(Message::Trouble(earlier)) => {
            msg!("files-both", earlier = earlier, later = words)
        }
        _ => words,
    }
}

fn adopt(name: &str, bytes: Vec<u8>, cx: &mut Services) -> Result<Route, LoadError> {
    match FileKind::of(name, &bytes) {
        Some(FileKind::Replay) => {
            let replay = Replay::from_bytes(&bytes).map_err(|cause| LoadError::new(name, cause))?;
            Ok(Route::Board(replay, Spot::watching()))
        }
        Some(FileKind::TetrioReplay) => {
            super::copying::add(name, bytes, cx);
            Ok(Route::Copying)
        }
        // As a chat turns a long message into a file.
        None | Some(FileKind::WebPage) if let Some(packed) = Link::find(&text_of(&bytes)) => {
            challenge::route_of(&packed).map_err(|cause| LoadError::new(name, cause))
        }
        Some(FileKind::TetrioSettings) => {
            let config = tetrio::read(name, &bytes)?;
            let moved = cx.data.change_settings(|settings| config.apply(settings));
            Ok(Route::TetrioReport(present::tetrio::report(&config, &moved)))
        }
        Some(FileKind::Mode) => adopt_mode(name, &bytes, cx),
        Some(FileKind::Pack) => adopt_pack(name, &bytes, cx),
        Some(FileKind::Fumen) => {
            let text = Source::decode_lossy(name, &bytes)?.text;
            fumen::practise(&text, &cx.data).map_err(|cause| LoadError::new(name, cause))
        }
        _ if export::may_be_one(name, &bytes) => {
            cx.data.transfers.import = Some(ImportJob::begin(name.into(), bytes, cx));
            Ok(Route::Import)
        }
        _ => Err(FileKind::refusal_of(name, &bytes, &msg!("files-wanted"))),
    }
}

fn adopt_mode(name: &str, bytes: &[u8], cx: &mut Services) -> Result<Route, LoadError> {
    let opened = cx.data.catalog.open(Source::decode(name, bytes)?, &|_, _| None)?;
    let Adoption { batch, mode, earlier } = modes::adoption(&cx.store, name, bytes, opened)?;
    let mut names = cx.store.change_together(batch);
    cx.data.reload();
    // It may have been brought before, and still not be stored.
    names.extend(modes::file_of(&cx.data.catalog, &mode));
    let kept = match earlier {
        None => msg!("files-mode-kept", mode = words::mode(&mode)),
        Some(earlier) => msg!(
            "files-mode-replaced",
            mode = words::mode(&mode),
            earlier = words::mode_named(&earlier)
        ),
    };
    cx.say_once_kept(names, kept.into());
    Ok(Route::begin(mode, None))
}

fn adopt_pack(name: &str, bytes: &[u8], cx: &mut Services) -> Result<Route, LoadError> {
    let pack = Pack::read(&packs::name_of(name), &Source::decode(name, bytes)?)?;
    let Adopted { batch, file, pack, earlier } =
        PackFolder::load(&cx.store).adopt(&cx.store, &pack, bytes);
    let names = [vec![file], cx.store.change_together(batch)].concat();
    cx.data.reload();
    for warning in &pack.warnings {
        cx.store.tell(warning);
    }
    let kept = match earlier {
        None => msg!("files-pack-kept", pack = pack.title),
        Some(earlier) => msg!("files-pack-replaced", pack = pack.title, earlier = earlier),
    };
    cx.say_once_kept(names, kept.into());
    Ok(Route::Pack(pack.into()))
}
