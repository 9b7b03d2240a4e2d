//! What the Online tab's controls stand for, and the lists that it asks for.

use fourfall_net::Code;
use fourfall_net::ranking::{Period, Question};

use crate::screen::online::places::Destination;

/// The mode whose board of today is shown.
pub const FEATURED: &str = "sprint";

#[derive(Clone, Hash)]
pub enum Action {
    Go(Destination),
    Rejoin,
    Host,
    Code(String),
    Join(Code),
    Name,
    Server,
}

pub const HISTORY: Question = Question::History { after: None };

pub const ROOMS: Question = Question::Rooms { page: 0 };

pub fn featured_board() -> Question {
    Question::Board { mode: FEATURED.into(), period: Period::Day, page: 0 }
}
