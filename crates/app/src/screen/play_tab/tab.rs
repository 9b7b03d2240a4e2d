//! The Play tab: a game to continue, today's sprint, and a card for each of the first modes.

use fourfall_engine::Micros;
use fourfall_input::{HostTime, Listening};
use fourfall_learn::Activity;
use fourfall_store::saves::Save;
use fourfall_ui::{
    Align, Gap, Icon, Node, Picture, When, beside, button, card, column, figure, grid, heading,
    icon_button, label, lines, list, picture, row, screen, small, well,
};
use fourfall_view::{Intent, Rgb, Tab, Tone};
use fourfall_words::msg;

use super::offer::{ModeAction, Offer};
use crate::present::days::DAY;
use crate::present::format::clock;
use crate::present::words::tab_name;
use crate::present::{decor, preview, words};
use crate::screen::route::Route;
use crate::screen::{Command, Data, Screen, ScreenEvent, ScreenKind, daily, fumen};

/// How many of the catalog's modes it shows.
pub const FIRST_MODES: usize = 7;
/// The chapter that a first visitor is offered, and its last lesson.
const FIRST_STEPS: &str = "first-steps";
const LAST_STEP: &str = "first-steps/next";
/// They are offered it until they have finished this many games.
const NEWCOMER_GAMES: usize = 3;

#[derive(Default)]
pub struct PlayTab {
    /// The first modes, and then today's.
    offers: Vec<Offer>,
    /// The one to continue comes first.
    saves: Vec<Save>,
}

#[derive(Clone, Hash)]
pub enum Action {
    Mode(String, ModeAction),
    /// The save of that name.
    Continue(String),
    Discard,
    Unfinished,
    FirstSteps,
    SkipFirstSteps,
    AllModes,
    Quit,
    /// These three are a first visitor's buttons on a phone.
    PlayNow,
    LearnNow,
    WithFriends,
}

fn is_newcomer(data: &Data) -> bool {
    data.records.count() < NEWCOMER_GAMES
        && !data.progress.has(FIRST_STEPS)
        && !data.progress.has(LAST_STEP)
}

/// A low card above the modes.
fn strip(colour: Rgb, name: String, title: String, about: String, ends: Vec<Node>) -> Node {
    let line = row([heading(title), small(&about).grow(1).only(When::Large).optional()]);
    let words = list([label(name).tone(Tone::Own(colour)), line.gap(Gap::Small)]);
    card(colour, [row([words.grow(1)]).children(ends).gap(Gap::Small)]).sinks(Align::Centre)
}

impl PlayTab {
    pub fn new(data: &Data) -> Self {
        let mut tab = Self::default();
        tab.reload(data);
        tab
    }

    /// The save on offer stays there for as long as it exists.
    fn reload(&mut self, data: &Data) {
        let today = data.catalog.modes().find(|mode| mode.daily);
        let modes = data.catalog.modes().take(FIRST_MODES).chain(today);
        self.offers = modes.map(|mode| Offer::new(mode, data).reusing(&mut self.offers)).collect();
        let offered = self.offered_save();
        self.saves = data.saves();
        self.offer_save(|name| Some(name) == offered.as_ref());
    }

    fn offered_save(&self) -> Option<String> {
        self.saves.first().map(|save| save.name.clone())
    }

    fn offer_save(&mut self, is_wanted: impl Fn(&String) -> bool) {
        if let Some(index) = self.saves.iter().position(|save| is_wanted(&save.name)) {
            self.saves[..=index].rotate_right(1);
        }
    }

    fn continue_card(&self, save: &Save) -> Node {
        let (name, time) = (msg!("play-continue"), clock(save.time()));
        let about = match self.saves.len() - 1 {
            0 => msg!("play-played", time = time),
            more => msg!("play-played-more", time = time, more = more),
        };
        let all = icon_button(Icon::Options, msg!("unfinished-title"), Action::Unfinished);
        let (mode, ends) = (&save.replay.header.mode, vec![all.shortcut(Intent::Options)]);
        let about = match mode.guest_in(mode.guest_seat()) {
            Some(name) => msg!("play-with-guest", name = name, played = about),
            None => about,
        };
        strip(decor::CYAN, name.clone(), words::mode(mode), about.clone(), ends)
            .press(Action::Continue(save.name.clone()))
            .named(name)
            .verb(msg!("hint-continue"))
            .help(about)
            .first_if(true)
            .on(Intent::Delete, msg!("unfinished-discard"), Action::Discard)
    }

    /// What a first visitor sees on an upright phone before scrolling.
    fn welcome(&self, data: &Data) -> Node {
        let sample = well(self.offers[0].well(preview::TALL, data), 22.0);
        let buttons = lines([
            button(msg!("play-now"), Action::PlayNow).primary().first_if(true),
            button(msg!("play-learn-now"), Action::LearnNow),
            button(msg!("play-with-friends"), Action::WithFriends)
                .named(msg!("play-with-friends-name")),
        ]);
        column([sample.most_height(290.0), buttons]).centred().only(When::Upright)
    }
}

fn first_steps_card() -> Node {
    let (name, title) = (msg!("play-new"), msg!("play-learn"));
    let about = msg!("play-learn-about");
    strip(decor::GREEN, name.clone(), title, about.clone(), Vec::new())
        .press(Action::FirstSteps)
        .named(name)
        .verb(msg!("play-hint-learn"))
        .help(about)
        .on(Intent::Letter('k'), msg!("play-hint-skip"), Action::SkipFirstSteps)
}

