//! Nothing overlaps or is cut, targets are 44 pixels, and type is at least 11.

use std::rc::Rc;

use fourfall_app::Event;
use fourfall_graphic::{Graphic, Metrics, Shape, Surface};
use fourfall_net::message::Command;
use fourfall_raster::Advances;
use fourfall_testkit::tetrio::{self, Side};
use fourfall_testkit::{DATE, Driver, computed, mode};
use fourfall_text::{Depth, Grid, Ink};
use fourfall_ui::{Kind, Layout, Medium, Picture, Placed, Rect, View};
use fourfall_view::{Device, Intent};

use crate::{Shown, exhibit};

fn overlap(one: Rect, other: Rect) -> bool {
    one.right().min(other.right()) - one.x.max(other.x) > 0.6
        && one.bottom().min(other.bottom()) - one.y.max(other.y) > 0.6
}

fn of_node(placed: &Placed, shown: &Shown) -> Option<&'static str> {
    let (rect, medium) = (placed.rect, &shown.medium);
    let sticks_out = |child: &Placed| {
        let is_too_tall = child.rect.y < rect.y - 0.6 || child.rect.bottom() > rect.bottom() + 0.6;
        child.rect.right() > rect.right() + 0.6 || is_too_tall && placed.scrolled.is_none()
    };
    let mut pairs =
        placed.children.iter().enumerate().flat_map(|(index, one)| {
            placed.children[..index].iter().map(move |other| (one, other))
        });
    let is_small = rect.width.min(rect.height) < Medium::TARGET && !medium.is_cells();
    let is_short = placed.lines.len() as f32 * medium.leading(placed.type_) > rect.height + 0.6;
    match () {
        () if placed.children.iter().any(sticks_out) => Some("has something that sticks out"),
        () if pairs.any(|(one, other)| overlap(one.rect, other.rect)) => {
            Some("has things that overlap")
        }
        () if is_small && placed.node.control.is_some() => Some("is too small to touch"),
        () if is_short && !matches!(placed.node.kind, Kind::Tab(..)) => Some("is cut short"),
        () => None,
    }
}

pub fn faults(shown: &Shown) -> Vec<String> {
    let (view, mut faults) = (&shown.view, Vec::new());
    if let Some(tree) = view.tree().filter(|_| view.around.bar.is_none()) {
        let layout = Layout::of(tree, &shown.medium, &view.ui);
        for placed in layout.root.walk() {
            faults.extend(
                of_node(placed, shown)
                    .map(|fault| format!("`{:.60}` {fault}", view.line_of(placed.node))),
            );
        }
        let scrolling = layout.root.walk().filter(|own| own.scrolled.is_some());
        for (room, inside) in scrolling.flat_map(|own| own.walk().map(|inside| (own.rect, inside)))
        {
            let is_well = inside.node.control.is_some() && inside.node.picture().is_some();
            faults.extend(
                (is_well && inside.rect.height > room.height)
                    .then(|| "a well to paint cannot be seen whole".into()),
            );
        }
        faults.extend(layout.overflows.then(|| "it overflows".into()));
    }
    let written: Vec<String> = match shown.painted(view) {
        Some(graphic) => {
            let texts = graphic.items().iter().filter_map(|item| match &item.shape {
                Shape::Text { text, font, .. } => Some((text.clone(), font.size)),
                _ => None,
            });
            // A letter or two on a cell is part of a picture.
            let tiny = texts.clone().filter(|(text, size)| *size < 11 && text.chars().count() > 2);
            faults.extend(tiny.map(|(text, size)| format!("`{text}` is in type of {size} pixels")));
            texts.map(|(text, _)| text).collect()
        }
        None => {
            let mut grid = Grid::new(Ink { depth: Depth::True, ascii: false }, 80, 24);
            grid.update(view.clone());
            grid.buffer()
                .content
                .chunks(80)
                .map(|row| row.iter().map(|cell| cell.symbol()).collect())
                .collect()
        }
    };
    faults.extend(crate::playing::faults(shown, &written));
    let all = format!("{view:?}");
    for (before, _) in written.iter().filter_map(|line| line.split_once('…')) {
        let word = before.split(' ').next_back().unwrap_or_default();
        if !all.to_lowercase().contains(&format!("{}…", word.to_lowercase())) {
            faults.push(format!("`{}…` is cut", before.trim()));
        }
    }
    faults
}

#[test]
fn a_new_window_keeps_a_lobby_s_chat_in_sight_however_much_is_said() {
    let metrics: Rc<dyn Metrics> = Rc::new(Advances::default());
    let mut driver = exhibit("lobby");
    driver.keys("T");
    for line in 0..10 {
        driver.wait(1000).keys("H I Enter");
        let (view, mut graphic) = (driver.wait(200).view(), Graphic::default());
        graphic.lay_out(&view, Surface { width: 990.0, height: 648.0, scale: 1.0 }, &metrics);
        let layout = Layout::of(view.tree().unwrap(), &graphic.medium().unwrap(), &view.ui);
        let is_chat = |own: &Placed| matches!(own.node.kind, Kind::Field(_));
        let holders: Vec<_> = layout.root.walk().filter(|own| own.walk().any(is_chat)).collect();
        assert!(!holders.is_empty() && holders.iter().all(|own| own.scrolled.is_none()), "{line}");
    }
}

