//! Small signs, made of lines.

pub use fourfall_ui::Icon;
use fourfall_ui::Rect;
use fourfall_view::Rgb;

use crate::stage::Stage;

/// `size` is about its height.
pub fn draw(stage: &mut Stage, room: Rect, icon: Icon, size: f32, colour: Rgb) {
    let ((x, y), half) = (room.middle(), size / 2.0);
    let flip = if matches!(icon, Icon::Left | Icon::TurnLeft) { -1.0 } else { 1.0 };
    let mut stroke = |points: &[(f32, f32)], width: f32| {
        stage.line(
            points.iter().map(|(right, down)| (x + flip * right * half, y + down * half)),
            width * size,
            colour,
        );
    };
    match icon {
        Icon::Left | Icon::Right => stroke(&[(-0.4, -0.8), (0.4, 0.0), (-0.4, 0.8)], 0.16),
        Icon::Tick => stroke(&[(-0.8, 0.1), (-0.25, 0.65), (0.8, -0.6)], 0.17),
        Icon::Down => stroke(&[(-0.8, -0.4), (0.0, 0.4), (0.8, -0.4)], 0.16),
        Icon::TurnLeft | Icon::TurnRight => {
            let on_ring = |step: i32| (0.5 + 0.33 * step as f32).sin_cos();
            stroke(
                &Vec::from_iter(
                    (0..=16).map(on_ring).map(|(down, right)| (0.9 * right, 0.9 * down)),
                ),
                0.13,
            );
            stroke(&[(0.92, -1.02), (0.92, -0.32), (0.22, -0.32)], 0.13);
        }
        Icon::Pause => {
            for right in [-0.45, 0.45] {
                stroke(&[(right, -0.7), (right, 0.7)], 0.26);
            }
        }
        Icon::Plus => {
            stroke(&[(-0.6, 0.0), (0.6, 0.0)], 0.14);
            stroke(&[(0.0, -0.6), (0.0, 0.6)], 0.14);
        }
        Icon::Play => {
            stroke(&[(-0.4, -0.7), (0.65, 0.0), (-0.4, 0.7), (-0.4, -0.7), (0.0, 0.0)], 0.26)
        }
        Icon::Menu => {
            for down in [-0.65, 0.0, 0.65] {
                stroke(&[(-0.85, down), (0.85, down)], 0.14);
            }
        }
        Icon::Options => {
            for (down, knob) in [(-0.7, 0.4), (0.0, -0.4), (0.7, 0.2)] {
                stroke(&[(-1.0, down), (1.0, down)], 0.09);
                stroke(&[(knob, down), (knob, down)], 0.3);
            }
        }
    }
}
