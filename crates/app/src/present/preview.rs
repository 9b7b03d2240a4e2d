//! A small picture of a mode for its page: a few pieces, really played under its rules.

use fourfall_bot::greedy;
use fourfall_engine::{Game, Micros, Move, Setup};
use fourfall_modes::Mode;
use fourfall_view::WellView;

const WIDTH: u32 = 10;
/// The most rows of a page's picture, and of a card's.
pub const TALL: u32 = 18;
pub const SHORT: u32 = 11;
/// The time between its pieces, where that matters.
const PACE: Micros = Micros::from_ms(10);

pub fn sample(mode: &Mode, height: u32) -> Game {
    let mut rules = mode.rules.clone();
    rules.well.width = rules.well.width.min(WIDTH);
    rules.well.height = rules.well.height.min(height);
    rules.well.hidden = 0;
    (rules.goal, rules.fail, rules.deal.finite) = Default::default();
    rules.players.teams.clear();
    rules.gravity.on = false;
    rules.garbage.start = match std::mem::take(&mut rules.garbage.every) {
        _ if rules.players.versus => 2,
        Micros::ZERO => rules.garbage.start.min(4),
        _ => 3,
    };
    // However fast the stack vanishes, the picture shows it half way.
    rules.fade.after = Micros::ZERO;
    rules.fade.over = Micros(10 * PACE.0);
    rules.players.count = rules.players.count.min(2);
    let (players, width) = (rules.players.count as usize, rules.well.width);
    let wanted_cells = width * rules.well.height / if height == SHORT { 4 } else { 5 };
    // Each mode has a picture of its own.
    let seed = crc32fast::hash(mode.name.as_bytes()).into();
    let mut game = Game::new(rules, &Setup::seeded(seed)).expect("any piece fits 10 x 11");
    for turn in 0..40 {
        let rows = game.wells()[0].stack().rows();
        if rows.iter().map(|row| row.count_ones()).sum::<u32>() >= wanted_cells {
            break;
        }
        game = place(&game, turn % players, width).unwrap_or(game);
        if game.rules().fade.on {
            game.advance(game.now() + PACE);
        }
    }
    for player in 0..players {
        let rows = game.rules().well.height as i32 - game.wells()[0].stack().height();
        // In the dark the piece must come near the stack to show it.
        let gap = if mode.dark { 4 } else { height as i32 / 3 + 1 + 2 * player as i32 };
        for _ in 0..rows - gap {
            game.play(player, Move::Down);
        }
    }
    game
}

/// The bottom of a well, for where there is no room for all of it.
pub fn lowest_rows(mut well: WellView, rows: i32) -> WellView {
    well.height = well.height.min(rows);
    well.above = 0;
    well.tiles.truncate(((well.height + 1) * (well.width + 2)) as usize);
    well
}

/// The game after the player's tidiest drop that clears nothing.
fn place(game: &Game, player: usize, width: u32) -> Option<Game> {
    let (well, seat) = game.place_of(player)?;
    let mut drops = Vec::new();
    for turns in 0..4 {
        let mut moves = [vec![Move::Down; 2], vec![Move::Cw; turns], vec![Move::WallLeft]].concat();
        let mut aimed = after(game, player, &moves);
        for _ in 0..width {
            drops.push((
                greedy::cost(game, player, aimed.wells()[well].ghost(seat)?),
                moves.len() - turns,
                [&moves[..], &[Move::Drop]].concat(),
            ));
            aimed.play(player, Move::Right);
            moves.push(Move::Right);
        }
    }
    drops.sort_by_key(|&(cost, shifts, _)| (cost, shifts));
    let lines = |game: &Game| game.wells()[well].tally().lines;
    let mut tried = drops.iter().map(|(.., moves)| after(game, player, moves));
    tried.find(|next| !next.is_over() && lines(next) == lines(game))
}

fn after(game: &Game, player: usize, moves: &[Move]) -> Game {
    let mut next = game.clone();
    for &step in moves {
        next.play(player, step);
    }
    next
}
