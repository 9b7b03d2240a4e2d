//! What a host keeps from one picture to the next.

use std::rc::Rc;

use fourfall_ui::{Body, Medium, View};
use fourfall_view::Intent;

use crate::area::Area;
use crate::damage::Damage;
use crate::pointer::{Contact, Gesture, Picture, Pointer, Scene};
use crate::region::{Region, Target, under};
use crate::shape::{Item, Metrics, Rgba};
use crate::stage::{Stage, Surface};
use crate::{backdrop, play, tree};

/// In the text look, a wheel moves the cursor by a row for this many units.
const NOTCH: f32 = 50.0;

#[derive(Default)]
pub struct Graphic {
    items: Vec<Item>,
    regions: Vec<Region>,
    screen: Area,
    unit: f32,
    scene: Scene,
    medium: Option<Medium>,
    damage: Damage,
    pointer: Pointer,
    /// Set while a page is shown in the text look: the turns of a wheel not yet acted on.
    turned: Option<f32>,
}

impl Graphic {
    /// Makes the picture. Call it again after any pointer's event, which may scroll or light something.
    pub fn lay_out(&mut self, view: &View, surface: Surface, metrics: &Rc<dyn Metrics>) {
        let mut stage = Stage::new(view, surface, metrics);
        match &view.body {
            Body::Tree(tree) => tree::draw_screen(&mut stage, tree, view.triumph),
            Body::Play(play) => play::draw(&mut stage, view, play, &self.pointer),
        }
        if let Some((x, y)) = self.pointer.hover {
            stage.light_under(x, y);
        }
        stage.fill(stage.screen(), 0.0, Rgba::new(view.palette.background, 0.85 * view.shell.fade));
        self.items = backdrop::items(&stage, view);
        self.items.append(&mut stage.items);
        self.screen = stage.clip;
        self.unit = stage.unit;
        self.medium = Some(stage.medium);
        self.regions = stage.regions;
        self.scene = scene_of(view);
        self.turned = None;
    }

    /// Takes the place of [`Self::lay_out`] for a view that the host draws as characters.
    pub fn stand_aside(&mut self, view: &View, scale: f32) {
        self.scene = scene_of(view);
        self.unit = scale;
        self.turned = (matches!(view.body, Body::Tree(_))).then(|| self.turned.unwrap_or_default());
        self.regions.clear();
        self.forget();
    }

    /// While it stands aside: what a click at the pointer would mean.
    pub fn offer(&mut self, intent: Option<Intent>) {
        let area = Area::new(0, 0, i32::MAX, i32::MAX);
        self.regions =
            Vec::from_iter(intent.map(|intent| Region { area, target: Target::Click(intent) }));
    }

    /// From back to front.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// What the last picture was laid out on.
    pub fn medium(&self) -> Option<Medium> {
        self.medium.clone()
    }

    /// The areas to paint again, so that what was painted after the last call shows this picture.
    pub fn take_damage(&mut self) -> Vec<Area> {
        self.damage.update(&self.items, self.screen)
    }

    /// The host has lost what it painted.
    pub fn forget(&mut self) {
        self.damage = Damage::default();
    }

    pub fn point(&mut self, contact: Contact) -> Vec<Gesture> {
        let Self { regions, scene, unit, .. } = self;
        self.pointer.handle(contact, Picture { regions, scene: *scene, unit: *unit })
    }

    /// Turns a wheel at the mouse, by that many pixels down.
    pub fn wheel(&mut self, by: f32) -> Option<Intent> {
        if let Some(turned) = &mut self.turned {
            *turned += by / self.unit;
            let way = if *turned > 0.0 { Intent::Down } else { Intent::Up };
            return (turned.abs() >= NOTCH).then(|| *turned = 0.0).map(|()| way);
        }
        let (x, y) = self.pointer.hover.unwrap_or_default();
        let mut nearest = under(&self.regions, x, y).chain(self.regions.iter().rev().copied());
        let number = nearest.find_map(|region| region.target.scrolled())?;
        Some(Intent::Scroll(number, (by / self.unit).round() as i32))
    }

    /// Whether the mouse is on something to click.
    pub fn is_over_target(&self) -> bool {
        let region = self.pointer.hover.and_then(|(x, y)| under(&self.regions, x, y).next());
        region.is_some_and(|region| matches!(region.target, Target::Click(_) | Target::Slide(_)))
    }
}

fn scene_of(view: &View) -> Scene {
    (view.shell.screen, view.around.dialog.is_some())
}
