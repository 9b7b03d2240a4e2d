//! Importing TETR.IO's settings, and the page that says what came of it.

use fourfall_modes::error::LoadError;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Page, Tone};

use super::context::Context;
use super::interface::{OldScreen, back_hint, page_view};
use super::route::{Nav, Route};
use crate::present::tetrio::report;
use fourfall_input::{Keymap, Listening};
use fourfall_store::settings::tetrio;

pub fn import_tetrio(name: &str, bytes: &[u8], cx: &mut Context) -> Result<Route, LoadError> {
    let config = tetrio::read(name, bytes)?;
    let moved = cx.change_settings(|settings| config.apply(settings));
    Ok(Route::TetrioReport(report(&config, &moved)))
}

/// With its paragraphs.
pub struct TetrioReport(pub Vec<String>);

impl OldScreen for TetrioReport {
    fn listening(&self, _: &Context) -> Listening {
        Listening::to([Intent::Back, Intent::Confirm])
    }

    fn intent(&mut self, intent: Intent, _: &mut Context) -> Nav {
        if matches!(intent, Intent::Back | Intent::Confirm) { Nav::Back } else { Nav::Stay }
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let blocks = self.0.iter().map(|text| Block::Text(text.clone(), Tone::Plain)).collect();
        let page = Page { title: Some("From TETR.IO".into()), blocks, ..Page::default() };
        page_view(cx, page, vec![back_hint(keys)])
    }
}
