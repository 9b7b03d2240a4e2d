//! A plain player for tests: it drops each piece where the stack stays tidiest.

use fourfall_engine::{Action, Button, Game, Micros, Move};
use fourfall_modes::Mode;
use fourfall_play::{LogEntry, Match, Player};

/// The turns and shifts, as buttons, before the tidiest drop of `player`'s piece; and the game
/// after that drop.
pub fn plan(game: &Game, player: usize) -> (Vec<Button>, Game) {
    let (well, _) = game.place_of(player).unwrap();
    let reach = game.rules().well.width as usize / game.wells()[well].seats().len() * 3 / 4 + 1;
    let turns: [&[Button]; 4] = [&[], &[Button::Cw], &[Button::Ccw], &[Button::Cw, Button::Cw]];
    let shifts =
        (0..reach).flat_map(|count| [Button::Left, Button::Right].map(|way| vec![way; count]));
    let tried =
        shifts.flat_map(|shifts| turns.map(|turns| [turns, &shifts].concat())).map(|buttons| {
            let mut after = game.clone();
            for button in &buttons {
                let step = match button {
                    Button::Left => Move::Left,
                    Button::Right => Move::Right,
                    Button::Cw => Move::Cw,
                    _ => Move::Ccw,
                };
                after.play(player, step);
            }
            after.play(player, Move::Drop);
            (buttons, after)
        });
    let untidiness = |(_, after): &(Vec<Button>, Game)| {
        let stack = after.wells()[well].stack();
        let inner = u64::MAX >> (65 - stack.width());
        let (mut above, mut cost) = (0, 0);
        for (height, &row) in stack.rows().iter().enumerate().rev() {
            above |= row;
            let edges = ((above ^ above >> 1) & inner).count_ones();
            cost += 24 * (above & !row).count_ones() + 4 * edges + height as u32 * row.count_ones();
        }
        cost
    };
    tried.min_by_key(untidiness).unwrap()
}

/// A recorded game of `mode`, with a key every `pace` milliseconds. After `pieces` pieces each
/// player holds keys at random, and soon tops out.
pub fn stack(mode: Mode, seed: u64, pieces: usize, pace: u64) -> Match {
    let players = mode.players();
    let mut run = crate::start(mode, seed);
    let press = |run: &mut Match, player: usize, button: Button, held: u64| {
        run.act(
            run.series.time() + Micros::from_ms(pace / 2),
            Player(player),
            Action::Press(button),
        );
        run.act(run.series.time() + Micros::from_ms(held), Player(player), Action::Release(button));
    };
    for turn in 0.. {
        let (game, player) = (run.series.game.clone(), turn % players);
        let placed = |run: &Match| run.series.game.seats().nth(player).unwrap().pieces();
        let before = placed(&run);
        if run.series.is_over() {
            break;
        } else if game.is_over() {
            run.mark(LogEntry::NextRound);
        } else if game.seats().nth(player).unwrap().piece().is_none() {
            run.advance(run.series.time() + Micros::from_ms(20));
        } else {
            if run.stats.locks.len() < pieces {
                plan(&game, player)
                    .0
                    .into_iter()
                    .for_each(|b| press(&mut run, player, b, pace / 2));
            } else {
                let held = [Button::Left, Button::Soft, Button::Hold, Button::Right, Button::Half];
                press(&mut run, player, held[turn % held.len()], 290);
            }
            if game.rules().controls.hard_drop {
                press(&mut run, player, Button::Hard, pace / 2);
                continue;
            }
            run.act(
                run.series.time() + Micros::from_ms(pace),
                Player(player),
                Action::Press(Button::Soft),
            );
            while placed(&run) == before && !run.series.game.is_over() {
                run.advance(run.series.time() + Micros::from_ms(20));
            }
            run.act(run.series.time(), Player(player), Action::Release(Button::Soft));
        }
    }
    run
}
