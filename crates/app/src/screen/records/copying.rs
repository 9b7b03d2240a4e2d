//! Watches TETR.IO's replays being taken in: how far that has come, which name is the player's, and what
//! came of it. One game alone goes straight to the board.

use std::collections::BTreeMap;

use fourfall_ui::{
    Gap, Node, Picture, button, column, grid, heading, item, list, panel, picture, screen, small,
    strong, text,
};
use fourfall_view::Tone;
use fourfall_words::msg;

use super::history::Selection;
use super::parts::when;
use crate::present::format::typeset;
use crate::present::outcome::{opponents, outcome};
use crate::present::{Message, data, variant};
use crate::screen::route::Spot;
use crate::screen::{Command, Data, FileCommand, Route, Screen, ScreenEvent, ScreenKind};
use crate::transfers::{CopiedGame, CopyJob, CopyStage};

/// The most names that are offered, games that are listed, and remarks that are shown.
const MOST_NAMES: usize = 24;
const MOST_LISTED: usize = 30;

pub struct CopyScreen;

#[derive(Clone, Hash)]
pub enum Action {
    /// Empty for none of those that were offered.
    Name(String),
    /// By its record's id.
    Open(String),
    Habits,
    Leave,
}

/// The one in most games first.
fn names(job: &CopyJob) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for seat in job.unstored.iter().flat_map(|replay| &replay.header.mode.online) {
        *counts.entry(&seat.name).or_default() += 1;
    }
    let mut names = Vec::from_iter(counts.into_iter().filter(|(name, _)| !name.is_empty()));
    names.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    names.into_iter().take(MOST_NAMES).map(|(name, _)| name.into()).collect()
}

fn question(job: &CopyJob) -> Node {
    let name = |(index, name): (usize, String)| {
        button(name.clone(), Action::Name(name)).first_if(index == 0)
    };
    let buttons = grid(260.0, names(job).into_iter().enumerate().map(name)).gap(Gap::Small);
    let content = column([
        heading(msg!("copy-which-name")),
        text(msg!("copy-which-name-about")).tone(Tone::Dim),
        buttons,
    ]);
    screen(msg!("tetrio-title"), content)
        .footer([button(msg!("copy-no-name"), Action::Name(String::new()))])
}

fn progress(job: &CopyJob) -> Node {
    let (read, total) = (job.total - job.files.len(), job.total.max(1));
    let (words, done) = match job.stage {
        CopyStage::Reading => (msg!("copy-reading", done = read, total = total), read),
        _ => {
            let stored = total - job.unstored.len();
            (msg!("copy-storing", done = stored, total = total), total + stored)
        }
    };
    let meter = picture(Picture::Meter((500 * done / total) as u16, Tone::Accent));
    screen(msg!("tetrio-title"), column([panel([strong(words), meter])]))
}

fn summary(job: &CopyJob, is_kept: bool) -> String {
    let new = job.stored.iter().filter(|own| own.is_new).count();
    if is_kept { data::copied(new, job.stored.len() - new) } else { msg!("copy-not-kept") }
}

fn report(job: &CopyJob, is_kept: bool, data: &Data) -> Node {
    let mut games = Vec::from_iter(&job.stored);
    games.sort_by_key(|own| (own.record.is_of_others(), std::cmp::Reverse(own.record.date)));
    let line = |CopiedGame { record, .. }: &CopiedGame| {
        let about = opponents(record).or_else(|| variant::of_record(record, &data.catalog));
        let tone = if record.won && !record.rounds.is_empty() && !record.is_of_others() {
            Tone::Good
        } else {
            Tone::Plain
        };
        item([
            strong(outcome(record)).tone(tone).least_width(64.0),
            text(about.unwrap_or_default()).grow(1),
            small(when(record, data)).optional(),
        ])
        .press(Action::Open(record.id.to_string()))
        .verb(msg!("analysis-hint-analyse"))
    };
    let remarks =
        job.remarks.iter().take(MOST_LISTED).map(|own| small(typeset(own)).tone(Tone::Warning));
    let games =
        (!games.is_empty()).then(|| panel([list(games.into_iter().take(MOST_LISTED).map(line))]));
    let content = column([strong(summary(job, is_kept))]).children(remarks).children(games);
    let has_own = job.stored.iter().any(|own| !own.record.is_of_others());
    screen(msg!("tetrio-title"), content)
        .footer(has_own.then(|| button(msg!("learn-habits"), Action::Habits).key('h')))
        .footer([button(msg!("transfer-done"), Action::Leave)])
}

impl Screen for CopyScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let page = match data.transfers.copy.as_ref().map(|job| (job, job.stage)) {
            Some((job, CopyStage::Asking)) => question(job),
            Some((job, CopyStage::Done { is_kept })) => report(job, is_kept, data),
            Some((job, _)) => progress(job),
            None => screen("", column([])),
        };
        page.most_width(720.0)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        match action {
            Action::Name(name) => {
                Command::change_settings(data, |settings| settings.tetrio_name = name)
                    .and(Command::Files(FileCommand::ClaimGames))
                    .and(Command::Focus(None))
            }
            Action::Open(id) => Command::Open(Route::StoredBoard(id, Spot::default())),
            Action::Habits => Command::Open(Route::Habits),
            Action::Leave => Command::Back,
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        let job = match (event, &data.transfers.copy) {
            (ScreenEvent::Closed, _) => return Command::Files(FileCommand::LeaveGames),
            (ScreenEvent::Tick, None) => return Command::Back,
            (ScreenEvent::Tick, Some(job)) if job.total == 1 => job,
            _ => return Command::None,
        };
        let CopyStage::Done { is_kept } = job.stage else { return Command::None };
        let Some(replay) = job.last.clone() else {
            return Command::Back.and(Command::say(Message::Trouble(job.remarks.concat())));
        };
        // A notice would take room from the board, so there is one only if something is amiss.
        let amiss =
            (!is_kept).then(|| summary(job, is_kept)).into_iter().chain(job.remarks.clone());
        let notice =
            amiss.reduce(|all, next| all + " " + &next).map_or(Command::None, Command::say);
        Command::Replace(Route::Board(replay, Spot::default())).and(notice)
    }

    /// After a reload, its games are listed with all the others from their source.
    fn place(&self, data: &Data) -> Option<Route> {
        let job = data.transfers.copy.as_ref().filter(|job| !job.stored.is_empty());
        job.map(|_| Route::ModeRecords(Selection::of(fourfall_tetrio::MODE.into())))
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Copying
    }
}
