//! Menus and other pages: a heading, then cards, a result, or a list, a well and blocks.

use fourfall_ui::View;
use fourfall_view::{Block, Page, WellView};

use crate::rect::Rect;
use crate::region::Target;
use crate::stage::{Stage, TARGET};
use crate::{blocks, cards, frame, lists, motion, result, well};

const WIDEST: f32 = 1184.0;
const TALLEST: f32 = 800.0;
/// Of a page that has only blocks.
const WIDEST_COLUMN: f32 = 780.0;

/// Returns how many cards stand side by side.
pub fn draw(stage: &mut Stage, view: &View, page: &Page) -> usize {
    let (screen, is_small) = (stage.screen(), stage.is_small());
    let is_column = page.list.is_none() && page.well.is_none() && page.room.is_none();
    let widest = if is_column && view.shell.tab.is_none() { WIDEST_COLUMN } else { WIDEST };
    let width = (screen.width - if is_small { 28.0 } else { 80.0 }).min(widest);
    let mut room = screen
        .centre(width, if stage.is_narrow() { screen.height } else { screen.height.min(TALLEST) });
    room.take_bottom(if is_small { 8.0 } else { 16.0 });
    let title = page.title.as_deref().unwrap_or_default();
    let mut all: Vec<&Block> = page.blocks.iter().collect();
    let is_result = page.blocks.iter().any(|block| matches!(block, Block::Hero(_)));
    if is_result {
        room.take_bottom(if is_small { 0.0 } else { 20.0 });
        frame::buttons(stage, &mut room, &view.hints, true);
    } else {
        frame::heading(stage, &mut room, view, title);
        // On a phone the main button joins the others, to leave the page more room.
        let button = all.pop_if(|block| stage.is_touch && matches!(block, Block::Button(_)));
        let main = match button {
            Some(Block::Button(main)) => Some(main),
            _ => page.room.as_ref().map(|own| &own.button).filter(|_| stage.is_touch),
        };
        match main {
            Some(main) => {
                let others = view.hints.iter().filter(|hint| hint.intent() != main.intent());
                frame::buttons(
                    stage,
                    &mut room,
                    &Vec::from_iter([main].into_iter().chain(others).cloned()),
                    true,
                );
            }
            _ => frame::hints(stage, &mut room, &view.hints),
        }
    }
    // Nothing may move under a pointer that is painting, or is about to press Ready.
    let stays_put = page.room.is_some() || page.is_easel;
    if let Some(notice) = view.notice.as_ref().filter(|_| !stays_put) {
        frame::notice(stage, &mut room, notice, false);
    }
    room.take_bottom(if is_small { 2.0 } else { 12.0 });
    match &page.list {
        Some(list) if list.has_cards() => {
            return cards::draw(stage, room, list, &page.remarks.join(" "));
        }
        _ if let Some(own) = &page.room => crate::room::draw(stage, room, own, stage.is_touch),
        _ if is_result => {
            let hero = result::draw(stage, room, page, title);
            if let Some(age) = page.triumph {
                motion::triumph(stage, hero, 380.0, age, 1.0);
            }
        }
        _ => columns(stage, room, page, all),
    }
    if let Some(notice) = view.notice.as_ref().filter(|_| stays_put) {
        let beside_title = if is_small { TARGET + 22.0 } else { 0.3 * screen.width };
        let mut top = screen.inset(0.0, if is_small { 0.0 } else { 24.0 });
        top.take_left(beside_title);
        frame::notice(stage, &mut top.inset(8.0, 0.0), notice, true);
    }
    1
}

fn columns(stage: &mut Stage, mut room: Rect, page: &Page, mut all: Vec<&Block>) {
    let (is_narrow, is_small) = (stage.is_narrow(), stage.is_small());
    let (pad, gap) = if is_small { (12.0, 10.0) } else { (26.0, 20.0) };
    match &page.list {
        Some(list) if is_narrow => {
            lists::stepper(stage, room.take_top(TARGET + 4.0), list);
            room.take_top(gap);
        }
        Some(list) => {
            lists::scrolled(
                stage,
                0,
                room.take_left((0.28 * room.width).clamp(170.0, 280.0)),
                list,
                false,
            );
            room.take_left(gap + 4.0);
        }
        None => {}
    }
    stage.panel(room, None);
    let mut inner = room.inset(pad, pad);
    match &page.well {
        Some(view) if page.is_easel => easel(stage, &mut inner, view, pad),
        Some(view) => picture(stage, &mut inner, view, pad),
        None => {}
    }
    // What scrolls beside a list starts afresh for each of its items.
    let name = 4 + 4 * page.list.as_ref().map_or(0, |list| list.selected as u64);
    if inner.width >= 700.0
        && all.iter().any(|block| matches!(block, Block::Figures(_)))
        && page.list.is_some()
        && let Some(list) = all.pop_if(|block| matches!(block, Block::List(_)))
    {
        blocks::draw(stage, name + 2, inner.take_right(0.45 * inner.width), &[list]);
        inner.take_right(pad);
    }
    // Tall wells need all the height of a wide screen.
    let is_tall = |block: &&Block| matches!(block, Block::Wells(own) if own[0].well.height >= 14);
    if inner.width >= 1.6 * inner.height
        && let Some(index) = all.iter().position(is_tall)
    {
        blocks::draw(stage, name + 2, inner.take_right(0.55 * inner.width), &[all.remove(index)]);
        inner.take_right(pad);
    }
    blocks::draw(stage, name, inner, &all);
}

/// Takes the left of `room` for a well or, on a narrow screen, the top if it can be spared.
fn picture(stage: &mut Stage, room: &mut Rect, view: &WellView, pad: f32) {
    if !stage.is_narrow() {
        let place = room.take_left((0.6 * room.height).min(0.36 * room.width));
        room.take_left(1.4 * pad);
        well::draw(stage, place, view, well::cell_size(stage, view, place.width, place.height));
    } else if room.height > 400.0 {
        let place = room.take_top(0.27 * room.height);
        room.take_top(pad);
        well::draw(stage, place, view, well::cell_size(stage, view, place.width, place.height));
    }
}

/// Takes half of `room` for a well that is painted on.
fn easel(stage: &mut Stage, room: &mut Rect, view: &WellView, pad: f32) {
    let place = if stage.is_narrow() {
        room.take_top(0.56 * room.height)
    } else {
        room.take_left(0.46 * room.width)
    };
    _ = if stage.is_narrow() { room.take_top(pad) } else { room.take_left(pad) };
    let inside =
        well::draw(stage, place, view, well::cell_size(stage, view, place.width, place.height));
    stage.target(inside, Target::Easel(view.width as u8, view.height as u8));
}
