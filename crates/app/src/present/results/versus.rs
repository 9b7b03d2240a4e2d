//! The result of a game of versus: who won, and how each of those who matter played.

use fourfall_engine::{Ending, Failure};
use fourfall_modes::MOST_PEOPLE;
use fourfall_play::Player;
use fourfall_view::{Block, Stat, Tone};

use super::Results;
use crate::present::format::{counted, ordinal};
use crate::present::{figures, sides, usual, words};
use fourfall_store::settings::Figure;

impl Results<'_> {
    /// The well that the result shows: where it goes by places the first person's or, with nobody
    /// here, the winner's; and otherwise the last to end.
    pub fn shown_well(&self) -> usize {
        if self.mode.rules.players.are_racing() || self.is_told_by_place() {
            return self.mode.seats_of_people().next().unwrap_or(self.series.ranking()[0].0);
        }
        let wells = self.series.game.wells().iter().enumerate();
        wells.max_by_key(|(_, well)| well.ended_at()).map_or(0, |(index, _)| index)
    }

    fn is_crowd(&self) -> bool {
        self.mode.players() > MOST_PEOPLE
    }

    /// A tally of rounds tells one person, or a spectator, little about several opponents.
    fn is_told_by_place(&self) -> bool {
        let mode = self.mode;
        self.is_crowd() || mode.people() <= 1 && sides::all(mode).count() > 2
    }

    /// The place of the well that is shown, with `label`. A place alone reads as the reader's own, so
    /// it is large only for a lone player. Anyone else sees whose it is.
    pub(super) fn place_hero(&self, label: String) -> Stat {
        let player = Player(self.shown_well());
        let (place, name) = (ordinal(self.series.place(player)), words::seat(self.mode, player));
        match self.mode.people() {
            0 if self.series.champion().is_none() => Stat::new("", "Draw"),
            0 => Stat::new(label, sides::name(self.mode, player)),
            1 => Stat::new(label, place),
            _ => Stat::new(format!("{label}, {name}"), place),
        }
    }

    /// Everyone's place, best first, each with what `feat` says of them.
    pub(super) fn places(&self, feat: impl Fn(Player) -> String) -> Block {
        let places = self.series.places();
        let row = |player: Player| {
            let place = ordinal(places[player.0]);
            let label = format!("{place} {}", words::seat(self.mode, player));
            Stat::new(label, feat(player)).toned(self.tone(player))
        };
        Block::Table(self.series.ranking().into_iter().map(row).collect())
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
        let reason = self.reason(shown);
        let has_given_up = series.game.wells()[shown].failure() == Some(Failure::Resigned);
        let is_unplayed = series.game.seats().all(|seat| seat.pieces() == 0);
        let forfeit = if is_unplayed { ", which forfeits the rounds not played" } else { "" };
        let (hero, text) = match self.is_told_by_place() {
            true if mode.people() == 0 => (
                self.place_hero(format!("1st of {}", mode.players())),
                if series.round > 0 { format!("{rounds}.") } else { String::new() },
            ),
            true => (
                self.place_hero(format!("of {}", mode.players())),
                if series.round > 0 { format!("{rounds}. {reason}") } else { reason },
            ),
            false if mode.is_online() && has_given_up => (
                Stat::new("Rounds", sides::score(series)),
                match mode.is_here(shown) {
                    true => format!("{name} gave up{forfeit}."),
                    false => format!("{name} gave up or left{forfeit}."),
                },
            ),
            false => (
                Stat::new("Rounds", sides::score(series)),
                match series.game.wells()[shown].ending() {
                    Some(Ending::Goal) => format!("{name} reached the goal."),
                    Some(Ending::TimeUp) => "Time is up, and the highest score wins.".into(),
                    _ => format!("{name} lost the last round. {reason}"),
                },
            ),
        };

        // A crowd has too many to give the rounds of any but the people here, and the winner.
        let matters = |&player: &Player| {
            !self.is_crowd() || mode.is_here(player.0) || series.champion() == Some(player)
        };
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
        if mode.players() == 2 {
            let players = [mode.own_seat(), 1 - mode.own_seat()].map(Player);
            blocks.push(Block::Table(players.iter().flat_map(|&own| self.rates(own)).collect()));
        } else if self.is_crowd() && (mode.is_online() || mode.people() == 0) {
            blocks.push(self.places(|player| self.rate(player, Figure::Apm).unwrap_or_default()));
        } else {
            let players = series.ranking().into_iter().filter(matters);
            blocks.extend(players.map(|player| self.summary(player)));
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

    /// With its label, such as `1.50 PPS`.
    fn rate(&self, player: Player, figure: Figure) -> Option<String> {
        let rates = self.stats.rates(player, self.series.time());
        Some(format!("{} {}", figures::rate(figure, &rates)?, figures::label(figure)))
    }

    /// One of more than two players, in a line.
    fn summary(&self, player: Player) -> Block {
        let rate = |figure| self.rate(player, figure);
        let mut parts = vec![counted(sides::wins(self.series, player) as usize, "round")];
        parts.extend([Figure::Pps, Figure::Apm, Figure::Vs].into_iter().filter_map(rate));
        let name = words::seat(self.mode, player);
        let place = ordinal(self.series.place(player));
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
            None => match self.mode.online.get(player.0) {
                Some(seat) if seat.is_computer => format!("{}, a computer", seat.name),
                _ => words::seat(self.mode, player),
            },
        };
        let rate = |(figure, label)| Some(Stat::new(label, figures::rate(figure, &rates)?));
        [Stat::new(name, ""), Stat::new("Rows sent", self.stats.players[player.0].sent)]
            .into_iter()
            .chain(FIGURES.into_iter().filter_map(rate))
            .map(|stat| stat.toned(self.tone(player)))
            .collect()
    }
}
