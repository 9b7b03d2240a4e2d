use std::fs::File;
use std::io::BufReader;
use std::sync::LazyLock;

use fourfall_app::Event;
use fourfall_graphic::{Contact, Gesture, Phase};
use fourfall_raster::Rasteriser;
use fourfall_testkit::{LIVELY, after, after_on, screens_on, views_on};
use fourfall_ui::View;
use fourfall_view::{Device, Intent, Look, Tab};

/// No colour has its top byte set.
const UNPAINTED: u32 = u32::MAX;

static VIEWS: LazyLock<Vec<(&str, View)>> = LazyLock::new(|| views_on(LIVELY));

fn paint(
    screen: &mut Rasteriser,
    view: &View,
    (width, height): (usize, usize),
    scale: f32,
) -> (Vec<u32>, bool) {
    let mut pixels = vec![UNPAINTED; width * height];
    screen.draw(view, &mut pixels, width, scale, false);
    (pixels, screen.has_fitted())
}

#[test]
fn every_screen_paints_every_pixel_in_both_looks_whatever_came_before() {
    let mut used = Rasteriser::default();
    for (name, view) in &*VIEWS {
        for look in [Look::Graphic, Look::Text] {
            let view = View { look, ..view.clone() };
            let (pixels, fitted) = paint(&mut used, &view, (1000, 640), 1.0);
            assert!(fitted && pixels.iter().all(|pixel| pixel >> 24 == 0), "{name}");
            assert!(
                pixels.iter().filter(|&&pixel| pixel != pixels[0]).count() > 2000,
                "{name} is blank"
            );
            assert!(
                pixels == paint(&mut Rasteriser::default(), &view, (1000, 640), 1.0).0,
                "{name} in {look:?}"
            );
        }
    }
}

#[test]
fn a_surface_of_any_size_or_none_is_painted_without_harm() {
    let mut screen = Rasteriser::default();
    for (name, view) in &*VIEWS {
        for (size, scale) in
            [((0, 0), 1.0), ((1, 1), 1.0), ((3, 700), 1.0), ((700, 3), 3.0), ((321, 333), 1.25)]
        {
            for look in [Look::Graphic, Look::Text] {
                let (pixels, _) = paint(&mut screen, &View { look, ..view.clone() }, size, scale);
                assert!(!pixels.contains(&UNPAINTED), "{name} at {size:?}");
            }
        }
    }
}

#[test]
fn wells_that_differ_only_in_the_dark_give_the_same_pixels() {
    let picture = |board| {
        let view = after(&format!("dark setup.board=['{board}']"), "@1400").view();
        paint(&mut Rasteriser::default(), &view, (800, 600), 1.0).0
    };
    assert!(picture("###....###") == picture("..######.."));
}

#[test]
fn a_menus_items_and_buttons_can_be_clicked_in_both_looks() {
    for look in [Look::Graphic, Look::Text] {
        let mut screen = Rasteriser::default();
        paint(&mut screen, &View { look, ..after("", "").view() }, (1000, 640), 1.0);
        let mut all = Vec::new();
        for at in 0..100 * 64 {
            let (x, y) = ((at % 100 * 10) as f32, (at / 100 * 10) as f32);
            for phase in [Phase::Down, Phase::Up] {
                all.extend(screen.point(Contact { id: 0, phase, x, y, ms: 0.0, is_touch: false }));
            }
        }
        let mode = after("", "").control("Sprint").control.unwrap().click();
        for wanted in [mode, Intent::GoTo(Tab::Records)] {
            assert!(all.contains(&Gesture::Click(wanted)), "{wanted:?} in {look:?}");
        }
    }
}

#[test]
fn painting_only_what_changed_gives_the_same_pixels_and_a_move_changes_few() {
    let (mut screen, mut pixels) = (Rasteriser::default(), vec![UNPAINTED; 1000 * 640]);
    for (name, view) in &*VIEWS {
        screen.draw(view, &mut pixels, 1000, 1.0, true);
        assert!(pixels == paint(&mut Rasteriser::default(), view, (1000, 640), 1.0).0, "{name}");
    }
    let mut driver = after("marathon", "@1400");
    screen.draw(&driver.view(), &mut pixels, 1000, 1.0, true);
    let changed = screen.draw(&driver.keys("Left").view(), &mut pixels, 1000, 1.0, true);
    assert!(
        (1..1000 * 640 / 6)
            .contains(&changed.iter().map(|area| area.width() * area.height()).sum::<i32>()),
        "{changed:?}"
    );
    assert!(pixels == paint(&mut Rasteriser::default(), &driver.view(), (1000, 640), 1.0).0);
}

#[test]
fn through_a_lively_duel_painting_only_what_changed_gives_the_same_pixels() {
    let mut driver = after_on(LIVELY, "league computer.p2=6", "@1400");
    let (mut screen, mut whole, mut pixels) =
        (Rasteriser::default(), Rasteriser::default(), vec![UNPAINTED; 640 * 400]);
    for keys in
        ["+Left @48 @48 @48 @48 @48 -Left Space @32 @32 @500 Right Right Right Space @16 @900"; 4]
            .join(" ")
            .split(' ')
    {
        let view = driver.keys(keys).view();
        screen.draw(&view, &mut pixels, 640, 1.0, true);
        assert!(pixels == paint(&mut whole, &view, (640, 400), 1.0).0, "{keys}");
    }
}

/// With `UPDATE_IMAGES=1` it writes them instead. Look at them before you keep them.
#[test]
fn a_few_screens_match_their_reference_images() {
    // In the order of the gallery, which is played only as far as the last.
    let wanted = [
        ("home", Device::Keyboard, (960, 540)),
        ("quad", Device::Keyboard, (960, 540)),
        ("duel", Device::Touch, (360, 640)),
        ("new_best", Device::Touch, (360, 640)),
    ];
    let mut screens = screens_on(LIVELY);
    for (name, device, size) in wanted {
        let (_, mut driver) = screens.find(|(own, _)| *own == name).unwrap();
        let (pixels, _) =
            paint(&mut Rasteriser::default(), &driver.send(Event::Uses(device)).view(), size, 0.75);
        let drawn: Vec<u8> =
            pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
        let path = format!("{}/tests/images/{name}.png", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("UPDATE_IMAGES").is_some() {
            let mut encoder =
                png::Encoder::new(File::create(&path).unwrap(), size.0 as u32, size.1 as u32);
            encoder.set_color(png::ColorType::Rgb);
            encoder.write_header().unwrap().write_image_data(&drawn).unwrap();
        }
        let mut kept = vec![0; drawn.len()];
        png::Decoder::new(BufReader::new(File::open(&path).unwrap()))
            .read_info()
            .unwrap()
            .next_frame(&mut kept)
            .unwrap();
        // Another platform's sine may put a spark one pixel away.
        let unlike =
            drawn.iter().zip(&kept).filter(|(one, other)| one.abs_diff(**other) > 4).count();
        assert!(unlike < drawn.len() / 5000, "{name}: {unlike} values differ");
    }
}
