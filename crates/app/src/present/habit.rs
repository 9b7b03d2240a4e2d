//! The words and the picture of each bad habit.

use fourfall_engine::Cell;
use fourfall_learn::Habit;
use fourfall_store::Settings;
use fourfall_view::WellView;
use fourfall_words::msg;

use super::learn;

pub fn name(habit: Habit) -> String {
    match habit {
        Habit::Misdrops => msg!("habit-misdrops"),
        Habit::Holes => msg!("habit-holes"),
        Habit::Burying => msg!("habit-burying"),
        Habit::Spins => msg!("habit-spins"),
        Habit::Perfects => msg!("habit-perfects"),
    }
}

pub fn about(habit: Habit) -> String {
    match habit {
        Habit::Misdrops => msg!("habit-misdrops-about"),
        Habit::Holes => msg!("habit-holes-about"),
        Habit::Burying => msg!("habit-burying-about"),
        Habit::Spins => msg!("habit-spins-about"),
        Habit::Perfects => msg!("habit-perfects-about"),
    }
}

/// An example, with the move that is at fault marked.
pub fn picture(habit: Habit, settings: &Settings) -> WellView {
    let rows: &[&str] = match habit {
        Habit::Misdrops => &[".....xx...", ".....xx...", "JJJL..SSZ.", "JLLL..OOZ."],
        Habit::Holes => &["....xx....", "L..xx...OO", "L..T..J.OO", "LLTTT.JJJ."],
        Habit::Burying => &["....xx....", "....xx....", "..LLLJJ...", "####.#####", "#######.##"],
        Habit::Spins => &["..xxxx....", "OO..JJ....", "OO...JSSLL", "III.ZZZSSL"],
        Habit::Perfects => &["xx........", "xx........", "LLLJJJ..OO", "LIIIIJ..OO"],
    };
    let board = rows.iter().map(|row| row.replace('x', ".")).collect();
    let played = (0..).zip(rows.iter().rev()).flat_map(|(row, text)| {
        text.match_indices('x').map(move |(col, _)| Cell { col: col as i32, row })
    });
    learn::marked(learn::board(board, 8, settings), played, settings)
}