#[test]
fn the_notice_of_a_new_line_moves_no_control_of_a_large_lobby() {
    let metrics: Rc<dyn Metrics> = Rc::new(Advances::default());
    let mut driver = exhibit("lobby_chat");
    for _ in 0..8 {
        let line = Command::Say("so long ".repeat(20));
        driver.wait(1000).meeting().command(2, line);
    }
    let mut graphic = Graphic::default();
    graphic.lay_out(&driver.view(), Surface { width: 1280.0, height: 720.0, scale: 1.0 }, &metrics);
    let medium = graphic.medium().unwrap();
    driver.app.set_medium(medium.clone());
    let laid_out = |view: View| {
        let root = Layout::of(view.tree().unwrap(), &medium, &view.ui).root;
        let log = root.walk().filter_map(|placed| placed.scrolled).last().unwrap().number;
        let is_new = |placed: &&Placed| placed.node.text().is_some_and(|text| text.ends_with("gg"));
        let controls = root.walk().filter(|placed| placed.node.control.is_some());
        (
            log,
            root.walk().filter(is_new).count(),
            Vec::from_iter(controls.map(|placed| placed.rect)),
        )
    };
    let (log, _, before) = laid_out(driver.wait(7000).view());
    driver.send(Event::Click(Intent::Scroll(log, -500)));
    driver.meeting().command(2, Command::Say("gg".into()));
    assert_eq!(laid_out(driver.wait(200).view()), (log, 2, before));
}

#[test]
fn on_a_phone_a_result_s_newest_line_and_its_send_button_are_in_sight_while_typing() {
    let metrics: Rc<dyn Metrics> = Rc::new(Advances::default());
    let mut driver = exhibit("deserted_result");
    for line in ["so short ".repeat(20), "so long ".repeat(20) + "newest"] {
        driver.wait(1000).choose("Chat").type_text(&line).keys("Enter @200");
    }
    let view = driver.type_text("hi").send(Event::Uses(Device::Touch)).view();
    for (width, height) in [(320.0, 568.0), (640.0, 360.0)] {
        let mut graphic = Graphic::default();
        graphic.lay_out(&view, Surface { width, height, scale: 1.0 }, &metrics);
        let layout = Layout::of(view.tree().unwrap(), &graphic.medium().unwrap(), &view.ui);
        let room = layout.root.walk().find(|own| own.scrolled.is_some()).unwrap().rect;
        for end in ["newest", "Send"] {
            let is_it = |own: &&Placed| own.lines.last().is_some_and(|line| line.ends_with(end));
            let rect = layout.root.walk().find(is_it).unwrap().rect;
            assert!(rect.y >= room.y && rect.bottom() <= room.bottom() + 0.6, "{end} at {width}");
        }
    }
}

#[test]
fn a_duel_s_board_fits_and_keeps_its_key_hints_in_a_window_of_any_size() {
    let metrics: Rc<dyn Metrics> = Rc::new(Advances::default());
    let duel = computed(mode("versus computer.p1=1 computer.p2=5"), 1, 600).to_replay(DATE);
    let sides =
        ["memorandummmmmmm", "wowwow_memorandum"].map(|name| Side::stacking(name, 1, 30, 14));
    let round = [sides[0].clone(), sides[1].clone().winning()];
    let copied = tetrio::duel(1, &tetrio::plain(), &[round]);
    let mut faults = Vec::new();
    for (name, bytes) in [("own.ffr", duel.to_bytes()), ("copied.ttrm", copied)] {
        let mut driver = Driver::fresh();
        driver.send(Event::File(name.into(), Ok(bytes))).wait(500);
        driver.keys(if name == "own.ffr" { "End C @9000" } else { "Enter @9000" });
        for (width, height) in
            (800..2000).step_by(40).flat_map(|own| [600, 648, 720, 900].map(|height| (own, height)))
        {
            let surface = Surface { width: width as f32, height: height as f32, scale: 1.0 };
            let mut graphic = Graphic::default();
            graphic.lay_out(&driver.view(), surface, &metrics);
            let medium = graphic.medium().unwrap();
            driver.app.set_medium(medium.clone());
            let view = driver.view();
            let layout = Layout::of(view.tree().unwrap(), &medium, &view.ui);
            let has_hints =
                layout.root.walk().any(|own| matches!(own.node.picture(), Some(Picture::Hint(_))));
            if layout.overflows || !has_hints {
                faults.push(format!("{name} {width} x {height}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
