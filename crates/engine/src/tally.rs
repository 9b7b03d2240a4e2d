//! A well's score, lines and level, and what each lock adds to them.

use crate::checksum::{Checksum, record};
use crate::event::Lock;
use crate::rules::{ByCount, Clear, Count, Formula, LevelRule, Multiplier, Rules, Scoring, lookup};
use crate::spin::Spin;
use crate::stack::{Aftermath, Stack};
use crate::time::Micros;

/// The totals of one well.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Rows cleared that held garbage.
    pub garbage_lines: u32,
    /// The level.
    pub level: u32,
    /// Pieces locked.
    pub pieces: u32,
    start_level: u32,
    clears_in_a_row: u32,
    difficult_in_a_row: u32,
    /// The arcade combo multiplier, less one.
    arcade_combo: u64,
    checkpoints_passed: usize,
    checkpoint_missed: bool,
    /// The counts that have no field of their own.
    others: ByCount,
}

impl Tally {
    pub(crate) fn new(level: u32) -> Self {
        Self { level, start_level: level, ..Self::default() }
    }

    /// The grade earned so far, under rules that give grades.
    pub fn grade<'a>(&self, rules: &'a Rules) -> Option<&'a str> {
        let scoring = &rules.scoring;
        let all_passed = self.checkpoints_passed == scoring.checkpoints.len();
        if all_passed && !scoring.checkpoints.is_empty() && !self.checkpoint_missed {
            return Some(&scoring.master_grade);
        }
        scoring.grades.at(self.score).map(String::as_str)
    }

    /// How many of the last locks, one after another, cleared rows.
    pub fn clears_in_a_row(&self) -> u32 {
        self.clears_in_a_row
    }

    /// How many of the last clears, one after another, were
    /// [difficult](crate::rules::Attack::is_difficult).
    pub fn difficult_in_a_row(&self) -> u32 {
        self.difficult_in_a_row
    }

    /// The value of anything that a goal or a failure can be stated on.
    pub fn count(&self, count: Count) -> u64 {
        match count {
            Count::Lines => self.lines.into(),
            Count::Level => self.level.into(),
            Count::Garbage => self.garbage_lines.into(),
            Count::Score => self.score,
            Count::Pieces => self.pieces.into(),
            _ => self.others[count as usize].into(),
        }
    }

    /// For a count that has no field of its own.
    pub(crate) fn add_to(&mut self, count: Count, amount: u32) {
        self.others[count as usize] = self.others[count as usize].saturating_add(amount);
    }

    pub(crate) fn set_level(&mut self, level: u32) {
        self.level = level;
        self.start_level = level;
    }

    pub(crate) fn set_shape(&mut self, height: u32, holes: u32) {
        (self.others[Count::Height as usize], self.others[Count::Holes as usize]) = (height, holes);
    }

    /// `rows` of garbage have entered, and left the stack so.
    pub(crate) fn count_rise(&mut self, rules: &Rules, rows: u32, stack: &Stack) {
        self.add_to(Count::Risen, rows);
        self.set_shape(stack.height() as u32, stack.holes());
        if let Some(count) = rules.scoring.count {
            self.raise_score(&rules.scoring, self.unscored(rules, count));
        }
    }

    /// Under rules that score `count`: how far it has risen past the score, up to its goal.
    fn unscored(&self, rules: &Rules, count: Count) -> u64 {
        let most = Some(rules.goal.of(count).into()).filter(|&goal| goal > 0);
        self.count(count).min(most.unwrap_or(u64::MAX)).saturating_sub(self.score)
    }

    /// Points count for nothing under rules that score a count.
    pub(crate) fn add(&mut self, scoring: &Scoring, points: u64) {
        if scoring.count.is_none() {
            self.raise_score(scoring, points);
        }
    }

    fn raise_score(&mut self, scoring: &Scoring, points: u64) {
        let cap = if scoring.cap == 0 { u64::MAX } else { scoring.cap.into() };
        self.score = self.score.saturating_add(points).min(cap);
    }

    /// Counts `lock`, and fills in its combo, chain, points and attack.
    pub(crate) fn count_lock(
        &mut self,
        rules: &Rules,
        lock: &mut Lock,
        aftermath: &Aftermath,
        soft_frames: u32,
        now: Micros,
    ) {
        let (lines, scoring) = (lock.lines(), &rules.scoring);
        if lines == 0 {
            self.add_to(Count::ComboBreaks, (self.clears_in_a_row > 0).into());
            self.clears_in_a_row = 0;
            self.arcade_combo = 0;
        } else {
            self.count_clear(rules, lock, now);
        }
        let since_perfect = &mut self.others[Count::SincePerfect as usize];
        *since_perfect = if lock.perfect { 0 } else { *since_perfect + 1 };
        self.set_shape(aftermath.height, aftermath.holes);
        let level_before = u64::from(self.level);
        self.pieces += 1;
        self.lines += lines;
        self.garbage_lines += lock.garbage_lines;
        self.level = self.level_after(rules, lines);
        lock.points = match (scoring.count, scoring.formula) {
            (Some(count), _) => self.unscored(rules, count),
            (None, Formula::Table) => {
                let multiplier = match scoring.multiplier {
                    Multiplier::One => 1,
                    Multiplier::Level => level_before,
                    Multiplier::NextLevel => u64::from(self.level) + 1,
                };
                table_points(scoring, lock, &aftermath.later).saturating_mul(multiplier)
            }
            (None, Formula::Arcade) => {
                let base = (level_before + u64::from(lines)).div_ceil(4) + u64::from(soft_frames);
                let bravo = if lock.perfect { 4 } else { 1 };
                (base * u64::from(lines) * bravo).saturating_mul(self.arcade_combo + 1)
            }
        };
        self.raise_score(scoring, lock.points);
        self.add(scoring, scoring.piece.into());
        self.pass_checkpoints(scoring, now);
    }

    fn count_clear(&mut self, rules: &Rules, lock: &mut Lock, now: Micros) {
        let rows = lock.rows.count();
        let difficult = rules.attack.is_difficult(rows, lock.spin, lock.perfect);
        let broken_chain = if difficult { 0 } else { self.difficult_in_a_row.saturating_sub(1) };
        lock.combo = self.clears_in_a_row;
        lock.back_to_back = if difficult { self.difficult_in_a_row } else { 0 };
        lock.surge = rules.attack.surge_of(broken_chain);
        let clear = Clear {
            rows,
            spin: lock.spin,
            combo: lock.combo,
            back_to_back: lock.back_to_back > 0,
            perfect: lock.perfect,
            garbage: lock.garbage_lines > 0,
            broken_chain,
            cascaded: lock.cascaded,
            at: now,
        };
        lock.attack = rules.attack.of(clear);
        lock.attacks = rules.attack.attacks_of(clear);
        self.clears_in_a_row += 1;
        self.difficult_in_a_row = lock.back_to_back + u32::from(difficult);
        self.arcade_combo += u64::from(2 * lock.lines() - 2);

        self.add_to(Count::Attack, lock.attack);
        for &count in Count::ALL {
            self.add_to(count, lock.is_counted_as(count, rules).into());
        }
        for (count, value) in [(Count::Combo, lock.combo), (Count::BackToBack, lock.back_to_back)] {
            self.others[count as usize] = self.others[count as usize].max(value);
        }
    }

    /// The level once so many more rows have been cleared.
    pub(crate) fn level_with(&self, rules: &Rules, rows: u32) -> u32 {
        Self { lines: self.lines.saturating_add(rows), ..self.clone() }.level_after(rules, rows)
    }

    fn level_after(&self, rules: &Rules, cleared: u32) -> u32 {
        let (start, every) = (self.start_level, rules.levels.every);
        if every == 0 {
            return start;
        }
        match rules.levels.rule {
            LevelRule::Lines => start.max(1 + self.lines / every),
            LevelRule::Nes => {
                let levels_to_first_rise = (start + 1).min(start.saturating_sub(5).max(10));
                start + (self.lines / every + 1).saturating_sub(levels_to_first_rise)
            }
            LevelRule::Arcade if rules.goal.level > 0 => {
                (self.level + cleared).min(rules.goal.level.max(self.level))
            }
            LevelRule::Arcade => self.level + cleared,
        }
    }

    /// A piece other than the first came out of the queue.
    pub(crate) fn count_arrival(&mut self, rules: &Rules, now: Micros) {
        let (next, every) = (self.level + 1, rules.levels.every);
        let stopped = every == 0 || next % every == 0 || next == rules.goal.level;
        if rules.levels.rule == LevelRule::Arcade && !stopped {
            self.level = next;
            self.pass_checkpoints(&rules.scoring, now);
        }
    }

    fn pass_checkpoints(&mut self, scoring: &Scoring, now: Micros) {
        while let Some(next) = scoring.checkpoints.get(self.checkpoints_passed)
            && self.level >= next.level
        {
            self.checkpoint_missed |= self.score < next.score.into() || now > next.within;
            self.checkpoints_passed += 1;
        }
    }

    /// The counts without a field of their own that `rules` act on. The rest cannot affect play, and
    /// so are no part of a checksum.
    pub(crate) fn counts_in_use(&self, rules: &Rules) -> Vec<u32> {
        let is_used = |&&count: &&Count| {
            rules.goal.others[count as usize] > 0
                || rules.fail.of(count) > 0
                || rules.scoring.count == Some(count)
        };
        Count::ALL.iter().filter(is_used).map(|&count| self.others[count as usize]).collect()
    }
}

