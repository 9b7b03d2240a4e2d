//! The words for leaderboards, ratings and a search for an opponent.

use fourfall_engine::Micros;
use fourfall_net::ranking::{
    Entry, Feat, Past, Period, PublicRoom, RATED_MEETINGS, Search, Standing,
};
use fourfall_view::{Block, Item, Stat, Tone};

use super::format::{clock, counted, ordinal, stopwatch, thousands};
use super::words;

pub fn period(period: Period) -> &'static str {
    match period {
        Period::AllTime => "all time",
        Period::Week => "this week",
        Period::Day => "today",
    }
}

fn feat(feat: Feat) -> String {
    match feat {
        Feat::Score(score) => thousands(score),
        Feat::TimeMs(time) => stopwatch(Micros::from_ms(time)),
        Feat::Rating(rating) => rating.to_string(),
        Feat::Unfinished => "unfinished".into(),
    }
}

pub fn room(room: &PublicRoom) -> Item {
    let state = if room.is_playing {
        "playing".into()
    } else {
        format!("{} of {}", room.players, room.seats)
    };
    Item::new(format!("{}, with {}", words::mode_named(&room.mode), room.host), state)
}

pub fn entry(entry: &Entry) -> Item {
    Item::new(
        format!("{}. {}{}", entry.place, entry.name, if entry.is_own { " (you)" } else { "" }),
        feat(entry.feat),
    )
}

/// `day` is its date in words.
pub fn past(past: &Past, day: &str) -> Item {
    match &past.duel {
        Some((opponent, won, change)) => {
            let verb = if *won { "Beat" } else { "Lost to" };
            Item::new(format!("{day}  {verb} {opponent}"), format!("{change:+}"))
        }
        None => Item::new(format!("{day}  {}", words::mode_named(&past.mode)), feat(past.feat)),
    }
}

pub fn search(Search { rating, reach, seconds, others }: Search) -> Vec<Block> {
    let reach = reach.min(9999) as i32;
    let range =
        format!("{} to {}", rating.saturating_sub(reach).max(0), rating.saturating_add(reach));
    let others = match others {
        0 => "Nobody else is waiting yet.".into(),
        count => format!("{} waiting too.", counted(count as usize, "other")),
    };
    vec![
        Block::Heading("Looking for an opponent".into(), Tone::Plain),
        Block::Figures(vec![
            Stat::new("Your rating", rating),
            Stat::new("Waiting", clock(Micros::from_secs(seconds.into()))).ticking(),
        ]),
        Block::Text(
            format!("{others} Any rating from {range} will do, and that widens as you wait."),
            Tone::Dim,
        ),
    ]
}

/// `None` for a rating that is not provisional.
pub fn provisional(duels_to_go: u32) -> Option<String> {
    let duels = counted(duels_to_go as usize, "more duel");
    (duels_to_go > 0).then(|| format!("It is provisional, and not listed, for up to {duels}."))
}

/// What a ranked match has done, or that the server has not yet said.
pub fn standing(standing: Option<Standing>) -> Block {
    let (words, tone) = match standing {
        None => ("The server has not stored this result yet.".into(), Tone::Dim),
        Some(Standing::Rated { after, is_repeat: true, .. }) => (
            format!(
                "Your rating stays {after}: only {RATED_MEETINGS} duels a day against one opponent are rated."
            ),
            Tone::Plain,
        ),
        Some(Standing::Rated { before, after, duels_to_go, .. }) => {
            let change =
                format!("Your rating is now {after} ({:+}).", after.saturating_sub(before));
            let words = match provisional(duels_to_go) {
                Some(provisional) => format!("{change} {provisional}"),
                None => change,
            };
            (words, if after > before { Tone::Gold } else { Tone::Plain })
        }
        Some(Standing::Entered { is_improved, all_time, week, day }) => {
            let start =
                if is_improved { "Verified and entered." } else { "Verified, but not your best." };
            let [day, week, all_time] = [day, week, all_time].map(|place| ordinal(place as usize));
            (
                format!(
                    "{start} You are {day} today, {week} this week, and {all_time} of all time."
                ),
                if is_improved { Tone::Gold } else { Tone::Plain },
            )
        }
        Some(Standing::Unsaved) => (
            "The server could not save this result. It counts only if the server recovers it."
                .into(),
            Tone::Plain,
        ),
        Some(Standing::NotEntered) => {
            ("This game earns no place on the leaderboard.".into(), Tone::Dim)
        }
    };
    Block::Text(words, tone)
}
