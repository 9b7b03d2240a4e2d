//! A copied duel with only its placements. Its keys and every row of its falls would make a link far longer.

use std::sync::Arc;

use fourfall_engine::{Action, Copied, EventKind, Game, Input, Micros, Move, Piece, Spin};

use crate::replay::Replay;
use crate::roster::Player;
use crate::series::Series;
use crate::timeline::{LogEntry, Timeline};

struct Abridger {
    series: Series,
    timeline: Timeline,
    /// By player: what has been done since their last lock.
    routes: Vec<Vec<Move>>,
}

/// Every piece locks when and where it did, but makes all its moves at that instant. Any other game
/// stays as it is.
pub fn abridged(replay: Replay) -> Replay {
    let players = replay.header.mode.players();
    if !replay.header.mode.is_copied() || players == 1 {
        return replay;
    }
    let mut abridger = Abridger {
        series: Series::new(Arc::clone(&replay.header)),
        timeline: Timeline::default(),
        routes: vec![Vec::new(); players],
    };
    for (at, entry) in replay.timeline.entries() {
        abridger.hear(at, entry);
    }
    abridger.end_round(replay.end);
    abridger.series.advance(replay.end, &mut ());
    Replay { timeline: abridger.timeline, result: abridger.series.summary(), ..replay }
}

impl Abridger {
    fn hear(&mut self, at: Micros, entry: LogEntry) {
        let LogEntry::Act { player, action } = entry else {
            self.end_round(at);
            return self.record(at, entry);
        };
        let Some(route) = self.routes.get_mut(player.0) else { return };
        match action {
            Action::Press(_) => {}
            Action::Copy(Copied::Fall) => route.push(Move::Down),
            Action::Copy(Copied::Move(Move::Hold)) => *route = vec![Move::Hold],
            Action::Copy(Copied::Move(Move::Drop)) => {
                let route = shortest(&self.series.game, player, std::mem::take(route));
                self.make(at, player, route.into_iter().chain([Move::Drop]));
            }
            Action::Copy(Copied::Move(step)) => route.push(step),
            _ => self.record(at, entry),
        }
    }

    /// It may have been a hold that ended it.
    fn end_round(&mut self, at: Micros) {
        for player in (0..self.routes.len()).map(Player) {
            let route = std::mem::take(&mut self.routes[player.0]);
            self.make(at, player, route.into_iter().filter(|&step| step == Move::Hold));
        }
    }

    fn make(&mut self, at: Micros, player: Player, route: impl Iterator<Item = Move>) {
        for step in route {
            self.record(at, LogEntry::Act { player, action: Action::Copy(Copied::Move(step)) });
        }
    }

    fn record(&mut self, at: Micros, entry: LogEntry) {
        self.timeline.push(at, entry);
        self.series.step(at, entry, &mut ());
    }
}

/// `route` with no falls, or with each of them made in one move, if the piece then locks as it did.
fn shortest(game: &Game, player: Player, route: Vec<Move>) -> Vec<Move> {
    let mut sonic =
        Vec::from_iter(route.iter().map(|&own| if own == Move::Down { Move::Sonic } else { own }));
    sonic.dedup_by(|one, other| [*one, *other] == [Move::Sonic; 2]);
    let level = Vec::from_iter(sonic.iter().copied().filter(|&own| own != Move::Sonic));
    let wanted = lock_after(game, player, &route);
    [level, sonic].into_iter().find(|own| lock_after(game, player, own) == wanted).unwrap_or(route)
}

fn lock_after(game: &Game, player: Player, route: &[Move]) -> Option<(Piece, Spin)> {
    let mut game = game.clone();
    let mut events = route.iter().chain(&[Move::Drop]).flat_map(|&step| {
        game.apply(Input::new(game.now(), player.0, Action::Copy(Copied::Move(step))))
    });
    events.find_map(|event| match event.kind {
        EventKind::Locked(lock) => Some((lock.piece, lock.spin)),
        _ => None,
    })
}
