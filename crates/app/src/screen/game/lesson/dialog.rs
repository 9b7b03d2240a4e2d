//! A lesson's menu, and its verdict.

use fourfall_engine::Failure;
use fourfall_engine::rules::Count;
use fourfall_words::msg;

use super::score::Stored;
use super::{Lesson, State};
use crate::present::{goals, puzzle_goal};
use crate::screen::game::{Action, Dialog};
use crate::screen::learn::Editor;
use crate::screen::task::Origin;
use crate::screen::{Data, daily};

impl Lesson {
    fn choices(&self, data: &Data) -> Vec<(Action, String)> {
        let (is_paused, has_next) = (matches!(self.state, State::Paused(_)), self.task.has_next());
        let retry = (Action::Restart, msg!("lesson-retry"));
        let again = (Action::Restart, msg!("lesson-again"));
        let show_me = (Action::ShowMe, msg!("lesson-show-me"));
        let mut choices = match self.has_won() {
            _ if is_paused => {
                let resume = (Action::Pause, msg!("game-resume"));
                vec![resume, retry, (Action::Hint, msg!("game-hint")), show_me]
            }
            true if self.task.ends_a_chapter() => vec![
                (Action::GoOn, msg!("lesson-learn-more")),
                (Action::PlayAGame, msg!("lesson-play-a-game")),
                again,
            ],
            true if has_next => vec![(Action::GoOn, msg!("lesson-next")), again],
            true => vec![(Action::Leave, msg!("lesson-done")), again],
            false => vec![retry, (Action::Undo, msg!("game-undo")), show_me],
        };
        if has_next && !self.has_won() {
            choices.push(match self.is_rated(data) {
                true => (Action::Skip, msg!("game-give-up")),
                false => (Action::Skip, msg!("lesson-skip")),
            });
        }
        if is_paused && Editor::can_open(&self.task.puzzle) {
            choices.push((Action::Edit, msg!("lesson-edit")));
        }
        if self.has_solved_daily() {
            choices.push((Action::CopyLink, msg!("result-share")));
        } else if data.host.can.share_links && (self.has_won() || is_paused) {
            choices.push((Action::CopyLink, msg!("game-copy-link")));
        }
        if choices[0].0 != Action::Leave {
            choices.push((Action::Leave, msg!("back")));
        }
        choices
    }

    pub(super) fn has_solved_daily(&self) -> bool {
        self.has_won() && matches!(self.task.origin, Origin::Daily)
    }

    fn rating_change(&self, data: &Data) -> Option<String> {
        let rating = self.rating(data);
        let change = rating as i32 - self.score.rating_before as i32;
        (change != 0).then(|| {
            msg!("lesson-new-rating", rating = rating.to_string(), change = format!("{change:+}"))
        })
    }

    fn why_it_failed(&self) -> String {
        let well = &self.game().wells()[0];
        match well.failure() {
            Some(Failure::OutOfPieces) => msg!("lesson-goal-missed"),
            // Its goal counts only the new ones.
            Some(Failure::Limit(Count::Holes)) => match puzzle_goal::holes(&self.task.puzzle) {
                (0, _) => goals::explain(well, self.game().rules()),
                (_, 0) => msg!("lesson-new-hole"),
                _ => msg!("lesson-too-many-holes"),
            },
            _ => goals::explain(well, self.game().rules()),
        }
    }

    pub(super) fn own_dialog(&self, data: &Data) -> Dialog {
        let (title, about) = match self.has_won() {
            _ if matches!(self.state, State::Paused(_)) => {
                let warning = self.is_rated(data).then(|| match self.score.stored {
                    Stored::Nothing => msg!("lesson-hint-loses"),
                    _ => msg!("lesson-stopping-loses"),
                });
                (msg!("game-paused"), warning)
            }
            true if self.task.ends_a_chapter() => {
                (msg!("lesson-solved"), Some(msg!("lesson-chapter-done")))
            }
            true => {
                let streak =
                    self.has_solved_daily().then(|| daily::streak(daily::solved(data))).flatten();
                let news = Vec::from_iter(self.rating_change(data).into_iter().chain(streak));
                (msg!("lesson-solved"), Some(news.join(", ")).filter(|own| !own.is_empty()))
            }
            false => {
                let change = self.rating_change(data).filter(|_| self.score.tries == 1);
                (msg!("lesson-not-yet"), change.or_else(|| Some(self.why_it_failed())))
            }
        };
        Dialog { title, about, cause: None, choices: self.choices(data) }
    }
}
