//! A small synthesiser: one oscillator, a filter and an envelope for each note.

use std::f32::consts::{FRAC_PI_4, TAU};

/// A sample for the left ear and one for the right, between -1 and 1.
pub type Frame = [f32; 2];

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    /// A sine bent by another at this many times its pitch, which rings like a struck bar.
    Bell(f32),
    Triangle,
    Saw,
    /// With the share of each cycle that it is high.
    Pulse(f32),
    Noise,
    /// Noise without its low half.
    Hiss,
}

/// An instrument. Times are in seconds.
#[derive(Clone, Copy)]
pub struct Patch {
    pub wave: Wave,
    pub attack: f32,
    /// The time in which a note falls to about a third.
    pub decay: f32,
    /// The time in which it dies away once its length is over.
    pub release: f32,
    /// In hertz: what is above it is filtered out.
    pub cutoff: f32,
    /// The note starts this many semitones off its pitch, and slides there in about `slide`.
    pub bend: f32,
    pub slide: f32,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub patch: Patch,
    /// A MIDI note number.
    pub pitch: f32,
    pub start: f32,
    pub length: f32,
    pub volume: f32,
}

/// The gain for each ear, from -1 at the left to 1 at the right. The power stays the same.
pub fn pan_gains(pan: f32) -> Frame {
    let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
    [left, right]
}

/// A note being played.
pub struct Voice {
    wave: Wave,
    gains: Frame,
    /// Samples until it starts, since it started, and until it is over.
    wait: u32,
    age: u32,
    left: u32,
    /// The share of the attack, and of the release, that passes with each sample.
    attack: f32,
    release: f32,
    /// How far it has decayed, and what that is multiplied by at each sample.
    level: f32,
    decay: f32,
    /// Cycles a sample, how far the bend still is from that, and what the bend is multiplied by.
    step: f32,
    bend: f32,
    slide: f32,
    phase: f32,
    bell_phase: f32,
    noise: u32,
    smoothing: f32,
    filtered: [f32; 2],
}

/// The sine of that many turns. The library's is too slow for WebAssembly on a phone.
fn sine(turns: f32) -> f32 {
    let x = 1.0 - 2.0 * wrapped(turns + 4.0);
    let rough = 4.0 * x * (1.0 - x.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// The fraction of a small positive number.
fn wrapped(turns: f32) -> f32 {
    turns - (turns as i32) as f32
}

/// Rounds off a jump at phase 0, which would otherwise alias ("polyBLEP").
fn rounding(phase: f32, step: f32) -> f32 {
    if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 + (phase - 1.0) / step).powi(2)
    } else {
        0.0
    }
}

impl Voice {
    pub fn new(note: Note, pan: f32, rate: u32) -> Self {
        let (Note { patch, .. }, rate) = (note, rate as f32);
        let per_sample = |seconds: f32| 1.0 / (seconds * rate);
        Self {
            wave: patch.wave,
            gains: pan_gains(pan).map(|gain| gain * note.volume),
            wait: (note.start * rate) as u32,
            age: 0,
            left: ((note.length + patch.release) * rate) as u32,
            attack: per_sample(patch.attack),
            release: per_sample(patch.release),
            level: 1.0,
            decay: (-per_sample(patch.decay)).exp(),
            step: 440.0 * ((note.pitch - 69.0) / 12.0).exp2() / rate,
            bend: (patch.bend / 12.0).exp2() - 1.0,
            slide: (-per_sample(patch.slide)).exp(),
            phase: 0.0,
            bell_phase: 0.0,
            noise: note.pitch.to_bits() ^ note.start.to_bits(),
            smoothing: 1.0 - (-TAU * patch.cutoff / rate).exp(),
            filtered: [0.0; 2],
        }
    }

    /// The samples until it is over.
    pub fn remaining(&self) -> usize {
        (self.wait + self.left) as usize
    }

    /// Adds its next samples to `out`.
    pub fn add_to(&mut self, out: &mut [Frame]) {
        let skipped = out.len().min(self.wait as usize);
        self.wait -= skipped as u32;
        for frame in out[skipped..].iter_mut().take(self.left as usize) {
            let raw = self.oscillate();
            let [first, second] = &mut self.filtered;
            *first += (raw - *first) * self.smoothing;
            *second += (*first - *second) * self.smoothing;
            let tone = if matches!(self.wave, Wave::Hiss) { raw - *first } else { *second };

            self.left -= 1;
            let rising = (self.age as f32 * self.attack).min(1.0);
            let dying = (self.left as f32 * self.release).min(1.0);
            let sample = tone * self.level * rising * dying * dying;
            self.age += 1;
            self.level *= self.decay;
            frame[0] += sample * self.gains[0];
            frame[1] += sample * self.gains[1];
        }
    }

    fn oscillate(&mut self) -> f32 {
        let step = self.step * (1.0 + self.bend);
        // Numbers that shrink for ever become very slow to multiply.
        self.bend = if self.bend.abs() < 1e-6 { 0.0 } else { self.bend * self.slide };
        self.phase = wrapped(self.phase + step);
        let saw = |phase: f32| 2.0 * phase - 1.0 - rounding(phase, step);
        match self.wave {
            Wave::Sine => sine(self.phase),
            Wave::Bell(ratio) => {
                self.bell_phase = wrapped(self.bell_phase + step * ratio);
                sine(self.phase + 0.25 * self.level * sine(self.bell_phase))
            }
            Wave::Triangle => 1.0 - 4.0 * (wrapped(self.phase + 0.25) - 0.5).abs(),
            Wave::Saw => saw(self.phase),
            Wave::Pulse(duty) => 0.7 * (saw(self.phase) - saw(wrapped(self.phase + duty))),
            Wave::Noise | Wave::Hiss => {
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                self.noise as i32 as f32 / i32::MAX as f32
            }
        }
    }
}

/// Adds the next samples of all of `voices` to `out`, and forgets those that are over.
pub fn play(voices: &mut Vec<Voice>, out: &mut [Frame]) {
    for voice in voices.iter_mut() {
        voice.add_to(out);
    }
    voices.retain(|voice| voice.remaining() > 0);
}