fn today_card(offer: &Offer, data: &Data) -> Node {
    let action = |action| Action::Mode(offer.mode.name.clone(), action);
    let (name, title) = (msg!("play-today"), msg!("play-daily"));
    let streak = daily::streak(daily::finished(&offer.mode, data));
    let shown = streak.map_or(name.clone(), |streak| msg!("play-today-streak", streak = streak));
    let about = msg!("play-daily-about");
    let best = |best| list([label(offer.best_label()), figure(best).tone(Tone::Gold)]).right();
    let ends = offer.best(data).map(best).into_iter();
    let ends = ends.chain([offer.options_button(action(ModeAction::Options))]).collect();
    strip(decor::GOLD, shown, title, about, ends)
        .press(action(ModeAction::Play))
        .named(name)
        .verb(msg!("hint-play"))
        .help(&offer.mode.description)
}

fn all_modes_card(data: &Data) -> Node {
    let piece = |rows, colour| picture(Picture::Blocks(rows, colour, 16.0));
    let pieces = column([
        row([piece(&[".##", "##."], decor::GREEN), piece(&["..#", "###"], decor::ORANGE)]),
        row([piece(&["#..", "###"], decor::BLUE), piece(&["##", "##"], decor::GOLD)]),
    ]);
    let about = msg!("play-all-about");
    let count = msg!("play-all-count", count = data.catalog.modes().count());
    // Each is as tall as the other cards' wells, so that their names stand in line.
    let sized = |pieces: Node, small, large| {
        let pieces = pieces.sinks(Align::Centre);
        list([
            pieces.clone().height(small).only(When::Small),
            pieces.height(large).only(When::Large),
        ])
    };
    let in_cells =
        row([piece(&["#.", "##", ".#"], decor::GREEN), piece(&[".#", ".#", "##"], decor::BLUE)]);
    let name = row([heading(msg!("all-modes-title"))]);
    let words = [
        list([sized(pieces.right(), 79.0, 124.0).only(When::Wide)]).only(When::Pixels),
        sized(in_cells.centred(), 100.0, 180.0).only(When::Cells).decoration(),
        name.clone().height(44.0).only(When::Pixels),
        name.only(When::Cells),
        small(&about).only(When::Pixels).optional(),
        small(count).only(When::Cells),
    ];
    card(decor::VIOLET, words)
        .gap(Gap::None)
        .press(Action::AllModes)
        .verb(msg!("mode-hint-open"))
        .help(about)
}

impl Screen for PlayTab {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let is_welcome = self.saves.is_empty() && is_newcomer(data);
        let first = match self.saves.first() {
            Some(save) => Some(self.continue_card(save)),
            None => is_welcome.then(|| first_steps_card().only(When::NotUpright)),
        };
        let today = self.offers.get(FIRST_MODES).map(|offer| today_card(offer, data));
        let strips = first.into_iter().chain(today).map(|strip| strip.grow(1).least_width(300.0));
        let modes = self.offers.iter().take(FIRST_MODES).enumerate().map(|(index, offer)| {
            let card = offer.card(data, |action| Action::Mode(offer.mode.name.clone(), action));
            card.first_if(index == 0)
        });
        let content = column(is_welcome.then(|| self.welcome(data)))
            .child(beside(strips))
            .child(grid(230.0, modes.chain([all_modes_card(data)])).fill());
        let page = screen(tab_name(Tab::Play), content);
        match data.host.can.quit {
            true => page.on(Intent::Quit, msg!("play-hint-quit"), Action::Quit),
            false => page,
        }
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let with_save = |route: fn(&Save) -> Route| {
            self.saves.first().map_or(Command::None, |save| Command::Open(route(save)))
        };
        match action {
            Action::Mode(name, action) => {
                let offer = self.offers.iter().find(|offer| offer.mode.name == name);
                offer.map_or(Command::None, |offer| offer.act(action, data))
            }
            Action::PlayNow => self.offers[0].act(ModeAction::Play, data),
            Action::Continue(_) => with_save(Route::resume),
            Action::Discard => with_save(Route::discard),
            Action::Unfinished => Command::Open(Route::Unfinished),
            Action::FirstSteps | Action::LearnNow => Command::Open(Route::NextLesson),
            Action::SkipFirstSteps => {
                Command::Note(FIRST_STEPS.into(), Activity::Skipped).and(Command::Focus(None))
            }
            Action::WithFriends => Command::Open(Route::Online),
            Action::AllModes => Command::Open(Route::AllModes),
            Action::Quit => Command::Back,
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::DataChanged => self.reload(data),
            ScreenEvent::Returned => {
                let before: Vec<String> = self.saves.iter().map(|save| save.name.clone()).collect();
                self.reload(data);
                // A game that has just been left is the one to continue.
                self.offer_save(|name| !before.contains(name));
                if self.offered_save().as_ref() != before.first() {
                    return Command::Focus(None);
                }
            }
            ScreenEvent::Paste(text) => return fumen::pasted_in_menu(None, &text, data),
            _ => {}
        }
        Command::None
    }

    /// Today's best lapses at midnight.
    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        self.offers.get(FIRST_MODES)?.best(data)?;
        Some(data.now + Micros::from_secs(DAY - data.date() % DAY))
    }

    /// Back is heard, and does nothing: only Quit leaves the program.
    fn listening(&self, data: &Data) -> Listening {
        Listening::to(data.host.can.quit.then_some(Intent::Quit).into_iter().chain([Intent::Back]))
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Tab(Tab::Play)
    }
}
