//! Every page of a fumen, for stepping through.

use super::find::{self, Candidate};
use super::{CELLS, COMMENT, Digits, HEIGHT, LETTERS, NO_CHANGE, NO_LOCK, WIDTH};
use super::{quiz, read, unescape};
use crate::start_position::{EMPTY, MOST_PIECES, StartPosition};
use fourfall_words::msg;

const MOST_PAGES: usize = 2000;
/// The flags of a page that lift the waiting row of garbage, and that flip the field.
const RISE: usize = 1;
const MIRROR: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// Its pieces are what is left of the quiz or, with no quiz, those that are still to be locked.
    pub position: StartPosition,
    /// The board with the piece that the page locks, before any row clears.
    pub landed: Vec<String>,
    /// Its own, or else that of the page before.
    pub comment: String,
    pub is_quiz: bool,
}

/// The first has the position that [`read`] gives.
pub fn all(text: &str) -> Result<Vec<Page>, String> {
    let first = read(text)?;
    let joined = find::plain(&text.split_whitespace().collect::<String>());
    let plain = find::plain(text);
    let codes = find::after_marks(&joined, "115").take(1).chain(find::after_marks(&plain, "115"));
    let (mut pages, pieces): (Vec<Page>, Vec<Option<char>>) = codes
        .map(|code| decode(&Candidate::at(code)))
        .find(|pages| pages.first().is_some_and(|(page, _)| page.position.board == first.board))
        .ok_or_else(|| msg!("fumen-bad-pages"))?
        .into_iter()
        .unzip();
    for (index, page) in pages.iter_mut().enumerate().filter(|(_, page)| !page.is_quiz) {
        page.position.queue = pieces[index..].iter().flatten().take(40).collect();
    }
    pages[0].position = first;
    Ok(pages)
}

/// Each page with the piece that it locks, up to the last that ends where a code may end.
fn decode(code: &Candidate) -> Vec<(Page, Option<char>)> {
    let mut data = Digits { left: code.digits.iter(), stranger: None };
    let (mut cells, mut unchanged, mut pages, mut kept) = (vec![0; CELLS], 0, Vec::new(), 0);
    let (mut comment, mut hand) = (String::new(), None);
    while kept < MOST_PAGES {
        let mut each = cells.iter_mut();
        let change = |change: usize| {
            _ = each.next().map(|cell| *cell = (*cell + change).saturating_sub(NO_CHANGE).min(8))
        };
        let Ok(left) = (if unchanged > 0 { Ok(unchanged - 1) } else { data.field(change) }) else {
            break;
        };
        let Ok(action) = data.action() else { break };
        unchanged = left;
        if action.flags & COMMENT != 0 {
            comment = unescape(&action.comment);
            hand = quiz(&comment);
        }
        let (hold, mut queue) = hand.clone().unwrap_or_default();
        queue.truncate(MOST_PIECES);
        let position = StartPosition { board: board(&cells), queue, hold };
        let locks = action.flags & NO_LOCK == 0;
        if let Some((code, own)) = action.piece.as_ref().filter(|_| locks) {
            for &cell in own {
                cells[cell] = *code;
            }
        }
        let (landed, is_quiz) = (board(&cells), hand.is_some());
        pages.push((Page { position, landed, comment: comment.clone(), is_quiz }, action.locked()));
        if locks {
            cells = settled(&cells, action.flags);
        }
        if let Some(piece) = action.locked() {
            hand = hand.and_then(|(hold, queue)| played(&hold, &queue, piece));
        }
        let used = code.digits.len() - data.left.len();
        let may_end = used == code.digits.len() || code.ends.binary_search(&used).is_ok();
        if may_end || pages.len() == MOST_PAGES {
            kept = pages.len();
        }
    }
    pages.truncate(kept);
    pages
}

/// A quiz's hold and queue once `piece` has been played. `None` if it was not at hand.
fn played(hold: &str, queue: &str, piece: char) -> Option<(String, String)> {
    let (live, next) = queue.split_at(queue.len().min(1));
    if live.starts_with(piece) {
        Some((hold.into(), next.into()))
    } else if hold.starts_with(piece) {
        Some((live.into(), next.into()))
    } else {
        Some((live.into(), next.strip_prefix(piece).filter(|_| hold.is_empty())?.into()))
    }
}

fn board(cells: &[usize]) -> Vec<String> {
    let rows =
        cells.chunks(WIDTH).take(HEIGHT).map(|row| row.iter().map(|&code| LETTERS[code]).collect());
    rows.skip_while(|row: &String| row.chars().all(|cell| cell == EMPTY)).collect()
}

/// With its full rows gone, and then risen or flipped as the flags say.
fn settled(cells: &[usize], flags: usize) -> Vec<usize> {
    let (field, waiting) = cells.split_at(HEIGHT * WIDTH);
    let mut rows: Vec<Vec<usize>> =
        field.chunks(WIDTH).filter(|row| row.contains(&0)).map(Vec::from).collect();
    let mut waiting = waiting.to_vec();
    if flags & RISE != 0 {
        rows.push(std::mem::replace(&mut waiting, vec![0; WIDTH]));
    }
    for row in rows.iter_mut().filter(|_| flags & MIRROR != 0) {
        row.reverse();
    }
    let all = [vec![0; CELLS], rows.concat(), waiting].concat();
    all[all.len() - CELLS..].into()
}
