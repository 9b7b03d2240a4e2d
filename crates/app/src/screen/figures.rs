//! The choice of which figures are shown in play.

use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use super::context::Context;
use super::cursor::{Cursor, cycled};
use super::interface::{OldScreen, back_hint, change_hint, choose_hint, page_view};
use super::route::Nav;
use crate::present::figures::label;
use fourfall_input::{Keymap, Listening};
use fourfall_store::settings::{Figure, Shown};

#[derive(Default)]
pub struct FiguresScreen {
    cursor: Cursor,
}

fn about(figure: Figure) -> &'static str {
    match figure {
        Figure::Time => "The time played. The time left against a limit is always shown.",
        Figure::Pace => "How far you are ahead of your best game, or behind it, in a game for one.",
        Figure::Pps => "Pieces a second.",
        Figure::Kpp => "Keys a piece.",
        Figure::Finesse => {
            "The share of pieces placed with the fewest keys, where the rules allow that to be judged."
        }
        Figure::Apm => "Rows of attack a minute, before any are cancelled.",
        Figure::App => "Rows of attack a piece.",
        Figure::Vs => "Attack and garbage rows cleared, in each 100 seconds.",
    }
}

/// The values that it can take. Versus has no best to keep pace with.
fn choices(figure: Figure) -> &'static [Shown] {
    match figure {
        Figure::Pace => &[Shown::Never, Shown::Solo],
        _ => &[Shown::Never, Shown::Always, Shown::Solo, Shown::Versus],
    }
}

impl OldScreen for FiguresScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Left | Intent::Right | Intent::Confirm => {
                let figure = Figure::ALL[self.cursor.0];
                let now = cx.settings.figures.get(figure);
                let next = cycled(choices(figure), now, intent != Intent::Left);
                cx.change_settings(|settings| settings.figures.set(figure, next));
            }
            _ => _ = self.cursor.steer(intent, Figure::ALL.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, Figure::ALL.len())
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let item = |figure| {
            let shown = match cx.settings.figures.get(figure) {
                Shown::Never => "never",
                Shown::Solo => "playing alone",
                Shown::Versus => "in versus",
                Shown::Always => "always",
            };
            Item::choice(label(figure), shown)
        };
        let blocks = vec![
            Block::List(self.cursor.list(Figure::ALL.map(item).into(), true)),
            Block::Text(about(Figure::ALL[self.cursor.0]).into(), Tone::Dim),
        ];
        let page = Page { title: Some("Figures".into()), blocks, ..Page::default() };
        page_view(cx, page, vec![choose_hint(keys), change_hint(keys), back_hint(keys)])
    }
}