impl Checksum for Tally {
    fn checksum(&self) -> u64 {
        let Self {
            score,
            lines,
            garbage_lines,
            level,
            pieces,
            start_level,
            clears_in_a_row,
            difficult_in_a_row,
            arcade_combo,
            checkpoints_passed,
            checkpoint_missed,
            // The well adds those that its rules use.
            others: _,
        } = self;
        record(&[
            score,
            lines,
            garbage_lines,
            level,
            pieces,
            start_level,
            clears_in_a_row,
            difficult_in_a_row,
            arcade_combo,
            checkpoints_passed,
            checkpoint_missed,
        ])
    }
}

/// `later` has the rows of each step of a cascade. The nth clear of a chain counts n times.
fn table_points(scoring: &Scoring, lock: &Lock, later: &[u32]) -> u64 {
    let lines = lock.rows.count();
    let by_rows = |table: &[u32]| lines.checked_sub(1).map_or(0, |index| lookup(table, index));
    let mut value = match lock.spin {
        Spin::None => by_rows(&scoring.lines),
        Spin::Mini => lookup(&scoring.mini, lines),
        Spin::Full => lookup(&scoring.spin, lines),
    };
    let chained = lock.back_to_back > 0;
    if chained {
        value += value.saturating_mul(scoring.back_to_back.into()) / 100;
    }
    let perfect = match scoring.perfect_back_to_back {
        _ if !lock.perfect => 0,
        bonus @ 1.. if chained && lines >= 4 => bonus.into(),
        _ => by_rows(&scoring.perfect),
    };
    let cascade = (2..).zip(later).map(|(step, rows)| step * lookup(&scoring.lines, rows - 1));
    value + perfect + cascade.sum::<u64>() + u64::from(scoring.combo) * u64::from(lock.combo)
}
