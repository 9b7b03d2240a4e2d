//! The result of a game of versus: who won, and how each of those who matter played.

use std::cmp::Reverse;

use fourfall_engine::Failure;
use fourfall_modes::MOST_PEOPLE;
use fourfall_play::Player;
use fourfall_view::{Block, Stat, Tone};

use super::Results;
use crate::persist::settings::Figure;
use crate::present::format::{counted, ordinal};
use crate::present::{figures, goals, sides, usual, words};

impl Results<'_> {
    /// The well that the result shows: in a crowd the first person's, and otherwise the last to end.
    pub fn shown_well(&self) -> usize {
        let wells = self.series.game.wells().iter().enumerate();
        let last = wells.max_by_key(|(_, well)| well.ended_at()).map_or(0, |(index, _)| index);
        self.mode
            .seats_of_people()
            .next()
            .filter(|_| self.is_told_by_place() || self.mode.rules.players.are_racing())
            .unwrap_or(last)
    }

    fn is_crowd(&self) -> bool {
        self.mode.players() > MOST_PEOPLE
    }

    /// A tally of rounds tells one person among several opponents little.
    fn is_told_by_place(&self) -> bool {
        let mode = self.mode;
        self.is_crowd() || mode.people() == 1 && sides::all(mode).count() > 2
    }

    /// From 1, by rounds won and then by the last round.
    fn place(&self, player: Player) -> usize {
        let merit =
            |own| (Reverse(sides::wins(self.series, own)), sides::place(&self.series.game, own));
        1 + (0..self.mode.players()).filter(|&other| merit(Player(other)) < merit(player)).count()
    }

    pub(super) fn tone(&self, player: Player) -> Tone {
        Tone::Own(sides::colour(self.mode, player))
    }

    pub(super) fn versus(&self) -> Vec<Block> {
        let (series, mode) = (self.series, self.mode);
        let (shown, rounds) = (self.shown_well(), counted(series.round as usize + 1, "round"));
        let is_alone = mode.people() == 1 && mode.is_here(mode.own_seat());
        let name = match is_alone && mode.is_here(shown) {
            true => "You".into(),
            false => words::seat(mode, Player(shown)),
        };
        let reason = goals::explain(&series.game.wells()[shown], &mode.rules);
        let place = ordinal(self.place(Player(shown)));
        let has_given_up = series.game.wells()[shown].failure() == Some(Failure::Resigned);
        let (hero, text) = match self.is_told_by_place() {
            true => (
                Stat::new(format!("of {}", mode.players()), place),
                if series.round > 0 { format!("{rounds}. {reason}") } else { reason },
            ),
            false if mode.is_online() && has_given_up => (
                Stat::new("Rounds", sides::score(series)),
                match mode.is_here(shown) {
                    true => format!("{name} gave up."),
                    false => format!("{name} gave up, or left."),
                },
            ),
            false => (
                Stat::new("Rounds", sides::score(series)),
                format!("{name} lost the last round. {reason}"),
            ),
        };

        // A crowd's result is about the people in it, and the winner.
        let matters = |&player: &Player| {
            !self.is_crowd() || mode.is_here(player.0) || series.champion() == Some(player)
        };
        let players = (0..mode.players()).map(Player).filter(matters);
        let has_few_sides = sides::all(mode).count() <= MOST_PEOPLE;
        let wins = sides::all(mode).filter(|side| has_few_sides || matters(side)).map(|side| {
            let label = format!("{}: rounds", sides::name(mode, side));
            Stat::new(label, sides::wins(series, side)).toned(self.tone(side))
        });
        let headline =
            if is_alone { usual::rates(self.record, self.usual) } else { wins.collect() };
        let mut blocks = vec![
            self.winner(),
            Block::Hero(hero),
            Block::Text(text.trim_end().into(), Tone::Dim),
            Block::Figures(headline),
        ];
        let mut players: Vec<Player> = players.collect();
        if mode.players() == 2 {
            players.sort_by_key(|player| player.0 != mode.own_seat());
            blocks.push(Block::Table(players.iter().flat_map(|&own| self.rates(own)).collect()));
        } else {
            players.sort_by_key(|&own| self.place(own));
            blocks.extend(players.into_iter().map(|player| self.summary(player)));
        }
        blocks.extend(self.plot().filter(|_| is_alone).map(Block::Plot));
        blocks
    }

    pub(super) fn winner(&self) -> Block {
        let (mode, Some(player)) = (self.mode, self.series.champion()) else {
            return Block::Heading("A draw".into(), Tone::Plain);
        };
        // Once every person is out, the computers give up, so among several none has really won.
        let is_conceded = mode.people() > 0 && !mode.is_online() && sides::all(mode).count() > 2;
        if is_conceded
            && !mode.seats_of_people().any(|own| mode.rules.players.are_allies(own, player.0))
        {
            return Block::Heading("Out".into(), Tone::Plain);
        }
        let name = match (mode.rules.players.team_of(player.0), mode.computer(player.0)) {
            (None, None) if mode.people() == 1 && mode.is_here(player.0) => {
                return Block::Heading("You win".into(), self.tone(player));
            }
            (None, None) if !mode.is_online() => format!("Player {}", player.number()),
            (None, Some(_)) if mode.players() == 2 => "The computer".into(),
            _ => sides::name(mode, player),
        };
        Block::Heading(format!("{name} wins"), self.tone(player))
    }

    /// One of more than two players, in a line.
    fn summary(&self, player: Player) -> Block {
        let rates = self.stats.rates(player, self.series.time());
        let rate =
            |figure| Some(format!("{} {}", figures::rate(figure, &rates)?, figures::label(figure)));
        let mut parts = vec![counted(sides::wins(self.series, player) as usize, "round")];
        parts.extend([Figure::Pps, Figure::Apm, Figure::Vs].into_iter().filter_map(rate));
        let name = words::seat(self.mode, player);
        let place = ordinal(self.place(player));
        Block::Text(format!("{place} {name}: {}", parts.join(", ")), self.tone(player))
    }

    /// One of two players, as a column of a table with their name at its head.
    fn rates(&self, player: Player) -> Vec<Stat> {
        const FIGURES: [(Figure, &str); 5] = [
            (Figure::Apm, "Attack a minute"),
            (Figure::App, "Attack a piece"),
            (Figure::Pps, "Pieces a second"),
            (Figure::Kpp, "Keys a piece"),
            (Figure::Vs, "VS score"),
        ];
        let rates = self.stats.rates(player, self.series.time());
        let name = match self.mode.computer(player.0) {
            Some(level) => format!("Computer, {}", fourfall_bot::LEVELS[level].name),
            None => words::seat(self.mode, player),
        };
        let rate = |(figure, label)| Some(Stat::new(label, figures::rate(figure, &rates)?));
        [Stat::new(name, ""), Stat::new("Rows sent", self.stats.players[player.0].attack)]
            .into_iter()
            .chain(FIGURES.into_iter().filter_map(rate))
            .map(|stat| stat.toned(self.tone(player)))
            .collect()
    }
}
