//! The Records tab before the first game: a picture of what will come.

use fourfall_modes::Rank;
use fourfall_store::records::Sample;
use fourfall_ui::{
    Align, Node, Picture, beside, button, column, flow, panel, picture, text, title,
};
use fourfall_view::{Plot, Tone};
use fourfall_words::msg;

use super::parts::Action;
use crate::present::{plots, words};

const FIRST_MODE: &str = "sprint";
/// The times of a player who is getting better.
const EXAMPLE_SECONDS: [u64; 16] =
    [176, 162, 169, 151, 158, 140, 147, 143, 126, 134, 119, 124, 108, 115, 111, 96];

pub fn view() -> Node {
    let game = |seconds| Sample {
        date: 0,
        day: 0,
        measure: Some(1000 * seconds),
        pieces: 0,
        time_ms: 0,
        effort: None,
    };
    let example =
        plots::games(EXAMPLE_SECONDS.map(game).into_iter(), usize::MAX, Rank::Time, false)
            .map(|plot| Plot { label: msg!("records-example"), ..plot });
    let play = msg!("records-play", mode = words::mode_named(FIRST_MODE));
    let words = column([
        title(msg!("records-empty")),
        text(msg!("records-empty-about")).tone(Tone::Dim),
        flow([button(play, Action::Play(FIRST_MODE.into())).primary()]),
    ]);
    let chart = panel(example.map(|plot| picture(Picture::Chart(plot))));
    let both = beside([
        words.sinks(Align::Centre).grow(2).least_width(260.0),
        chart.grow(3).least_width(340.0),
    ]);
    column([both]).sinks(Align::Centre).fill()
}
