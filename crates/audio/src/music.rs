//! Plays a [`Score`] without end, adding and dropping parts as the game's mood changes.

use crate::patches::{BLIP, HAT, KICK, SNARE};
use crate::score::{BARS_IN_SECTION, Part, STEPS_IN_BAR, note_at};
use crate::synth::{self, Frame, Note, Patch, Voice};
use crate::tune::Tune;

/// The echo comes this many sixteenths later, in the other ear.
const ECHO_STEPS: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mood {
    pub tune: Tune,
    /// Bass and chords always play. The melody joins at 1, drums at 2, and the rest at 3.
    pub energy: u8,
    /// Everything plays, over a ticking key note.
    pub danger: bool,
}

impl Mood {
    pub const FULL_ENERGY: u8 = 3;
}

pub struct Music {
    rate: u32,
    tune: Tune,
    /// The next sixteenth, and the samples until it.
    step: usize,
    until_step: usize,
    dry: Vec<Voice>,
    echoed: Vec<Voice>,
    /// The last samples of the echoed voices, in a ring.
    echo: Vec<Frame>,
    echo_at: usize,
}

impl Music {
    /// At `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        Self {
            rate,
            tune: Tune::default(),
            step: 0,
            until_step: 0,
            dry: Vec::new(),
            echoed: Vec::new(),
            echo: vec![Frame::default(); rate as usize],
            echo_at: 0,
        }
    }

    /// Writes the next samples. A change of mood takes effect from the next note.
    pub fn fill(&mut self, mut out: &mut [Frame], mood: Mood) {
        if std::mem::replace(&mut self.tune, mood.tune) != mood.tune {
            self.step = 0;
            self.until_step = 0;
        }
        let score = mood.tune.score();
        let step_samples = score.step_seconds() * self.rate as f32;
        while !out.is_empty() {
            if self.until_step == 0 {
                self.start_notes(mood);
                self.step = (self.step + 1) % score.steps();
                self.until_step = step_samples.round() as usize;
            }
            let (now, later) = out.split_at_mut(self.until_step.min(out.len()));
            now.fill(Frame::default());
            synth::play(&mut self.echoed, now);
            self.add_echo(now, (ECHO_STEPS * step_samples) as usize, score.echo);
            synth::play(&mut self.dry, now);
            self.until_step -= now.len();
            out = later;
        }
    }

    fn add_echo(&mut self, out: &mut [Frame], delay: usize, strength: f32) {
        let length = self.echo.len();
        for frame in out {
            let [left, right] = self.echo[(self.echo_at + length - delay) % length];
            *frame = [frame[0] + right * strength, frame[1] + left * strength];
            // Numbers that shrink for ever become very slow to multiply.
            self.echo[self.echo_at] =
                frame.map(|sample| if sample.abs() < 1e-6 { 0.0 } else { sample });
            self.echo_at = (self.echo_at + 1) % length;
        }
    }

    fn start_notes(&mut self, Mood { tune, energy, danger }: Mood) {
        let (score, rate) = (tune.score(), self.rate);
        let energy = if danger { Mood::FULL_ENERGY } else { energy };
        let (bar, step) = (self.step / STEPS_IN_BAR, self.step % STEPS_IN_BAR);
        let (letter, bar) = (score.form.as_bytes()[bar / BARS_IN_SECTION], bar % BARS_IN_SECTION);
        let section = &score.sections[usize::from(letter.to_ascii_uppercase() - b'A')];
        let root = note_at(section.chords, bar).expect("every bar has a chord").0;
        // The upper chords are played an octave down, so that the parts keep their registers.
        let root = if root > 3 { root - 7 } else { root };
        let voice = |patch: Patch, pitch: f32, steps: usize, volume: f32, pan: f32| {
            let (length, volume) =
                (0.9 * steps as f32 * score.step_seconds(), volume * score.volume);
            Voice::new(Note { patch, pitch, start: 0.0, length, volume }, pan, rate)
        };
        let part = |part: &Part, above: i32, pan: f32| {
            let (degree, steps) = note_at(part.pattern, step)?;
            Some(voice(part.patch, tune.pitch(root + degree + above), steps, part.volume, pan))
        };

        self.dry.extend(part(&score.bass, -14, 0.0));
        for (above, pan) in [(0, -0.6), (-5, 0.0), (-3, 0.6)] {
            self.dry.extend(part(&score.chords, above, pan));
        }
        if energy >= 1
            && step % 2 == 0
            && let Some((degree, eighths)) = note_at(section.melody, 8 * bar + step / 2)
        {
            let (patch, volume) = score.melody;
            self.echoed.push(voice(patch, tune.pitch(degree), 2 * eighths, volume, -0.2));
            if letter.is_ascii_lowercase() {
                let under = tune.pitch(chord_note_below(degree, root));
                self.echoed.push(voice(patch, under, 2 * eighths, 0.45 * volume, 0.45));
            }
        }
        if energy >= 2 {
            let kit = [(KICK, 33.0, 0.6, 0.0), (SNARE, 0.0, 0.4, 0.1), (HAT, 0.0, 0.3, 0.35)];
            for (drum, (patch, pitch, volume, pan)) in kit.into_iter().enumerate() {
                let ends_section = drum == 1 && bar == BARS_IN_SECTION - 1 && step >= 12;
                let strength = match score.drums[drum].as_bytes()[step] {
                    b'x' => 1.0,
                    b'o' if energy >= 3 => 0.55,
                    _ if ends_section => 0.7,
                    _ => continue,
                };
                self.dry.push(voice(patch, pitch, 1, volume * strength * score.drum_volume, pan));
            }
        }
        if energy >= 3 {
            self.echoed.extend(part(&score.arpeggio, 0, 0.5));
        }
        if danger && step % 2 == 0 {
            self.dry.push(voice(
                BLIP,
                tune.pitch(14),
                1,
                0.14,
                if step % 4 == 0 { -0.5 } else { 0.5 },
            ));
        }
    }
}

/// The highest degree of the chord on `root` that is at least a third below `degree`.
fn chord_note_below(degree: i32, root: i32) -> i32 {
    let is_of_chord = |own: &i32| [0, 2, 4].contains(&(own - root).rem_euclid(7));
    (degree - 4..=degree - 2).rfind(is_of_chord).expect("a chord has no wider gap")
}
