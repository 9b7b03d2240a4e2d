//! Every screen as a display list, at several sizes and densities.

use fourfall_graphic::{Area, Item, Rgba, Shape, Sprite, SpriteKind, Surface, Target};
use fourfall_testkit::{LIVELY, after, after_on, screens_on};
use fourfall_ui::Body;
use fourfall_view::{Device, Intent};

use crate::hand::{DESKTOP, Hand};

/// Those that `raster`'s walk does not have.
const SURFACES: [(Device, Surface); 5] = [
    (Device::Keyboard, Surface { width: 1201.0, height: 903.0, scale: 1.5 }),
    (Device::Gamepad, Surface { width: 640.0, height: 480.0, scale: 1.0 }),
    (Device::Touch, Surface { width: 480.0, height: 800.0, scale: 1.0 }),
    (Device::Touch, Surface { width: 1170.0, height: 2532.0, scale: 3.0 }),
    (Device::Touch, Surface { width: 1280.0, height: 720.0, scale: 2.0 }),
];

/// Visits every screen on every surface, and lays it out on one with little or no area.
fn for_all(check: impl Fn(&str, &Hand)) {
    let slivers = [(0.0, 0.0), (1.0, 900.0), (900.0, 1.0), (90.0, 60.0)];
    for ((name, mut driver), (width, height)) in screens_on(LIVELY).zip(slivers.into_iter().cycle())
    {
        for (device, surface) in SURFACES {
            let hand = Hand::new(driver, device, surface);
            check(&format!("{name} on {surface:?}"), &hand);
            driver = hand.driver;
        }
        let hand = Hand::new(driver, Device::Touch, Surface { width, height, scale: 1.0 });
        assert!(hand.graphic.items().iter().all(|item| item.shown.right <= width as i32), "{name}");
    }
}

/// The part of a line that has ink in it.
fn ink(item: &Item) -> Option<(&str, Area)> {
    let Shape::Text { text, x, baseline, width, font, .. } = &item.shape else { return None };
    Some((text, Area::new(x + 1, baseline - font.size * 6 / 10, width - 2, font.size * 6 / 10)))
}

#[test]
fn on_every_screen_words_are_whole_and_apart_and_suit_the_device_and_targets_fit_a_finger() {
    for_all(|name, hand| {
        let (view, surface) = (hand.driver.view(), hand.surface);
        let screen = Area::new(0, 0, surface.width as i32, surface.height as i32);
        let is_covered = view.around.dialog.is_some()
            || view.notice.is_some() && hand.driver.is_in_game()
            || matches!(&view.body, Body::Play(play) if play.boards[0].banner.is_some() || !play.flights.is_empty());
        let mut written: Vec<(&str, Area)> = Vec::new();
        for item in hand.graphic.items() {
            assert!(
                !item.shown.is_empty() && item.shown.within(screen) == item.shown,
                "{name}: {item:?}"
            );
            let Some((text, whole)) = ink(item) else { continue };
            assert!(
                whole.left >= 0 && whole.right <= screen.right,
                "{name}: {text} is off the screen"
            );
            let area = whole.within(item.shown);
            let other =
                written.iter().find(|(_, other)| !other.within(area).is_empty() && !is_covered);
            assert!(other.is_none(), "{name}: {text} is on {other:?}");
            written.push((text, area));
            let is_for_keys = ["Esc", "Tab", "Backspace", "Ctrl"]
                .iter()
                .any(|key| text.split(' ').any(|word| word == *key));
            // The page for binding keys names them on any device.
            let may_name_keys = hand.device == Device::Keyboard
                || name.starts_with("keys ")
                || name.starts_with("binding_a_key ");
            assert!(may_name_keys || !is_for_keys, "{name}: {text}");
        }
        let scrolls = |area: Area| {
            hand.graphic.regions().iter().any(|own| {
                own.target.scrolled().is_some()
                    && [own.area.top - area.top, own.area.bottom - area.bottom].contains(&0)
            })
        };
        for region in hand.graphic.regions().iter().filter(|_| hand.device == Device::Touch) {
            // A crowd's thumbnails are as large as there is room for.
            let is_exempt =
                matches!(region.target, Target::Scrolls(..) | Target::Click(Intent::Target(_)))
                    || scrolls(region.area);
            let least = region.area.width().min(region.area.height()) as f32 / surface.scale;
            assert!(least >= 43.5 || is_exempt, "{name}: {region:?}");
        }
    });
}

fn items(mode: &str, keys: &str) -> Vec<Item> {
    Hand::new(after_on(LIVELY, mode, keys), Device::Keyboard, DESKTOP).graphic.items().into()
}

#[test]
fn wells_that_differ_only_in_unlit_cells_are_drawn_alike() {
    let [left, right] =
        ["Left", "Right"].map(|way| items("dark", &format!("@1400 {way} {way} @300 Space @400")));
    assert_eq!(left, right);
    let is_unlit = |shape: &Shape| matches!(shape, Shape::Wash { colours, .. } if colours.contains(&Rgba(Default::default(), 255)));
    assert!(left.iter().any(|item| is_unlit(&item.shape)));
}

#[test]
fn basic_has_no_backdrop_and_nothing_that_glows() {
    let is_rich = |item: &Item| matches!(item.shape, Shape::Wash { .. } | Shape::Glow { .. });
    assert_eq!(
        ["basic", "marathon"].map(|mode| items(mode, "@1400 +Down @500").iter().any(is_rich)),
        [false, true]
    );
}

#[test]
fn the_cell_size_can_be_set() {
    for (size, pixels) in [("small", 14), ("medium", 24)] {
        let hand = Hand::new(
            after(&format!("bucket theme.cell_size={size}"), "@1400"),
            Device::Keyboard,
            DESKTOP,
        );
        let side = |item: &Item| match item.shape {
            Shape::Sprite { sprite: Sprite { width, kind: SpriteKind::Cell(..), .. }, .. } => {
                Some(width)
            }
            _ => None,
        };
        assert_eq!(hand.graphic.items().iter().find_map(side), Some(pixels));
    }
}
