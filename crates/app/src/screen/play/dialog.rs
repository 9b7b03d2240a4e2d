//! The dialog over a game that stands still: before it starts, in a pause, and between rounds.

use fourfall_engine::Outcome;
use fourfall_modes::{Start, fumen};
use fourfall_play::Player;
use fourfall_view::{Dialog, Hint, Intent, Look};

use super::Playing;
use super::state::State;
use crate::present::format::title;
use crate::present::{sides, words};
use crate::screen::context::Context;
use fourfall_input::{Aid, Command, Keymap};

impl Playing {
    /// What the dialog offers, with the words for each. Empty while there is none.
    pub(super) fn choices(&self, cx: &Context) -> Vec<(Intent, &'static str)> {
        let mut choices = match self.state {
            State::Waiting => vec![(Intent::Pause, "start")],
            State::Paused { .. } => {
                let aids =
                    self.aids().filter(|&aid| aid != Aid::Redo || self.live.series.can_redo());
                let mut choices = vec![(Intent::Pause, "resume")];
                choices.extend(aids.map(|aid| (aid.intent(), words::command(Command::Aid(aid)))));
                choices.push((Intent::Restart, "restart"));
                // Only those who practise are offered a fumen, though its key works for all.
                let is_listed = |&(intent, _): &(Intent, &str)| {
                    intent != Intent::CopyFumen || self.plan.mode.practice.undo
                };
                choices.extend(self.extras(cx).into_iter().filter(is_listed));
                choices
            }
            State::Ended { .. } if self.may_undo_loss => {
                vec![(Intent::Start, "finish"), (Intent::Undo, "undo")]
            }
            State::Ended { until, .. } if self.record.is_none() && cx.now >= until => {
                vec![(Intent::Start, "next round")]
            }
            _ => return Vec::new(),
        };
        choices.push((Intent::Back, if self.is_warm_up { "back" } else { "menu" }));
        choices
    }

    /// What works whenever play stands still, though only a pause lists it.
    pub(super) fn extras(&self, cx: &Context) -> Vec<(Intent, &'static str)> {
        let mode = &self.plan.mode;
        // A position that the pause hides must not be given away.
        let fits_fumen = mode.rules.well.width as usize == fumen::WIDTH
            && !mode.hides_stack()
            && !mode.is_timed();
        let all = [
            (fits_fumen, Intent::CopyFumen, "copy the position"),
            (true, Intent::Settings, "settings"),
            (
                cx.host.can.play_sound,
                Intent::Mute,
                if cx.settings.mute { "unmute" } else { "mute" },
            ),
            (cx.host.can.share_links, Intent::CopyLink, "copy a link"),
        ];
        all.into_iter()
            .filter(|&(offered, ..)| offered)
            .map(|(_, intent, does)| (intent, does))
            .collect()
    }

    pub(super) fn dialog(&self, cx: &Context, keys: &Keymap) -> Option<Dialog> {
        let hint = |(intent, does): (Intent, &str)| keys.hint(intent, &title(does));
        let mut choices: Vec<Hint> = self.choices(cx).into_iter().map(hint).collect();
        let selected = self.cursor.0.min(choices.len().checked_sub(1)?);
        let confirm = keys.label(Intent::Confirm);
        let is_alone = self.plan.mode.people() <= 1;
        if selected == 0
            && is_alone
            && self.plan.mode.start == Start::Countdown
            && !confirm.is_empty()
        {
            choices[0].prompts[0].label = confirm;
        }

        let series = &self.live.series;
        let (title, text) = match self.state {
            State::Waiting => ("READY".into(), String::new()),
            State::Paused { .. } if self.restart.is_asking(cx.now) => {
                ("PAUSED".into(), "Again to restart".into())
            }
            State::Paused { .. } => ("PAUSED".into(), String::new()),
            _ if self.may_undo_loss => ("GAME OVER".into(), String::new()),
            _ => {
                let mut players = (0..self.plan.mode.players()).map(Player);
                let title =
                    match players.find(|player| series.game.outcome(player.0) == Outcome::Won) {
                        Some(winner) => {
                            let name = sides::name(&self.plan.mode, winner).to_uppercase();
                            let is_you = self.plan.mode.rules.players.team_of(winner.0).is_none()
                                && is_alone
                                && self.plan.mode.computer(winner.0).is_none();
                            format!("{name} {} THE ROUND", if is_you { "TAKE" } else { "TAKES" })
                        }
                        None => "A DRAW".into(),
                    };
                (title, sides::score(series))
            }
        };
        let is_banner = self.state.is_paused() && self.scene(cx).look() == Look::Text && is_alone;
        Some(Dialog { title, text, choices, selected, is_banner })
    }
}
