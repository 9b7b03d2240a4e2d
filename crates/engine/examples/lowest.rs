//! Plays thirty pieces, each dropped wherever it lands lowest, and prints the well.
//!
//! `cargo run -p fourfall-engine --example lowest`

use fourfall_engine::rules::Rules;
use fourfall_engine::{Game, Move, RuleError, Setup};

fn main() -> Result<(), RuleError> {
    let mut game = Game::new(Rules::default(), &Setup::seeded(7))?;
    for _ in 0..30 {
        // A game is cheap to clone, so every choice can simply be tried.
        let choices = (0..4).flat_map(|turns| (0..10).map(move |shifts| (turns, shifts)));
        let tried = choices.map(|(turns, shifts)| {
            let mut copy = game.clone();
            for step in
                [vec![Move::Cw; turns], vec![Move::WallLeft], vec![Move::Right; shifts]].concat()
            {
                copy.play(0, step);
            }
            copy
        });
        let height = |copy: &Game| {
            copy.wells()[0].ghost(0).map(|ghost| ghost.cells().map(|cell| cell.row).sum::<i32>())
        };
        game = tried.min_by_key(height).expect("there are forty choices");
        game.play(0, Move::Drop);
    }

    let (stack, tally) = (game.wells()[0].stack(), game.wells()[0].tally());
    for row in stack.rows()[..stack.height() as usize].iter().rev() {
        let cell = |col| if row >> col & 1 == 1 { "[]" } else { " ." };
        println!("|{}|", (0..stack.width()).map(cell).collect::<String>());
    }
    println!("{} lines, {} points", tally.lines, tally.score);
    Ok(())
}
