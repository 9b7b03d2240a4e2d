//! The words and pictures of lessons, puzzles and drills.

use fourfall_engine::{Cell, Game};
use fourfall_learn::{Attempt, stacks};
use fourfall_modes::{Mode, Puzzle, StartPosition};
use fourfall_store::Settings;
use fourfall_view::{Fill, Pieces, Tile, WellView};
use fourfall_words::msg;

use super::scene::Scene;

/// A drill's figures are of this many of its latest rounds.
pub const ROUNDS: usize = 10;

/// The lowest rows of a well, with no live piece or ghost.
pub fn stack(mode: &Mode, game: &Game, rows: i32, settings: &Settings) -> WellView {
    let scene = Scene::still(mode, game, settings);
    let mut well = scene.well(0).cropped(rows);
    let background = well.background;
    for tile in well
        .tiles
        .iter_mut()
        .filter(|tile| matches!(tile.fill, Fill::Live | Fill::Ghost | Fill::Arrival))
    {
        *tile = Tile::lit(Fill::Empty, background);
    }
    well
}

/// Its stack or, for an opener, its shape.
pub fn preview(puzzle: &Puzzle, least_rows: i32, settings: &Settings) -> WellView {
    let mut shown = puzzle.clone();
    if !puzzle.shape.is_empty() {
        shown.mode.position.board = puzzle.shape.iter().map(|row| row.to_uppercase()).collect();
    }
    let shown = if shown.mode.changed(&[]).is_ok() { &shown } else { puzzle };
    stack(
        &shown.mode,
        &shown.start(),
        (shown.mode.position.board.len() as i32 + 1).max(least_rows),
        settings,
    )
}

/// Those rows, which are given from the top, in a usual well that is cut to `height`.
pub fn board(mut rows: Vec<String>, height: i32, settings: &Settings) -> WellView {
    rows.drain(..rows.len().saturating_sub(Mode::default().rules.well.height as usize));
    let position = StartPosition { board: rows, queue: "O".into(), hold: String::new() };
    let puzzle = stacks::puzzle(position, &[]);
    stack(&puzzle.mode, &puzzle.start(), height, settings)
}

/// With crosses where a move was played.
pub fn marked(
    mut well: WellView,
    played: impl Iterator<Item = Cell>,
    settings: &Settings,
) -> WellView {
    let cross =
        Tile { mark: Some('×'), ..Tile::lit(Fill::Advice, settings.theme.palette().warning) };
    for cell in played {
        well.change(cell.col, cell.row, |tile| *tile = cross);
    }
    well
}

/// What a player has in hand and in view.
pub fn pieces(scene: &Scene, player: usize) -> Pieces {
    let seat = scene.game.seats().nth(player).expect("the player is in the game");
    let all = [
        (msg!("pieces-in-play"), Vec::from_iter(seat.piece()), true),
        (msg!("pieces-held"), Vec::from_iter(seat.held()), scene.game.rules().controls.hold),
        (msg!("pieces-next"), seat.previews().take(5).collect(), true),
    ];
    let (mut groups, mut words) = (Vec::new(), Vec::new());
    for (label, pieces, _) in all.into_iter().filter(|&(.., applies)| applies) {
        let letters: String =
            pieces.iter().map(|piece| scene.game.rules().pieces[piece.kind()].letter).collect();
        words.push(msg!("pieces-spoken", label = label, letters = letters));
        groups.push((
            label,
            pieces.into_iter().map(|piece| scene.mini(piece, player, false)).collect(),
        ));
    }
    Pieces { groups, skin: scene.skin(), look: scene.look(), words: words.join(" ") }
}

/// The percent of the latest rounds that were right first time.
pub fn clean_rate(attempts: &[Attempt]) -> Option<usize> {
    let latest = &attempts[attempts.len().saturating_sub(ROUNDS)..];
    (100 * latest.iter().filter(|attempt| attempt.clean).count()).checked_div(latest.len())
}

/// That percent after each of the latest rounds.
pub fn clean_rates(attempts: &[Attempt]) -> Vec<i64> {
    let ends = attempts.len().saturating_sub(5 * ROUNDS) + 1..=attempts.len();
    ends.filter_map(|end| Some(clean_rate(&attempts[..end])? as i64)).collect()
}

/// The milliseconds that a piece took in the latest solved rounds.
pub fn pace(attempts: &[Attempt]) -> Option<u64> {
    let solved = attempts.iter().rev().filter(|attempt| attempt.solved).take(ROUNDS);
    let pieces: u64 = solved.clone().map(|attempt| u64::from(attempt.pieces)).sum();
    solved.fold(0, |sum: u64, attempt| sum.saturating_add(attempt.time_ms)).checked_div(pieces)
}
