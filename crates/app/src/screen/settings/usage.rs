//! Your data: the room that each kind takes, and the way to delete it.

use fourfall_store::deletion::Deletion;
use fourfall_store::usage::Kind;
use fourfall_ui::{Gap, Node, Picture, column, item, picture, screen, small, strong, table, text};
use fourfall_view::Tone;
use fourfall_words::msg;

use crate::data::files::Usage;
use crate::present::decor;
use crate::present::format::size;
use crate::screen::route::Route;
use crate::screen::{Command, Data, Screen, ScreenEvent};

pub struct UsageScreen {
    usage: Vec<Usage>,
}

/// The kind with that place in [`Kind::ALL`] or, with none, everything.
#[derive(Clone, Hash)]
pub struct Delete(Option<usize>);

pub fn kind_name(&Usage { kind, count, .. }: &Usage) -> String {
    match kind {
        Kind::Records => msg!("usage-records", count = count),
        Kind::Replays => msg!("usage-replays", count = count),
        Kind::Saves => msg!("usage-saves", count = count),
        Kind::Modes => msg!("usage-modes", count = count),
        Kind::Learning => msg!("usage-learning"),
        Kind::Settings => msg!("tab-settings"),
    }
}

impl UsageScreen {
    pub fn new(data: &Data) -> Self {
        Self { usage: data.usage() }
    }
}

impl Screen for UsageScreen {
    type Action = Delete;

    fn view(&self, data: &Data) -> Node {
        let total: u64 = self.usage.iter().map(|kind| kind.bytes).sum();
        let line = |name: String, bytes: u64, tone, action: Delete| {
            let share = picture(Picture::Meter((bytes * 1000 / total.max(1)) as u16, tone));
            item([text(&name), share.grow(1), strong(size(bytes)).right().least_width(90.0)])
                .gap(Gap::Small)
                .press(action)
                .named(msg!("usage-delete", kind = name))
                .verb(msg!("usage-hint-delete"))
        };
        let kinds = self.usage.iter().enumerate().map(|(index, kind)| {
            line(kind_name(kind), kind.bytes, Tone::Own(decor::ORANGE), Delete(Some(index)))
        });
        let all = line(msg!("usage-everything"), total, Tone::Accent, Delete(None));
        let about = msg!("usage-about");
        let place = msg!("usage-path", file = data.records_path());
        let content = column([table(kinds.chain([all])), small(about)])
            .children(data.host.can.open_paths.then(|| small(place)))
            .children(
                data.may_be_erased
                    .then(|| small(msg!("data-may-be-erased-whole")).tone(Tone::Warning)),
            );
        screen(msg!("usage-title"), content).most_width(780.0)
    }

    fn update(&mut self, Delete(index): Delete, _: &Data) -> Command {
        let deletion = index.map_or(Deletion::Everything, |index| Deletion::All(Kind::ALL[index]));
        Command::Open(Route::Delete(Box::new(deletion)))
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        if matches!(event, ScreenEvent::Returned | ScreenEvent::DataChanged) {
            *self = Self::new(data);
        }
        Command::None
    }
}
