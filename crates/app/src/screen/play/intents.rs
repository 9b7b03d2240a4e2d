//! What the player can do in a game: while it runs, and while it stands still.

use fourfall_engine::{Action, Aim, Button, Micros};
use fourfall_modes::Start;
use fourfall_play::{LogEntry, Player};
use fourfall_view::{Device, Intent};

use super::Playing;
use super::state::{LINGER, State};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::route::{Nav, Route};
use crate::screen::{aiming, fumen, sharing};
use fourfall_input::{Aid, ButtonEvent, Listening, Profile, Stroke};

/// When one of several people pauses, the others take about this long to stop playing. Until then
/// their arrows and Enter must not steer the dialog.
const REACTION: Micros = Micros::from_ms(600);

impl Playing {
    pub(super) fn listen(&self, cx: &Context) -> Listening {
        let profiles = self.plan.profiles();
        let alone = profiles.len() <= 1;
        let mut intents = Vec::new();
        if !matches!(self.state, State::Ended { .. })
            || self.plan.mode.start == Start::Key && self.record.is_some()
        {
            intents.push(Intent::Pause);
        }
        // Among several players' keys, a restart is too easy to hit.
        if alone || self.state.is_paused() {
            intents.push(Intent::Restart);
        }
        // Backspace leaves any paused game, even one in which it also undoes.
        if self.state.is_paused() {
            intents.push(Intent::Back);
        }
        intents.extend(self.aids().filter(|_| self.record.is_none()).map(Aid::intent));
        if self.state.takes_buttons() || self.state.is_lingering(cx.now) {
            intents.extend(aiming::intents(&self.live.series.game, &self.plan.people()));
            return Listening::in_play(intents, profiles, &self.plan.mode.rules);
        }

        intents.extend([Intent::Up, Intent::Down, Intent::Confirm]);
        intents.extend(self.choices(cx).into_iter().map(|(intent, _)| intent));
        intents.extend(self.extras(cx).into_iter().map(|(intent, _)| intent));
        let always = match self.state {
            State::Paused { since } if !alone && cx.now < since + REACTION => Vec::new(),
            State::Waiting | State::Ended { .. } if !alone => Vec::new(),
            State::Ended { .. } => vec![Intent::Up, Intent::Down],
            _ => vec![Intent::Up, Intent::Down, Intent::Confirm],
        };
        Listening { intents, stopped: profiles, always, ..Listening::default() }
    }

    pub(super) fn act_on(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        self.catch_up(cx);
        if !self.listen(cx).intents.contains(&intent) {
            return Nav::Stay;
        }
        let choices = self.choices(cx);
        let intent = match choices.get(self.cursor.0) {
            Some(&(chosen, _)) if intent == Intent::Confirm => chosen,
            _ => intent,
        };
        match (intent, self.state) {
            (Intent::Pause, State::Running { .. } | State::Countdown { .. }) => self.pause(cx),
            (Intent::Pause, State::Ended { .. }) | (Intent::Restart, _) => self.restart(cx),
            (Intent::Pause, _) => self.resume(cx),
            (Intent::Start, _) if self.live.series.is_over() => self.may_undo_loss = false,
            (Intent::Start, _) => {
                self.live.mark(LogEntry::NextRound);
                self.held.clear();
                (self.state, self.cursor) = (State::countdown(cx), Cursor(0));
            }
            (Intent::Undo, _) => self.aid(Aid::Undo, cx),
            (Intent::Redo, _) => self.aid(Aid::Redo, cx),
            (Intent::Hint, _) => self.aid(Aid::Hint, cx),
            (Intent::NextTarget(keys), _) => self.aim(Profile::ALL[keys], None, cx),
            (Intent::Target(target), _) => self.aim(Profile::Solo, Some(target), cx),
            (Intent::Back, _) => return Nav::Back,
            (Intent::Mute, _) => cx.change_settings(|settings| settings.mute = !settings.mute),
            (Intent::CopyLink, _) => sharing::copy_link(&self.live.series.header, cx),
            (Intent::CopyFumen, _) => {
                let player = self.live.roster().locals().next().unwrap_or(Player::FIRST);
                return fumen::copy(&self.live.series.game, player, cx);
            }
            (Intent::Settings, _) => return Nav::Push(Route::Settings),
            _ => _ = self.cursor.steer(intent, choices.len()),
        }
        Nav::Stay
    }

    /// With no `target`, the next choice after the present one.
    fn aim(&mut self, profile: Profile, target: Option<usize>, cx: &Context) {
        let person = self.plan.people().into_iter().find(|&(_, own)| own == profile);
        if let Some((player, _)) = person.filter(|_| self.state.is_running()) {
            let aim =
                target.map_or_else(|| aiming::next(&self.live.series.game, player), Aim::Player);
            self.live.act(self.clock(cx), player, Action::Aim(aim));
        }
    }

    pub(super) fn press(&mut self, mut event: ButtonEvent, cx: &Context) {
        self.catch_up(cx);
        match &mut self.state {
            // While hard drop is still being hammered, its player has not noticed the end.
            State::Ended { until, .. }
                if (event.button == Button::Hard || cx.device == Device::Touch)
                    && matches!(event.stroke, Stroke::Down | Stroke::Tap) =>
            {
                *until = cx.now + LINGER;
            }
            // A key held since before this screen shows itself only by repeating.
            State::Countdown { .. } if event.stroke == Stroke::Repeat => {
                event.stroke = Stroke::Down
            }
            _ => {}
        }
        let actions = self.held.actions(event);
        let seat = self.live.roster().locals().nth(event.profile.index().saturating_sub(1));
        if let Some(player) = seat.filter(|_| self.state.is_running()) {
            for action in actions {
                self.live.act(self.clock(cx), player, action);
            }
        }
    }
}
