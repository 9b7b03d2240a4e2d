//! The words for a clear.

use fourfall_engine::{Lock, Spin, Well};
use fourfall_view::{Callout, Tone};
use fourfall_words::msg;

use super::effects::{SPIKE, WellEffects};
use super::format::thousands;
use super::scene::Scene;

/// `chain` is how many clears its cascade has made so far.
pub fn of(scene: &Scene, lock: &Lock, chain: u32) -> Vec<Callout> {
    let (rules, kind) = (scene.game.rules(), lock.piece.kind());
    let (scoring, own) = (&rules.scoring, Tone::Own(scene.piece_colour(kind)));
    // Where only corners count, a T is known by its cells and may have any letter.
    let letter = if scoring.immobile == Spin::None { 'T' } else { rules.pieces[kind].letter };
    let (piece, mut lines) = (letter.to_string(), Vec::new());
    match lock.spin {
        Spin::Mini => lines.push(Callout::new(msg!("callout-mini-spin", piece = piece), own)),
        Spin::Full => lines.push(Callout::new(msg!("callout-spin", piece = piece), own)),
        _ => {}
    }
    if let rows @ 1.. = lock.rows.count() as usize {
        let name = match rows {
            1 => msg!("callout-single"),
            2 => msg!("callout-double"),
            3 => msg!("callout-triple"),
            4 => msg!("callout-quad"),
            _ => msg!("callout-rows", count = rows),
        };
        lines.push(Callout {
            headline: true,
            is_great: rows >= 4 || lock.spin != Spin::None || lock.perfect,
            ..Callout::new(name, Tone::Plain)
        });
    }
    if chain > 1 {
        lines.push(Callout::new(msg!("callout-chain", count = chain), Tone::Accent));
    }

    if lock.perfect {
        lines.push(Callout::new(msg!("callout-perfect"), Tone::Gold));
    }
    if lock.surge > 0 {
        lines.push(Callout::new(msg!("callout-surge", count = lock.surge), Tone::Gold));
    }
    if rules.players.attack_each_other() {
        if lock.attack > 0 {
            lines.push(Callout::new(msg!("callout-attack", count = lock.attack), Tone::Dim));
        }
    } else if lock.points > 0 && scoring.count.is_none() && !scene.is_against_the_clock() {
        lines.push(Callout::new(format!("+{}", thousands(lock.points)), Tone::Dim));
    }
    lines
}

/// The chains that are unbroken, under rules that reward them.
pub fn badges(scene: &Scene, well: &Well) -> Vec<(Callout, u32)> {
    let (scoring, tally) = (&scene.game.rules().scoring, well.tally());
    let mut badges = Vec::new();
    if let chain @ 1.. = tally.difficult_in_a_row().saturating_sub(1)
        && scoring.back_to_back > 0
    {
        let long = Callout::new(msg!("callout-back-to-back", count = chain), Tone::Gold);
        badges.push((Callout { short: Some(msg!("callout-b2b", count = chain)), ..long }, chain));
    }
    if let combo @ 1.. = tally.clears_in_a_row().saturating_sub(1)
        && scoring.combo > 0
    {
        badges.push((Callout::new(msg!("callout-combo", count = combo), Tone::Accent), combo));
    }
    badges
}

pub fn spike(scene: &Scene, effects: &WellEffects) -> Option<u32> {
    const FEWEST_ROWS: u32 = 6;
    let (at, rows) = effects.spike?;
    (rows >= FEWEST_ROWS && scene.time < at + SPIKE).then_some(rows)
}
