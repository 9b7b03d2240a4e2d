//! What can be done in a local game, and its dialog: before it starts, in a pause, and between rounds.

use fourfall_engine::{Micros, Outcome};
use fourfall_input::Aid;
use fourfall_modes::{Start, fumen};
use fourfall_play::Player;
use fourfall_view::Intent;
use fourfall_words::msg;

use super::{LocalGame, State};
use crate::present::sides;
use crate::screen::Data;
use crate::screen::game::{Action, Dialog, KeysGoTo, action, aiming};

/// When one of several people pauses, the others take about this long to stop playing. Until then
/// their arrows and Enter must not steer the dialog.
const REACTION: Micros = Micros::from_ms(600);

impl LocalGame {
    pub(super) fn keys_go_to(&self, data: &Data) -> KeysGoTo {
        let is_shared = self.people.len() > 1;
        match self.state {
            State::Running(_) | State::Countdown { .. } => KeysGoTo::Wells,
            // Its dialog comes at once, but takes no notice of keys that are still being hammered.
            State::Ended { until, .. } if self.may_undo_loss && data.now < until => {
                KeysGoTo::Dialog(&[])
            }
            State::Ended { until, .. } if self.trial.is_some() && data.now >= until => {
                KeysGoTo::DIALOG
            }
            State::Ended { until, .. }
                if data.now < until || self.recording.has_begun() || self.is_warm_up =>
            {
                KeysGoTo::Wells
            }
            State::Paused { since } if is_shared && data.now < since + REACTION => {
                KeysGoTo::Dialog(&[])
            }
            State::Waiting | State::Ended { .. } if is_shared => KeysGoTo::Dialog(&[]),
            State::Ended { .. } => KeysGoTo::Dialog(&[Intent::Up, Intent::Down]),
            State::Waiting | State::Paused { .. } => KeysGoTo::DIALOG,
        }
    }

    pub(super) fn own_shortcuts(&self, data: &Data) -> Vec<Action> {
        let (is_recorded, mut actions) = (self.recording.has_begun(), Vec::new());
        let starts_anew = self.plan.mode.start == Start::Key && is_recorded;
        if !matches!(self.state, State::Ended { .. }) || starts_anew {
            actions.push(Action::Pause);
        }
        // Among several players' keys, a restart is too easy to hit.
        if self.people.len() <= 1 || self.state.is_paused() {
            actions.push(Action::Restart);
        }
        // Backspace leaves any paused game, even one in which it also undoes.
        if self.state.is_paused() {
            actions.push(Action::Leave);
        }
        actions.extend(self.aids().filter(|_| !is_recorded).map(Action::of_aid));
        if self.keys_go_to(data) == KeysGoTo::Wells {
            actions.extend(aiming::actions(&self.live.series.game, &self.people));
        } else {
            actions.extend(self.extras(data).into_iter().map(|(action, _)| action));
        }
        actions
    }

    /// What works whenever play stands still, though only a pause lists it.
    fn extras(&self, data: &Data) -> Vec<(Action, String)> {
        let mode = &self.plan.mode;
        // A position that the pause hides must not be given away.
        let fits_fumen = mode.rules.well.width as usize == fumen::WIDTH
            && !mode.hides_stack()
            && !mode.is_timed();
        let copy = (Action::CopyPosition, msg!("game-copy-position"));
        let link = (Action::CopyLink, msg!("game-copy-link"));
        let all = [
            fits_fumen.then_some(copy),
            Some((Action::Settings, msg!("game-settings"))),
            action::mute(data),
            (data.host.can.share_links && self.trial.is_none()).then_some(link),
        ];
        all.into_iter().flatten().collect()
    }

    fn pause_choices(&self, data: &Data) -> Vec<(Action, String)> {
        let mut choices = vec![(Action::Pause, msg!("game-resume"))];
        choices.extend(self.aids().filter_map(|aid| match aid {
            Aid::Undo => Some((Action::Undo, msg!("game-undo"))),
            Aid::Redo if !self.live.series.can_redo() => None,
            Aid::Redo => Some((Action::Redo, msg!("game-redo"))),
            Aid::Hint => Some((Action::Hint, msg!("game-hint"))),
        }));
        choices.push((Action::Restart, msg!("game-restart")));
        // Only those who practise are offered a fumen, though its key works for all.
        let is_listed = |(action, _): &(Action, String)| {
            *action != Action::CopyPosition || self.plan.mode.practice.undo
        };
        choices.extend(self.extras(data).into_iter().filter(is_listed));
        choices
    }

    fn round_verdict(&self) -> String {
        let (mode, game) = (&self.plan.mode, &self.live.series.game);
        let Some(winner) = (0..mode.players()).find(|&seat| game.outcome(seat) == Outcome::Won)
        else {
            return msg!("game-round-drawn");
        };
        let is_alone = mode.rules.players.team_of(winner).is_none() && self.people.len() <= 1;
        if is_alone && mode.computer(winner).is_none() {
            return msg!("game-round-yours");
        }
        let name = sides::name(mode, Player(winner)).to_uppercase();
        msg!("game-round-theirs", name = name)
    }

    pub(super) fn own_dialog(&self, data: &Data) -> Dialog {
        let (title, about, mut choices) = match self.state {
            State::Waiting => (msg!("game-ready"), None, vec![(Action::GoOn, msg!("game-start"))]),
            State::Paused { .. } => (msg!("game-paused"), None, self.pause_choices(data)),
            _ if self.trial.is_some() => {
                let title = if self.plan.mode.rules.players.versus {
                    self.round_verdict()
                } else {
                    msg!("banner-game-over")
                };
                (title, None, vec![(Action::Restart, msg!("game-try-again"))])
            }
            _ if self.may_undo_loss => {
                let finish = (Action::GoOn, msg!("game-finish"));
                let choices = vec![finish, (Action::Undo, msg!("game-undo"))];
                (msg!("banner-game-over"), None, choices)
            }
            _ => {
                let next = (Action::GoOn, msg!("game-next-round"));
                (self.round_verdict(), Some(sides::score(&self.live.series)), vec![next])
            }
        };
        let leave = if self.is_warm_up { msg!("back") } else { msg!("game-menu") };
        choices.push((Action::Leave, leave));
        Dialog { title, about, cause: self.live.forfeit_told(), choices }
    }
}
