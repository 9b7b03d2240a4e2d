//! What the result screen says of a finished game.

mod race;
mod versus;

use fourfall_engine::Failure;
use fourfall_engine::{Micros, Spin};
use fourfall_modes::{Mode, Rank};
use fourfall_play::{Player, PlayerStats, Series, Stats, check_review};
use fourfall_view::{Block, Plot, Stat, Tone};

use super::decor::rgb;
use super::format::{counted, gap, stopwatch, thousands};
use super::{figures, goals, plots, usual, words};
use fourfall_store::records::{Average, Record, Sample};
use fourfall_store::settings::Figure;

/// A race is timed every this many rows.
const SPLIT_ROWS: usize = 10;

const MOST_SPLITS: usize = 4;
/// The chart has this many of the latest games.
const PLOTTED: usize = 20;

/// A finished game, and the best from before it.
pub struct Results<'a> {
    pub mode: &'a Mode,
    pub series: &'a Series,
    pub stats: &'a Stats,
    pub record: &'a Record<'static>,
    pub best: Option<&'a Record<'static>>,
    pub best_rows: &'a [Micros],
    pub usual: &'a Average,
    /// Every game of its kind, with this one last.
    pub games: &'a [Sample],
    /// How it differed from the standard game, in words.
    pub variant: String,
    /// Online, its host or its server ended it.
    pub was_stopped: bool,
}

