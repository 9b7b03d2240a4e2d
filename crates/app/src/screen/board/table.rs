//! The round's figures, for the followed player and any opponent, and what they say of who won it.

use fourfall_bot::coach::Grade;
use fourfall_play::{Player, Rates, Review};
use fourfall_store::settings::Figure;
use fourfall_ui::{Node, When, item, lines, panel, small, strong, table};
use fourfall_view::Tone;
use fourfall_words::msg;

use super::Board;
use crate::present::format::shortened;
use crate::present::{coach, figures, sides};

/// The least ratio between two players' figures that is an edge. Accuracy counts by what each fell short of 100.
const EDGE: f64 = 1.1;

impl Board {
    fn rates(&self, review: &Review, player: Player) -> Rates {
        let (judged, round) = (review.judged(self.round(), player), &self.rounds()[self.round()]);
        let attack = judged.iter().map(|own| u64::from(own.played.attack)).sum();
        Rates::of(judged.len() as u64, 0, attack, round.end - round.start)
    }

    /// With `is_brief`, it leaves out the counts of blunders and mistakes.
    pub(super) fn table(&self, review: &Review, is_brief: bool) -> Node {
        let shown = if is_brief { 1 } else { 3 };
        let (round, attacks) = (self.round(), self.mode().rules.players.attack_each_other());
        if !self.mode().is_true_round(round) {
            return lines([]);
        }
        let rates = [Figure::Pps].into_iter().chain(attacks.then_some(Figure::App));
        let line = |player: Player| {
            let count = |grade| {
                review
                    .judged(round, player)
                    .iter()
                    .filter(|own| own.grade() == Some(grade))
                    .count()
                    .to_string()
            };
            let rate = |figure| {
                let Rates { pps, app, .. } = self.rates(review, player);
                figures::digits(figure, if figure == Figure::Pps { pps } else { app })
            };
            let values = [
                coach::accuracy(review.accuracy(Some(round), player)),
                count(Grade::Blunder),
                count(Grade::Mistake),
            ];
            let cell = |value| {
                strong(if review.is_judged(round, player) { value } else { "…".into() })
                    .right()
                    .grow(1)
            };
            let name = small(shortened(&self.name(player), 10))
                .tone(Tone::Own(sides::colour(self.mode(), player)));
            item([name.grow(1)])
                .children(values.into_iter().take(shown).chain(rates.clone().map(rate)).map(cell))
        };
        let names = [
            String::new(),
            msg!("analysis-accuracy"),
            msg!("analysis-blunders"),
            msg!("analysis-mistakes"),
        ];
        let head = item(
            names
                .into_iter()
                .take(1 + shown)
                .chain(rates.clone().map(figures::label))
                .map(|own| small(own).right().grow(1)),
        );
        let rows = table([head, line(self.player)]).children(self.opponent().map(line));
        panel([lines([rows]).children(self.edge(review).map(|own| own.only(When::Pixels)))])
    }

    /// In what the winner of a duel's round did most better.
    pub(super) fn edge(&self, review: &Review) -> Option<Node> {
        let (round, other) = (self.round(), self.opponent()?);
        let &[winner] = &self.rounds()[round].winners[..] else { return None };
        let both = [winner, if winner == other { self.player } else { other }];
        let [won, lost] = both.map(|own| self.rates(review, own));
        let [won_short, lost_short] =
            both.map(|own| Some(100.0 - f64::from(review.accuracy(Some(round), own)?)));
        let ratios = [
            ("speed", won.pps / lost.pps),
            ("attack", won.app / lost.app),
            // What falls short of 100 swings far more widely than the others do.
            ("accuracy", (lost_short? / won_short?).sqrt()),
        ];
        let best = ratios
            .into_iter()
            .filter(|&(_, ratio)| ratio >= EDGE)
            .max_by(|one, other| one.1.total_cmp(&other.1));
        // Its line is there from the start, so that nothing moves when it is known.
        Some(small(match both.into_iter().all(|own| review.is_judged(round, own)) {
            true => msg!(
                "analysis-edge",
                name = self.name(winner),
                edge = best.map_or("none", |own| own.0)
            ),
            false => "…".into(),
        }))
    }
}
