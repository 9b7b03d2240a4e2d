//! Tells pasted text from typing, for terminals that do not bracket a paste.
//!
//! No one types two characters in one instant. A slow link or two players can still make two arrive
//! together, so a running game gets its buttons from such a burst, and nothing else.

use std::time::{Duration, Instant};

use fourfall_app::present::Message;
use fourfall_app::{App, Event};
use fourfall_input::{Input, Key, KeyEvent};
use fourfall_view::Intent;

pub const LONGEST_PASTE: usize = 1 << 16;
/// A paste may come in several reads. It has ended when none has come for this long.
const QUIET: Duration = Duration::from_millis(50);
/// A longer burst with anything in it but a game's keys is a paste even in play.
const MOST_STRAY_KEYS: usize = 6;
/// A longer line is a paste even in a field, which takes a paste far faster than as many keys.
const MOST_TYPED_AHEAD: usize = 200;

#[derive(Default)]
pub struct Burst {
    /// A paste so far, and the time at which it is taken to have ended.
    paste: Option<(String, Instant)>,
}

impl Burst {
    /// Those of `keys`, which arrived together, that are to act as keys.
    pub fn sift(&mut self, mut keys: Vec<KeyEvent>, app: &App, now: Instant) -> Vec<KeyEvent> {
        if self.paste.is_none() {
            let characters = keys.iter().filter(|key| key.typed.is_some()).count();
            let is_typed_ahead = keys.len() <= MOST_TYPED_AHEAD
                && keys.iter().rev().skip(1).all(|key| key.typed.is_some());
            let means = |wanted: fn(Input) -> bool| {
                move |&key: &KeyEvent| app.meaning(key).is_some_and(wanted)
            };
            let is_text = means(|input| matches!(input, Input::Intent(Intent::Type(_))));
            let is_button = means(|input| matches!(input, Input::Button(_)));
            let is_pause = means(|input| input == Input::Intent(Intent::Pause));
            let is_typing = characters == 0 || characters == 1 && keys.len() <= 2;
            if is_typing || is_typed_ahead && keys.first().is_some_and(is_text) {
                return keys;
            }
            let is_play = keys.len() <= MOST_STRAY_KEYS && keys.iter().any(is_button);
            if is_play || keys.iter().all(is_button) {
                // After a pause, the rest would go to its dialog.
                keys.truncate(keys.iter().position(is_pause).map_or(keys.len(), |at| at + 1));
                keys.retain(|key| is_button(key) || is_pause(key));
                return keys;
            }
        }
        let (text, ends) = self.paste.get_or_insert((String::new(), now));
        if text.len() <= LONGEST_PASTE {
            let unprinted = |key: Key| if key == Key::Tab { '\t' } else { '\n' };
            text.extend(keys.iter().map(|key| key.typed.unwrap_or(unprinted(key.key))));
        }
        *ends = now + QUIET;
        Vec::new()
    }

    pub fn due(&self) -> Option<Instant> {
        self.paste.as_ref().map(|&(_, ends)| ends)
    }

    /// The paste, once it has ended.
    pub fn take_due(&mut self, now: Instant) -> Option<Event> {
        self.paste.take_if(|&mut (_, ends)| ends <= now).map(|(text, _)| paste(text))
    }
}

pub fn paste(text: String) -> Event {
    if text.len() > LONGEST_PASTE {
        Event::Notice(Message::PasteTooLong)
    } else {
        Event::Paste(text)
    }
}

#[cfg(test)]
mod tests {
    use fourfall_input::Stroke;
    use fourfall_testkit::Driver;

    use super::*;

    /// The keys that act when each of `reads` arrives whole, and the paste that follows.
    fn sift(driver: &Driver, reads: &[&str]) -> (String, Option<Event>) {
        let (mut burst, now, mut acted) = (Burst::default(), Instant::now(), Vec::new());
        let key = |typed| if typed == '\n' { Key::Enter } else { Key::typing(typed) };
        for read in reads {
            let keys = read.chars().map(|typed| KeyEvent::new(key(typed), Stroke::Tap)).collect();
            acted.extend(burst.sift(keys, &driver.app, now).iter().map(|key| key.key.name()));
        }
        assert_eq!(burst.take_due(now), None);
        (acted.join(" "), burst.take_due(now + QUIET))
    }

    fn pasted(text: &str) -> (String, Option<Event>) {
        (String::new(), Some(Event::Paste(text.into())))
    }

    #[test]
    fn in_a_menu_characters_that_come_together_are_a_paste_to_its_last_read() {
        let menu = Driver::fresh();
        assert_eq!(sift(&menu, &["dd"]), pasted("dd"));
        assert_eq!(sift(&menu, &["add\n", "q"]), pasted("add\nq"));
        assert_eq!(sift(&menu, &["d\n\n"]), pasted("d\n\n"));
        assert_eq!(sift(&menu, &["d", "\n\n", "q"]), ("D Enter Enter Q".into(), None));
    }

    #[test]
    fn in_play_buttons_that_come_together_act_and_nothing_restarts() {
        let game = Driver::playing("marathon");
        assert_eq!(sift(&game, &["xyzrr "]), ("X Z Space".into(), None));
        assert_eq!(sift(&game, &["xpqz"]), ("X P".into(), None));
        assert_eq!(sift(&game, &["rr"]), pasted("rr"));
        assert_eq!(sift(&game, &["try a z spin"]), pasted("try a z spin"));
        assert_eq!(sift(&game, &["xxxxzzzz"]).0.len(), 15);
    }

    #[test]
    fn where_a_digit_starts_a_value_text_with_one_inside_is_still_a_paste() {
        let mut list = Driver::fresh();
        list.open("Settings").open("Handling").choose("DAS");
        assert_eq!(sift(&list, &["7f\n"]), ("7 F Enter".into(), None));
        assert_eq!(sift(&list, &["qqq1"]), pasted("qqq1"));
    }

    #[test]
    fn in_a_text_field_a_short_line_is_typing_and_more_is_a_paste() {
        let mut field = Driver::fresh();
        field.open("All modes").choose("Practice").keys("F");
        assert_eq!(sift(&field, &["t i\n"]), ("T Space I Enter".into(), None));
        assert_eq!(sift(&field, &["t\nqq"]), pasted("t\nqq"));
        let long = "t".repeat(MOST_TYPED_AHEAD + 1);
        assert_eq!(sift(&field, &[&long, "t\n"]), pasted(&format!("{long}t\n")));
    }
}
