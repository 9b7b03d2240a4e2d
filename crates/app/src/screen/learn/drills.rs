//! The drills, each with how the player is getting on.

use fourfall_learn::{Attempt, Drill};
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Stat, Tone};

use crate::present::learn;
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, back_hint, choose_hint, page_view};
use crate::screen::route::{Nav, Route};
use crate::screen::task::Task;
use fourfall_input::{Keymap, Listening};

#[derive(Default)]
pub struct DrillsScreen {
    cursor: Cursor,
}

impl OldScreen for DrillsScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Confirm => {
                return Nav::Push(Route::exercise(Task::drill(Drill::ALL[self.cursor.0], cx)));
            }
            _ => _ = self.cursor.steer(intent, Drill::ALL.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, Drill::ALL.len())
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let attempts = |drill: Drill| -> Vec<Attempt> {
            cx.progress.attempts(drill.id()).map(|(_, own)| own).collect()
        };
        let percent =
            |attempts: &[Attempt]| learn::clean_rate(attempts).map(|rate| format!("{rate}%"));
        let items = Drill::ALL
            .map(|drill| Item::new(drill.title(), percent(&attempts(drill)).unwrap_or_default()));
        let drill = Drill::ALL[self.cursor.0];
        let (mut blocks, all) = (
            vec![Block::Heading(drill.title(), Tone::Plain), Block::Text(drill.about(), Tone::Dim)],
            attempts(drill),
        );
        if let Some(lately) = percent(&all) {
            let mut stats = vec![
                Stat::new("Rounds", all.len()),
                Stat::new("Clean lately", lately).toned(Tone::Gold),
            ];
            stats.extend(
                all.get(..learn::ROUNDS)
                    .filter(|_| all.len() > learn::ROUNDS)
                    .and_then(percent)
                    .map(|first| Stat::new("At first", first)),
            );
            blocks.push(Block::Figures(stats));
        }
        blocks.extend(learn::pace(&all).map(Block::Plot));
        blocks.push(Block::Button(keys.hint(Intent::Confirm, "Start")));
        let page = Page {
            title: Some("Drills".into()),
            list: Some(self.cursor.list(items.into(), true)),
            blocks,
            ..Page::default()
        };
        page_view(
            cx,
            page,
            vec![choose_hint(keys), keys.hint(Intent::Confirm, "start"), back_hint(keys)],
        )
    }
}
