//! The wells of versus or a race, each played as far as its own log goes, and the attacks among them.

use fourfall_engine::{Action, Delivery, Event, EventKind, Game, Micros};
use fourfall_play::{LogEntry, Player, Series};

use crate::room::log::{Attack, Log};
use crate::timing::DONE;

pub struct Wells {
    each: Vec<Series>,
    /// All of them side by side, for choosing targets.
    field: Game,
}

impl Wells {
    /// `None` if the game has only one.
    pub fn of(series: &Series) -> Option<Self> {
        let each: Vec<Series> =
            (0..series.game.wells().len()).map(|well| series.only(well)).collect();
        (each.len() > 1).then(|| Self { each, field: series.game.clone() })
    }

    /// Plays the well of `seat` up to `at`, and then any `action`. Its attacks go into `logs` as
    /// sent `now`.
    pub fn play(
        &mut self,
        seat: usize,
        at: Micros,
        action: Option<Action>,
        logs: &mut [Log],
        now: Micros,
    ) {
        let mut attacks = Vec::new();
        let mut note = |event: &Event| {
            if let EventKind::Sent { rows, .. } = event.kind {
                attacks.push((event.at, rows));
            }
        };
        let well = &mut self.each[seat];
        match action {
            Some(action) => {
                well.step(at, LogEntry::Act { player: Player(seat), action }, &mut note)
            }
            None => well.advance(at, &mut note),
        }
        if well.game.is_over() {
            logs[seat].reached = DONE;
        }
        for clear in attacks.chunk_by(|(one, _), (other, _)| one == other) {
            let mut target = None;
            for &(_, rows) in clear {
                let cancels = self.field.rules().attack.cancels;
                let rows = if cancels { logs[seat].cross(rows) } else { rows };
                if rows == 0 {
                    continue;
                }
                target = self.aim(seat, target);
                if let Some(target) = target {
                    let id = logs[target].attacks.len() as u32 + 1;
                    let delivery = Delivery::new(id, seat, rows, self.field.wells()[target].sent());
                    logs[target].attacks.push(Attack { delivery, sent: now, uncrossed: rows });
                }
            }
        }
    }

    /// Who gets an attack. A clear's later attacks follow its first, to the target that it `chose`.
    fn aim(&mut self, sender: usize, chose: Option<usize>) -> Option<usize> {
        for well in &self.each {
            self.field.adopt(&well.game);
        }
        let Some(target) = chose else { return self.field.take_target(sender) };
        // Clients note every attack that they see, and their random draws must keep in step.
        self.field.note_target(sender, target);
        Some(target)
    }
}
