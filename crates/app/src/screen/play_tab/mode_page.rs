//! A mode's own page: its picture, the player's best and latest games, and its options.

use fourfall_modes::{Level, ModeOption, Rank};
use fourfall_store::names::slug;
use fourfall_ui::{
    Node, Picture, When, button, choice, column, label, list, panel, picture, row, screen, stat,
    text, well,
};
use fourfall_view::{Device, Intent, Stat, Step, Tone};
use fourfall_words::{msg, thousands};

use super::offer::{ModeAction, Offer};
use crate::host::Request;
use crate::present::{decor, preview, words};
use crate::screen::beside_well::beside_well;
use crate::screen::{Command, Data, Screen, ScreenEvent, fumen, ladder};

/// How many of the latest games the trend shows.
const TREND_GAMES: usize = 30;

pub struct ModePage {
    /// `None` once its mode has been deleted.
    offer: Option<Offer>,
}

#[derive(Clone, Hash)]
pub enum Action {
    Mode(ModeAction),
    /// The option with that place among all of the mode's.
    Step(usize, Step),
    Reset,
    Download,
}

impl ModePage {
    pub fn new(name: Option<&str>, data: &Data) -> Self {
        Self { offer: Offer::find(name, data) }
    }
}

/// How the player stands under the options that are chosen.
fn standing(offer: &Offer, data: &Data) -> Node {
    let (mode, none) = (&offer.mode, msg!("mode-no-best"));
    let games = data.records.games(&mode.name, offer.variant(data));
    let best = match (offer.beaten, offer.best(data)) {
        (Some(None), _) => Stat::new(msg!("mode-highest-beaten"), none).toned(Tone::Dim),
        (Some(Some(level)), _) => {
            Stat::new(msg!("mode-highest-beaten"), ladder::step(level)).toned(Tone::Gold)
        }
        (None, Some(best)) => Stat::new(offer.best_label(), best).toned(Tone::Gold),
        (None, None) if mode.rules.players.versus => Stat::new(msg!("mode-rounds"), mode.rounds),
        (None, None) => Stat::new(offer.best_label(), none).toned(Tone::Dim),
    };
    let progress = match offer.beaten {
        Some(beaten) => {
            let steps = beaten.map_or(0, |level| level.step() + 1);
            Picture::Meter((1000 * steps / Level::COUNT) as u16, Tone::Gold)
        }
        None => {
            let sign = if mode.rank == Rank::Time { -1 } else { 1 };
            let latest = &games[games.len().saturating_sub(TREND_GAMES)..];
            let values = latest.iter().filter_map(|game| Some(sign * game.measure? as i64));
            Picture::Trend(values.collect(), decor::colour(mode))
        }
    };
    // The opponents may be chosen only as a match starts.
    let count =
        if mode.rules.players.versus { data.records.count_of(&mode.name) } else { games.len() };
    let played = Stat::new(msg!("mode-games"), thousands(count as u64));
    let played = offer.beaten.is_none().then(|| stat(played).least_width(70.0));
    let next = offer.beaten.map(|beaten| match mode.computer(1) {
        Some(chosen) => stat(Stat::new(msg!("mode-chosen-opponent"), ladder::step(chosen))),
        None => stat(Stat::new(msg!("mode-next-up"), ladder::step(ladder::above(beaten)))),
    });
    let best = stat(best).least_width(if data.medium.is_cells() { 90.0 } else { 150.0 });
    panel([row([best]).children(played).child(picture(progress).grow(1))]).children(next)
}

fn options(offer: &Offer, data: &Data) -> Node {
    let mode = &offer.mode;
    let is_shown = |(_, option): &(usize, &ModeOption)| option.player <= mode.rules.players.count;
    list(mode.options.iter().enumerate().filter(is_shown).map(|(index, option)| {
        // A touch screen has controls for one, so it asks which computer takes a person's seat.
        let is_open = |seat| seat > 0 && mode.is_here(seat) && !mode.ladder;
        let shown = match data.device == Device::Touch && option.seat().is_some_and(is_open) {
            true => msg!("mode-seat-asked"),
            false => option.shown(mode),
        };
        choice(&option.label, shown, move |step| Action::Step(index, step)).first_if(true).on(
            Intent::Confirm,
            msg!("hint-play"),
            Action::Mode(ModeAction::Play),
        )
    }))
}

fn buttons(offer: &Offer, data: &Data) -> Vec<Node> {
    let play = button(msg!("play-now"), Action::Mode(ModeAction::Play)).primary();
    let mut buttons = vec![play.named(msg!("mode-play", mode = words::mode(&offer.mode)))];
    for (action, intent, name) in offer.extras(data) {
        buttons.push(button(name, Action::Mode(action)).shortcut(intent));
    }
    if offer.mode.shown_options().next().is_some() {
        buttons.push(button(msg!("mode-reset"), Action::Reset).shortcut(Intent::Reset));
    }
    if data.host.can.download {
        buttons.push(button(msg!("mode-download"), Action::Download).key('g'));
    }
    buttons
}

impl Screen for ModePage {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let Some(offer) = &self.offer else { return screen("", column([])) };
        let small_well = well(offer.well(preview::SHORT, data), 11.0).only(When::Narrow);
        // It does not follow the options, which would then move under the pointer.
        let has_options = !offer.is_custom && offer.mode.shown_options().next().is_some();
        let about = list(has_options.then(|| label(msg!("mode-standard"))))
            .child(text(&offer.mode.description));
        let about = row([small_well, about.grow(1)]);
        let details = column([about, standing(offer, data), options(offer, data)]);
        let content = beside_well(offer.well(preview::TALL, data), details);
        screen(words::mode(&offer.mode), content).footer(buttons(offer, data)).most_width(940.0)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let Some(offer) = &self.offer else { return Command::None };
        let mode = &offer.mode;
        match action {
            Action::Mode(action) => offer.act(action, data),
            Action::Step(index, step) => {
                let change = mode.options[index].step(mode, step.is_forward());
                change.map_or(Command::None, |change| {
                    Command::change_settings(data, |settings| {
                        settings.choose_option(&mode.name, change)
                    })
                })
            }
            Action::Reset => {
                Command::change_settings(data, |settings| settings.reset_options(&mode.name))
            }
            Action::Download => {
                let name = format!("{}.toml", slug(&mode.name));
                Command::Host(Request::Download(name, mode.to_file().into()))
            }
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        let Some(offer) = &mut self.offer else { return Command::Back };
        match event {
            ScreenEvent::Paste(text) => {
                return fumen::pasted_in_menu(Some(&offer.mode), &text, data);
            }
            ScreenEvent::Tick if offer.has_choices(data) => {}
            ScreenEvent::Tick | ScreenEvent::Returned | ScreenEvent::DataChanged => {
                let found = Offer::find(offer.name().as_deref(), data);
                self.offer = found.map(|found| found.reusing(std::slice::from_mut(offer)));
            }
            _ => {}
        }
        Command::None
    }
}
