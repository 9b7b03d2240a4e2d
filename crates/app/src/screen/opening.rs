//! A file that the player has dropped, picked or named: what it is, and where it leads.

use super::tetrio::import_tetrio;
use fourfall_modes::error::LoadError;
use fourfall_modes::toml_tree::Source;
use fourfall_modes::{FileKind, Pack};
use fourfall_play::Replay;

use super::context::Context;
use super::fumen;
use super::route::{Nav, Route};
use crate::present::Message;
use fourfall_store::modes::Adoption;
use fourfall_store::packs::{Adopted, PackFolder};
use fourfall_store::{export, modes, packs};

/// Kept out of its caller, so that the page can load it late.
#[inline(never)]
pub fn open_file(name: &str, bytes: Vec<u8>, cx: &mut Context) -> Result<Nav, LoadError> {
    match FileKind::of(name, &bytes) {
        Some(FileKind::Replay) => {
            let replay = Replay::from_bytes(&bytes).map_err(|cause| LoadError::new(name, cause))?;
            Ok(Nav::Push(Route::Viewer(replay)))
        }
        Some(FileKind::TetrioSettings) => import_tetrio(name, &bytes, cx).map(Nav::Push),
        Some(FileKind::Mode) => keep_and_play(name, &bytes, cx),
        Some(FileKind::Pack) => {
            let pack = Pack::read(&packs::name_of(name), &Source::decode(name, &bytes)?)?;
            let Adopted { batch, file, pack, earlier } =
                PackFolder::load(&cx.store).adopt(&cx.store, &pack, &bytes);
            let names = [vec![file], cx.store.change_together(batch)].concat();
            cx.reload();
            for warning in &pack.warnings {
                cx.store.tell(warning);
            }
            cx.say_once_kept(names, Message::PackKept(pack.title.clone(), earlier));
            Ok(Nav::Push(Route::Pack(pack.into())))
        }
        Some(FileKind::Fumen) => {
            let text = Source::decode_lossy(name, &bytes)?.text;
            fumen::practise(&text, cx).map(Nav::Push).map_err(|cause| LoadError::new(name, cause))
        }
        _ if export::may_be_one(name, &bytes) => Ok(Nav::Push(Route::Import(name.into(), bytes))),
        _ => Err(FileKind::refusal_of(name, &bytes, "a file that Fourfall opens")),
    }
}

fn keep_and_play(name: &str, bytes: &[u8], cx: &mut Context) -> Result<Nav, LoadError> {
    let opened = cx.catalog.open(Source::decode(name, bytes)?, &|_, _| None)?;
    let Adoption { batch, mode, earlier } = modes::adoption(&cx.store, name, bytes, opened)?;
    let mut names = cx.store.change_together(batch);
    cx.reload();
    // It may have been brought before, and still not be stored.
    names.extend(modes::file_of(&cx.catalog, &mode));
    cx.say_once_kept(names, Message::ModeKept(mode.name.clone(), earlier));
    Ok(Nav::Push(Route::begin(mode, None)))
}