impl Results<'_> {
    pub fn blocks(&self) -> Vec<Block> {
        match &self.mode.rules.players {
            players if players.are_racing() => self.race(),
            players if players.versus => self.versus(),
            _ => self.one_well(),
        }
    }

    /// Why that well ended.
    fn reason(&self, well: usize) -> String {
        let well = &self.series.game.wells()[well];
        match well.failure() {
            Some(Failure::Resigned) if self.was_stopped => "The match was stopped.".into(),
            _ => goals::explain(well, &self.mode.rules),
        }
    }

    fn one_well(&self) -> Vec<Block> {
        let (record, stats, game) = (self.record, self.stats, &self.series.game);
        let improved = record.beats(self.best);
        let heading = match (improved && self.best.is_some(), record.won) {
            (true, _) => Block::Heading("New best!".into(), Tone::Gold),
            _ if stats.players.len() > 1 => {
                let rows = counted(record.lines as usize, "row");
                Block::Heading(format!("{rows} together"), Tone::Accent)
            }
            (false, true) => Block::Heading("Finished".into(), Tone::Accent),
            (false, false) => Block::Heading("Game over".into(), Tone::Plain),
        };
        let mut figures = vec![
            Stat::new(goals::score_label(game.rules()), thousands(record.score)),
            Stat::new("Time", stopwatch(Micros::from_ms(record.time_ms))),
            Stat::new("Lines", record.lines),
        ];
        figures.swap(0, usize::from(record.rank == Rank::Time));
        // A race that was not finished has no time to be proud of.
        let mut hero = figures.remove(if record.measure().is_some() { 0 } else { 2 });
        hero.tone = if self.is_new_best() { Tone::Gold } else { Tone::Plain };
        hero.note = usual::comparison(record, self.best, self.usual);
        let mut headline = usual::rates(record, self.usual);
        let label = if improved { "Old best" } else { "Best" };
        headline.push(match self.best {
            Some(best) => Stat::new(label, words::outcome(best)),
            None => figures.remove(figures.len() - 1),
        });

        let mut table = figures;
        table.extend(match &stats.players[..] {
            [alone] => self.technique(alone),
            team => (1..).zip(team).flat_map(|(n, stats)| self.share(n, stats)).collect(),
        });
        let tally = game.wells()[0].tally();
        table.extend(tally.grade(game.rules()).map(|grade| Stat::new("Grade", grade)));
        if game.rules().levels.every > 0 {
            table.push(Stat::new("Level", tally.level));
        }
        let ending = self.ending(self.reason(0));
        let mut blocks = vec![heading, Block::Hero(hero), ending, Block::Figures(headline)];
        blocks.push(Block::Table(table));
        blocks.extend(self.sections().map(Block::Table));
        blocks.extend(self.splits().map(Block::Table));
        blocks.extend(self.plot().map(Block::Plot));
        blocks.extend(self.advice().map(|text| Block::Text(text, Tone::Accent)));
        blocks
    }

    pub fn is_new_best(&self) -> bool {
        self.best.is_some() && self.record.beats(self.best)
    }

    fn ending(&self, reason: String) -> Block {
        let text = match self.variant.as_str() {
            "" => reason,
            variant => format!("{reason} Ranked apart from the standard game: {variant}."),
        };
        Block::Text(text.trim().into(), Tone::Dim)
    }

    fn plot(&self) -> Option<Plot> {
        let games =
            plots::games(self.games, PLOTTED, self.record.rank, self.mode.rules.players.versus);
        games.filter(|plot| plot.values.len() > 2).or_else(|| plots::pace(&self.stats.locks))
    }

    /// What would most help a lone player's next game.
    fn advice(&self) -> Option<String> {
        let ([own], rules) = (&self.stats.players[..], &self.mode.rules) else { return None };
        let [singles, .., quads] = own.clears;
        let is_sloppy =
            self.stats.judges_finesse() && own.pieces >= 20 && own.faults * 4 > own.pieces;
        Some(if self.record.lines == 0 {
            "Next: fill a row from wall to wall, and it clears.".into()
        } else if is_sloppy && self.record.rank == Rank::Time {
            "Next: place each piece with fewer moves. Practice shows the shortest way.".into()
        } else if self.record.rank == Rank::Score
            && singles > 4 * quads
            && rules.scoring.count.is_none()
        {
            "Next: keep one column open, and clear several rows at once for more points.".into()
        } else if check_review(self.mode).is_ok() {
            "Next: the review shows which pieces cost you most.".into()
        } else {
            "Next: watch the replay, and play on from where it went wrong.".into()
        })
    }

    fn technique(&self, stats: &PlayerStats) -> Vec<Stat> {
        let [singles, doubles, triples, quads] = stats.clears;
        let scoring = &self.mode.rules.scoring;
        let rates = self.stats.rates(Player::FIRST, self.series.time());
        let spins = if scoring.immobile == Spin::None { "T-spins" } else { "Spins" };
        let counts_quads = figures::counts_quads(&self.mode.rules);
        let rows = [
            Some(Stat::new("Pieces", stats.pieces)),
            self.stats.judges_finesse().then(|| Stat::new("Finesse faults", stats.faults)),
            (scoring.combo > 0).then(|| Stat::new("Best combo", stats.best_combo)),
            Some(Stat::new("Singles", singles)),
            Some(Stat::new("Doubles", doubles)),
            Some(Stat::new("Triples", triples)),
            Some(Stat::new("Quads", quads)),
            counts_quads.then(|| Stat::new("Quad rate", format!("{:.0}%", rates.quad_rate))),
            counts_quads.then(|| Stat::new("Longest drought", stats.longest_drought)),
            scoring.spins.then(|| Stat::new(spins, stats.spins)),
            (stats.perfects > 0).then(|| Stat::new("Perfect clears", stats.perfects)),
        ];
        rows.into_iter().flatten().collect()
    }

    fn share(&self, number: usize, stats: &PlayerStats) -> [Stat; 2] {
        let tone = Tone::Own(rgb(self.mode.player_colour(number - 1)));
        let name = words::seat(self.mode, Player(number - 1));
        let pps = self.stats.rates(Player(number - 1), self.series.time()).pps;
        [
            Stat::new(format!("{name}: rows"), stats.lines).toned(tone),
            Stat::new(format!("{name}: PPS"), figures::digits(Figure::Pps, pps)).toned(tone),
        ]
    }

    fn sections(&self) -> Option<Vec<Stat>> {
        let sections = self.stats.sections(self.series.time());
        let finished = sections.iter().filter(|section| section.is_done).map(|section| Stat {
            label: format!("Levels {} to {}", section.from, section.to),
            ..figures::section(section)
        });
        let finished: Vec<Stat> = finished.collect();
        (figures::has_sections(&self.mode.rules) && !finished.is_empty()).then_some(finished)
    }

    /// A race's times at even marks, each against the best's.
    fn splits(&self) -> Option<Vec<Stat>> {
        let rows = &self.stats.rows;
        let every = (rows.len() / SPLIT_ROWS).div_ceil(MOST_SPLITS).max(1) * SPLIT_ROWS;
        let split = |mark: usize| {
            let (label, own) = (format!("At {mark} lines"), rows[mark - 1]);
            match self.best_rows.get(mark - 1) {
                Some(&best) if own < best => Stat::new(label, gap(own, best)).toned(Tone::Good),
                Some(&best) => Stat::new(label, gap(own, best)).toned(Tone::Warning),
                None => Stat::new(label, stopwatch(own)),
            }
        };
        let splits: Vec<Stat> = (every..=rows.len()).step_by(every).map(split).collect();
        (self.record.rank == Rank::Time && !splits.is_empty()).then_some(splits)
    }
}
