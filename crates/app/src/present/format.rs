//! Numbers, times and dates as players read them.

use chrono::DateTime;
use fourfall_engine::Micros;
use fourfall_modes::error::printable;
use fourfall_words::msg;
pub use fourfall_words::thousands;

/// `3:12`, or `1:03:12`.
pub fn clock(time: Micros) -> String {
    match time.ms() / 1000 {
        seconds @ 0..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// `1:02.410`
pub fn stopwatch(time: Micros) -> String {
    format!("{}.{:03}", clock(time), time.ms() % 1000)
}

/// `-1.23` for a `time` that much ahead of `best`.
pub fn gap(time: Micros, best: Micros) -> String {
    let hundredths = time.ms().abs_diff(best.ms()) / 10;
    format!("{}{}.{:02}", if time < best { '-' } else { '+' }, hundredths / 100, hundredths % 100)
}

/// `count / per` to two places; 0 if `per` is.
pub fn ratio(count: u64, per: u64) -> String {
    let hundredths =
        count.saturating_mul(100).saturating_add(per / 2).checked_div(per).unwrap_or(0);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// `2 - 1`
pub fn tally(wins: impl Iterator<Item = u32>) -> String {
    wins.map(|wins| wins.to_string()).collect::<Vec<_>>().join(" - ")
}

/// `1st`, `12th`, `22nd`
pub fn ordinal(place: usize) -> String {
    msg!("format-ordinal", place = place)
}

/// `840 bytes`, `12.3 kB`, `4.1 MB`
pub fn size(bytes: u64) -> String {
    let decimal = |tenths: u64| format!("{}.{}", thousands(tenths / 10), tenths % 10);
    match bytes {
        0..1000 => msg!("format-bytes", count = bytes),
        1000..999_950 => msg!("format-kilobytes", count = decimal((bytes + 50) / 100)),
        _ => msg!("format-megabytes", count = decimal((bytes + 50_000) / 100_000)),
    }
}

/// `5,000 of 20,002 files (24%)`
pub fn progress(done: usize, total: usize) -> String {
    let percent = (done * 100).checked_div(total).unwrap_or(100);
    msg!("format-progress", done = done, total = total, percent = percent)
}

/// `2026-12-25`, for a time that has been moved to the player's zone.
pub fn date(unix: u64) -> String {
    DateTime::from_timestamp(unix as i64, 0).unwrap_or_default().date_naive().to_string()
}

/// The first `most` characters, and a mark if there were more.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into(),
    }
}

/// A message as a screen shows it: printable, and with quotation marks for a command line's backticks.
pub fn typeset(message: &str) -> String {
    let text = printable(message);
    let (mut rest, mut typeset) = (text.as_str(), String::new());
    while let Some((before, after)) = rest.split_once('`')
        && let Some((quoted, after)) = after.split_once('`')
    {
        typeset.extend([before, "“", quoted, "”"]);
        rest = after;
    }
    typeset + rest
}

/// A name as a heading.
pub fn title(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!(thousands(1_004_300), "1,004,300");
        assert_eq!(clock(Micros::from_secs(3792)), "1:03:12");
        assert_eq!(stopwatch(Micros::from_ms(62_041)), "1:02.041");
        assert_eq!(gap(Micros::from_ms(1000), Micros::from_ms(2230)), "-1.23");
        assert_eq!([ratio(2, 3), ratio(1, 0)], ["0.67", "0.00"]);
        assert_eq!([999, 12_345, 999_950].map(size), ["999 bytes", "12.3 kB", "1.0 MB"]);
        assert_eq!([1, 12, 22, 103].map(ordinal), ["1st", "12th", "22nd", "103rd"]);
    }

    #[test]
    fn only_a_pair_of_backticks_is_a_quotation() {
        assert_eq!(typeset("`a` or `b`, by the ` key\x1b"), "“a” or “b”, by the ` key?");
    }

    #[test]
    fn dates_cross_leap_days_and_centuries() {
        let dates = [0, 951_782_400, 951_868_800, 1_798_761_599, 4_107_542_400].map(date);
        assert_eq!(dates, ["1970-01-01", "2000-02-29", "2000-03-01", "2026-12-31", "2100-03-01"]);
    }
}
