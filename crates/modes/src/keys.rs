//! Every plain key of a mode file, listed once: its name, its field and what it means.
//!
//! Reading, `--set`, menu options, `modes show` and replays all go through this table.

use crate::toml_words;
use fourfall_engine::rules::{
    Cascade, Count, Edges, Formula, FrameStyle, LevelRule, LockRule, Multiplier, Pivot, Randomiser,
    SoftDrop, SpawnColumn, SpawnRow, Targeting,
};
use fourfall_engine::{Initial, Spin};

use crate::counts;
use crate::mode::{CellSize, ClearEffect, Look, Mode, Paint, Rank, Start};
use crate::thousandths::Thousandths;
use crate::toml_tree::{Fault, Node};
use crate::toml_value::{TomlValue, read_frames, read_letters, read_seconds};

toml_words!(Randomiser: "bag" => Bag, "uniform" => Uniform, "nes" => Nes, "history" => History,
    "lehmer-bag" => LehmerBag);
toml_words!(SpawnRow: "above" => Above, "top" => Top, "higher" => Higher);
toml_words!(SpawnColumn: "centre" => Centre, "middle" => Middle, "random" => Random);
toml_words!(Pivot: "box" => Box, "cell" => Cell);
toml_words!(Edges: "block" => Block, "push" => Push, "cling" => Cling);
toml_words!(SoftDrop: "speed" => Speed, "step" => Step);
toml_words!(LockRule: "move-reset" => MoveReset, "step-reset" => StepReset,
    "blocked-fall" => BlockedFall);
toml_words!(FrameStyle: "off" => Off, "nes" => Nes, "arcade" => Arcade);
toml_words!(LevelRule: "lines" => Lines, "nes" => Nes, "arcade" => Arcade);
toml_words!(Formula: "table" => Table, "arcade" => Arcade);
toml_words!(Multiplier: "one" => One, "level" => Level, "next-level" => NextLevel);
toml_words!(Cascade: "off" => Off, "pieces" => Pieces, "sticky" => Sticky);
toml_words!(Spin: "none" => None, "mini" => Mini, "full" => Full);
toml_words!(Targeting: "even" => Even, "random" => Random, "attackers" => Attackers,
    "weakest" => Weakest, "chosen" => Chosen);
toml_words!(Initial: "off" => Off, "held" => Held, "tapped" => Tapped);
toml_words!(Start: "countdown" => Countdown, "key" => Key);
toml_words!(Rank: "score" => Score, "time" => Time);
toml_words!(Look: "graphic" => Graphic, "text" => Text);
toml_words!(Paint: "piece" => Piece, "owner" => Owner, "plain" => Plain);
toml_words!(ClearEffect: "flash" => Flash, "glyphs" => Glyphs, "wipe" => Wipe, "none" => None);
toml_words!(CellSize: "fit" => Fit, "small" => Small, "medium" => Medium, "large" => Large);

pub struct Key {
    pub name: &'static str,
    pub about: &'static str,
    pub read: fn(&mut Mode, &Node) -> Result<(), Fault>,
    pub write: fn(&Mode) -> String,
    pub words: fn(&Mode) -> &'static [&'static str],
}

impl Key {
    /// Whether two games that differ in it are different contests.
    pub fn affects_play(&self) -> bool {
        !self.name.starts_with("theme.") && !["name", "description"].contains(&self.name)
    }
}

fn words_of<T: TomlValue>(_: &T) -> &'static [&'static str] {
    T::words()
}

/// `key!(name, path.to.field, about)`, with `letters` or `frames` before the path for those values.
macro_rules! key {
    ($name:expr, letters $($field:ident).+, $about:literal) => {
        Key {
            read: |mode, node| read_letters(node).map(|text| mode.$($field).+ = text),
            ..key!($name, $($field).+, $about)
        }
    };
    ($name:expr, frames $($field:ident).+, $about:literal) => {
        Key {
            read: |mode, node| read_frames(node).map(|count| mode.$($field).+ = count),
            ..key!($name, $($field).+, $about)
        }
    };
    ($name:expr, thousandths $($field:ident).+, $about:literal) => {
        Key {
            read: |mode, node| Thousandths::read(node).map(|value| mode.$($field).+ = value.0),
            write: |mode| Thousandths(mode.$($field).+).write(),
            ..key!($name, $($field).+, $about)
        }
    };
    ($name:expr, $($field:ident $([$index:literal])?).+, $about:literal) => {
        Key {
            name: $name,
            about: $about,
            read: |mode, node| TomlValue::read(node).map(|value| mode.$($field $([$index])?).+ = value),
            write: |mode| mode.$($field $([$index])?).+.write(),
            words: |mode| words_of(&mode.$($field $([$index])?).+),
        }
    };
}

/// The key in the `goal` or `fail` section for one of the things that a game counts.
macro_rules! count_key {
    ($section:ident, $name:literal, $count:ident, $about:literal) => {
        Key {
            name: concat!(stringify!($section), ".", $name),
            about: $about,
            read: |mode, node| u32::read(node).map(|n| mode.rules.$section.set(Count::$count, n)),
            write: |mode| mode.rules.$section.of(Count::$count).write(),
            words: |_| &[],
        }
    };
}

pub fn find(name: &str) -> Option<&'static Key> {
    KEYS.iter().find(|key| key.name == name)
}

/// Keys of one section stand together, and those of none come first.
#[rustfmt::skip]
pub static KEYS: &[Key] = &[
    key!("name", name, "Shown in the menu and used with `fourfall play`. The file's name if empty."),
    key!("description", description, "A line for the menu."),
    key!("start", start, "After a countdown, or when the player presses the pause key."),

    key!("well.width", rules.well.width, "Columns, 4 to 64."),
    key!("well.height", rules.well.height, "Visible rows, 4 to 100."),
    key!("well.hidden", rules.well.hidden, "Rows above those, under a solid ceiling, 0 to 20."),
    key!("well.spill", rules.well.spill, "Cells that lock in hidden rows are lost."),

    key!("deal.randomiser", rules.deal.randomiser, "How pieces are chosen."),
    key!("deal.previews", rules.deal.previews, "Coming pieces shown, 0 to 6."),
    key!("deal.daily", daily, "The seed is the UTC date, so everyone gets the same pieces."),
    key!("deal.history", letters rules.deal.history, "For \"history\": the pieces remembered at first, and so how many are."),
    key!("deal.tries", rules.deal.tries, "For \"history\": draws before a repeat is accepted."),
    key!("deal.first", letters rules.deal.first, "For \"history\" and \"lehmer-bag\": the pieces that may come first."),
    key!("deal.copies", rules.deal.copies, "For \"bag\": how many of each piece a bag holds, 1 to 10. Two make the 14-bag."),
    key!("deal.finite", rules.deal.finite, "The only pieces are `setup.queue` and `setup.hold`. Running out of them fails."),

    key!("spawn.row", rules.spawn.row, "Just above the visible rows, flush with their top, or a row higher than above."),
    key!("spawn.column", rules.spawn.column, "Centred rounding left, centred on the middle column, or anywhere."),
    key!("spawn.random_turn", rules.spawn.random_turn, "Pieces arrive in a random orientation."),
    key!("spawn.step_down", rules.spawn.step_down, "A new piece falls one row at once if it can."),
    key!("spawn.initial_turn", rules.spawn.initial_turn, "A held turn key turns a piece as it appears."),

    key!("rotation.pivot", rules.rotation.pivot, "A piece with one drawing turns in a square box, or about its most central cell."),
    key!("rotation.edges", rules.rotation.edges, "The well's edges block a turn, push it back in, or also keep hold of a piece that touched them."),
    key!("rotation.centre_column", letters rules.rotation.centre_column, "Pieces that may not kick from lying flat when first blocked in their middle column."),

    key!("controls.hold", rules.controls.hold, "A piece can be put aside."),
    key!("controls.half_turn", rules.controls.half_turn, "A key turns by 180 degrees."),
    key!("controls.hard_drop", rules.controls.hard_drop, "A key drops and locks at once."),
    key!("controls.soft_drop", rules.controls.soft_drop, "Down multiplies gravity, or steps one row and repeats after DAS."),

    key!("ghost.on", ghost, "Shows where the piece would land. In darkness, only where it is lit."),
    key!("ghost.below_level", ghost_below_level, "The level at which the ghost goes; 0 for never."),

    key!("light.dark", dark, "The well is black but for a pool of light around each live piece."),
    key!("light.radius", light_radius, "Cells from a piece's centre to where its light ends, 1 to 100."),

    key!("fade.on", rules.fade.on, "Locked cells vanish from sight until the game ends."),
    key!("fade.after", rules.fade.after, "How long a cell stays in full view."),
    key!("fade.over", rules.fade.over, "How long it then takes to vanish."),

    key!("gravity.on", rules.gravity.on, "Pieces fall by themselves."),
    key!("gravity.curve", rules.gravity.curve, "[from level, time a row] pairs, or one time. \"4/256f\" is 4 rows in 256 frames."),
    key!("gravity.growth", thousandths rules.gravity.growth.thousandths, "Rows a second that the speed gains each second, such as 0.21."),
    key!("gravity.grow_after", rules.gravity.growth.after, "When that starts."),
    key!("gravity.cascade", rules.gravity.cascade, "After a clear, rows move down whole; or what is left of each piece falls; or cells that touch fall together."),

    key!("lock.rule", rules.lock.rule, "A timer that moves restart, one that only falling restarts, or no timer."),
    key!("lock.delay", rules.lock.delay, "How long a piece may rest."),
    key!("lock.resets", rules.lock.resets, "Restarts of the timer before the piece must reach a new lowest row."),
    key!("lock.delay_by_level", rules.lock.delay_by_level, "[from level, time] pairs that replace `delay`."),

    key!("delays.first", rules.delays.first, "Before the first piece starts to fall."),
    key!("delays.entry", rules.delays.entry, "From a lock to the next piece: one time, or [from row, time] pairs."),
    key!("delays.clear", rules.delays.clear, "Added when rows clear; the whole well waits."),
    key!("delays.clear_beat", rules.delays.clear_beat, "If not 0, a clear ends on a multiple of this."),
    key!("delays.entry_by_level", rules.delays.entry_by_level, "[from level, time] pairs that replace `entry`."),
    key!("delays.clear_by_level", rules.delays.clear_by_level, "[from level, time] pairs that replace `clear`."),

    key!("frames.style", rules.frames.style, "Keys act at once with the player's handling, or on the next frame in that game's order."),
    key!("frames.length", rules.frames.length, "Milliseconds in a frame."),
    key!("frames.das", frames rules.frames.das, "With frames: how many from a press to its first repeat."),
    key!("frames.arr", frames rules.frames.arr, "With frames: how many between repeats."),
    key!("frames.das_by_level", rules.frames.das_by_level, "[from level, frames] pairs that replace `das`."),

    key!("levels.rule", rules.levels.rule, "Rises with rows, likewise with the NES's late first rise, or with every piece and row."),
    key!("levels.start", rules.levels.start, "The level at the start."),
    key!("levels.every", rules.levels.every, "Rows to a level (\"arcade\": levels to a section); 0 never to rise."),
    key!("levels.lowest", lowest_level, "The lowest start allowed."),
    key!("levels.highest", highest_level, "The highest start allowed."),

    key!("scoring.formula", rules.scoring.formula, "From the tables below, or by the arcade formula."),
    key!("scoring.multiplier", rules.scoring.multiplier, "Tables and combos count once, times the level, or times one more than the level after the clear."),
    key!("scoring.lines", rules.scoring.lines, "For 1, 2, 3... rows. Past its end a table keeps rising by its last step."),
    key!("scoring.spins", rules.scoring.spins, "T-spins are recognised."),
    key!("scoring.mini", rules.scoring.mini, "A mini T-spin with 0, 1, 2... rows."),
    key!("scoring.spin", rules.scoring.spin, "A T-spin with 0, 1, 2... rows."),
    key!("scoring.perfect", rules.scoring.perfect, "Added for emptying the well with 1, 2, 3... rows."),
    key!("scoring.perfect_back_to_back", rules.scoring.perfect_back_to_back, "If not 0, added instead for a back-to-back four rows."),
    key!("scoring.back_to_back", rules.scoring.back_to_back, "Percent added to four rows or a spin clear that follows another."),
    key!("scoring.combo", rules.scoring.combo, "Added for each clear made directly before."),
    key!("scoring.soft_drop", rules.scoring.soft_drop, "For a row of soft drop."),
    key!("scoring.soft_unbroken", rules.scoring.soft_unbroken, "Soft drop counts only in the press that locks the piece."),
    key!("scoring.hard_drop", rules.scoring.hard_drop, "For a row of hard drop."),
    key!("scoring.fall", rules.scoring.fall, "For a row fallen in any way."),
    key!("scoring.piece", rules.scoring.piece, "For a piece locked."),
    key!("scoring.cap", rules.scoring.cap, "The highest score; 0 for no limit."),
    key!("scoring.grades", rules.scoring.grades, "[from score, \"grade\"] pairs."),
    key!("scoring.checkpoints", rules.scoring.checkpoints, "[level, least score, most seconds] to meet for the master grade."),
    key!("scoring.master_grade", rules.scoring.master_grade, "The grade for meeting them all."),
    key!("scoring.immobile", rules.scoring.immobile, "The spin that any piece scores if it was turned into a place where it cannot move."),
    Key {
        name: "scoring.count",
        about: "What the score is: points, or the highest that a count has been.",
        read: |mode, node| counts::read_scored(node).map(|count| mode.rules.scoring.count = count),
        write: |mode| counts::write_scored(mode.rules.scoring.count),
        words: |_| &counts::SCORED_WORDS,
    },

    key!("goal.lines", rules.goal.lines, "Rows to clear. For each goal, 0 means none."),
    Key {
        name: "goal.seconds",
        about: "Time to last, at most 86400.",
        read: |mode, node| read_seconds(node).map(|time| mode.rules.goal.time = time),
        write: |mode| (mode.rules.goal.time.ms() as f64 / 1e3).to_string(),
        words: |_| &[],
    },
    key!("goal.level", rules.goal.level, "Level to reach."),
    key!("goal.garbage", rules.goal.garbage, "Garbage rows to clear; more enter until all have."),
    count_key!(goal, "risen", Risen, "Garbage rows that enter."),
    count_key!(goal, "score", Score, "The score."),
    count_key!(goal, "pieces", Pieces, "Pieces locked."),
    count_key!(goal, "attack", Attack, "Rows of attack, before cancelling."),
    count_key!(goal, "singles", Singles, "Clears of one row with no spin."),
    count_key!(goal, "doubles", Doubles, "Clears of two rows with no spin."),
    count_key!(goal, "triples", Triples, "Clears of three rows with no spin."),
    count_key!(goal, "quads", Quads, "Clears of four rows or more."),
    count_key!(goal, "spins", Spins, "Clears by any spin."),
    count_key!(goal, "minis", Minis, "Clears by a mini spin."),
    count_key!(goal, "spin_singles", SpinSingles, "Clears of one row by a full spin."),
    count_key!(goal, "spin_doubles", SpinDoubles, "Clears of two rows by a full spin."),
    count_key!(goal, "spin_triples", SpinTriples, "Clears of three rows by a full spin."),
    count_key!(goal, "perfect_clears", Perfects, "Clears that empty the well."),
    count_key!(goal, "combo", Combo, "A combo this long; the second clear in a row is 1."),
    count_key!(goal, "back_to_back", BackToBack, "A back-to-back count this high."),
    count_key!(goal, "height", Height, "A stack this low, or lower."),
    key!("goal.spin_pieces", letters rules.goal.spin_pieces, "The pieces whose spins are counted; all if empty."),
    key!("goal.all", rules.goal.all, "Every goal but `seconds` must be met. If not, any one wins."),
    key!("goal.rank", rank, "What makes a best."),

    count_key!(fail, "lines", Lines, "Rows cleared. Reaching any of these numbers fails, unless the same piece wins; 0 means no limit."),
    count_key!(fail, "level", Level, "The level."),
    count_key!(fail, "garbage", Garbage, "Garbage rows cleared."),
    count_key!(fail, "risen", Risen, "Garbage rows that enter."),
    count_key!(fail, "score", Score, "The score."),
    count_key!(fail, "pieces", Pieces, "Pieces locked."),
    count_key!(fail, "attack", Attack, "Rows of attack, before cancelling."),
    count_key!(fail, "singles", Singles, "Clears of one row with no spin."),
    count_key!(fail, "doubles", Doubles, "Clears of two rows with no spin."),
    count_key!(fail, "triples", Triples, "Clears of three rows with no spin."),
    count_key!(fail, "quads", Quads, "Clears of four rows or more."),
    count_key!(fail, "spins", Spins, "Clears by any spin."),
    count_key!(fail, "minis", Minis, "Clears by a mini spin."),
    count_key!(fail, "spin_singles", SpinSingles, "Clears of one row by a full spin."),
    count_key!(fail, "spin_doubles", SpinDoubles, "Clears of two rows by a full spin."),
    count_key!(fail, "spin_triples", SpinTriples, "Clears of three rows by a full spin."),
    count_key!(fail, "perfect_clears", Perfects, "Clears that empty the well."),
    count_key!(fail, "combo", Combo, "A combo this long; the second clear in a row is 1."),
    count_key!(fail, "back_to_back", BackToBack, "A back-to-back count this high."),
    count_key!(fail, "height", Height, "A stack this high."),
    count_key!(fail, "since_perfect", SincePerfect, "Pieces in a row with no perfect clear."),
    count_key!(fail, "combo_breaks", ComboBreaks, "Pieces that end a combo."),
    count_key!(fail, "faults", Faults, "Finesse faults."),
    count_key!(fail, "holes", Holes, "Empty cells under a filled one. This limit fails even a piece that wins."),
    Key {
        name: "fail.seconds",
        about: "Time played, at most 86400.",
        read: |mode, node| read_seconds(node).map(|time| mode.rules.fail.time = time),
        write: |mode| (mode.rules.fail.time.ms() as f64 / 1e3).to_string(),
        words: |_| &[],
    },
    key!("fail.other_clear", rules.fail.other_clear, "A clear of no kind that the goal counts fails."),
    key!("fail.spare_winner", rules.fail.spare_winner, "A piece that wins is spared the limit on holes."),

    key!("top_out.block_out", rules.top_out.block_out, "A new piece that overlaps the stack ends the game. If not, locking there does."),
    key!("top_out.lock_out", rules.top_out.lock_out, "Locking wholly above the visible rows ends the game."),
    key!("top_out.top_row", rules.top_out.top_row, "Locking with a cell in the top row ends the game."),
    key!("top_out.clutch", rules.top_out.clutch, "After a clear, a new piece that overlaps the stack moves up to where it fits."),

    key!("garbage.start", rules.garbage.start, "Garbage rows at the start, up to half the well."),
    key!("garbage.waiting", rules.garbage.waiting, "Rows of attack that wait at the start. Even a lone player can cancel them."),
    key!("garbage.cap", rules.garbage.cap, "The most rows of an attack that enter at once."),
    key!("garbage.mess", rules.garbage.mess, "Percent chance that the hole is drawn again for each row of an attack."),
    key!("garbage.hole_per_attack", rules.garbage.hole_per_attack, "Each attack draws its own hole. If not, each batch that enters does."),
    key!("garbage.every", rules.garbage.every, "The wait for each row of timed garbage; 0 for none."),
    key!("garbage.quicken", rules.garbage.quicken, "Percent by which each wait is shorter than the last, 0 to 99."),
    key!("garbage.fastest", rules.garbage.fastest, "The shortest that the wait gets."),

    key!("attack.lines", rules.attack.lines, "Rows sent in versus for 1, 2, 3... rows."),
    key!("attack.mini", rules.attack.mini, "For a mini T-spin with 1, 2... rows."),
    key!("attack.spin", rules.attack.spin, "For a T-spin with 1, 2, 3... rows."),
    key!("attack.combo", rules.attack.combo, "[from combo, rows added] pairs."),
    key!("attack.back_to_back", rules.attack.back_to_back, "Added for back-to-back."),
    key!("attack.perfect", rules.attack.perfect, "Added for emptying the well."),
    key!("attack.perfect_is_difficult", rules.attack.perfect_is_difficult, "A perfect clear of any size keeps back-to-back going."),
    key!("attack.combo_percent", rules.attack.combo_percent, "Percent of the rows from the tables and back-to-back that each combo count adds."),
    key!("attack.combo_least", rules.attack.combo_least, "[from combo, rows] pairs: the least that those come to."),
    key!("attack.garbage", rules.attack.garbage, "Added when four rows or a spin clear a garbage row."),
    key!("attack.surge", rules.attack.surge, "Breaking a back-to-back count of at least this sends that count too; 0 for never."),
    key!("attack.split", rules.attack.split, "A surge goes first, as three attacks, and the bonus for emptying the well goes last, as another."),
    key!("attack.cascade", rules.attack.cascade, "Added for each row that a cascade clears."),
    key!("attack.growth", thousandths rules.attack.growth.thousandths, "Percent of their first size that attacks gain each second, such as 0.8."),
    key!("attack.grow_after", rules.attack.growth.after, "When that starts."),
    key!("attack.cancels", rules.attack.cancels, "An attack first cancels the sender's waiting rows."),
    key!("attack.opening", rules.attack.opening, "In this many first pieces, an attack cancels twice its size while at least as many rows wait as the player has sent."),
    key!("attack.travel", rules.attack.travel, "From sending until its rows may enter."),

    key!("players.count", rules.players.count, "Players: 1 to 4 in one well, or 2 to 16 in versus."),
    key!("players.fewest", fewest_players, "The fewest allowed."),
    key!("players.versus", rules.players.versus, "A well each, with garbage. If not, all share one well."),
    key!("players.rounds", rounds, "Rounds to win in versus, 1 to 99."),
    key!("players.teams", rules.players.teams, "In versus, each player's team, or 0 for none. The list repeats, so [1, 2] makes two teams of any size."),
    key!("players.targeting", rules.players.targeting, "Attacks go to each opponent in turn, at random, to attackers, to whoever is nearest to losing, or where each player chooses."),

    key!("handicap.p1.attack", rules.players.handicaps[0].attack, "In versus, player 1's attack in percent."),
    key!("handicap.p1.levels", rules.players.handicaps[0].levels, "Levels added to player 1's start."),
    key!("handicap.p2.attack", rules.players.handicaps[1].attack, "Player 2's attack."),
    key!("handicap.p2.levels", rules.players.handicaps[1].levels, "Player 2's added levels."),
    key!("handicap.p3.attack", rules.players.handicaps[2].attack, "Player 3's attack."),
    key!("handicap.p3.levels", rules.players.handicaps[2].levels, "Player 3's added levels."),
    key!("handicap.p4.attack", rules.players.handicaps[3].attack, "Player 4's attack."),
    key!("handicap.p4.levels", rules.players.handicaps[3].levels, "Player 4's added levels."),

    key!("computer.p1", computers[0], "Who is player 1: 0 for a person, or a computer: a level from 1 (beginner) to 6 (champion), or a rating such as 1500."),
    key!("computer.p2", computers[1], "Who is player 2."),
    key!("computer.p3", computers[2], "Who is player 3."),
    key!("computer.p4", computers[3], "Who is player 4."),
    key!("computer.others", other_computers, "The level of players 5 to 16, who are computers. \"auto\" is the last level above, or 3."),
    key!("computer.taps", computer_taps, "The most taps a second that a computer may make; 0 for no limit. Where pieces lock as they land, it may turn as it taps."),
    key!("computer.bot", guest, "The name of the program that `--bot` has seated. It only labels the seat, and starts nothing."),
    key!("computer.ladder", ladder, "In a duel, a win leads to the next step of the ladder. With `p2` at 0, play starts above the highest beaten."),

    key!("practice.undo", practice.undo, "Keys take pieces back and play them again. These three are for a lone player."),
    key!("practice.hints", practice.hints, "A key shows where the computer would put the piece."),
    key!("practice.finesse", practice.finesse, "After a piece that took needless keys, the shorter way is shown."),

    key!("setup.board", position.board, "Rows at the start, from the top: . is empty, a letter is that piece's, and # is garbage. `fumen = \"CODE\"` sets all three keys."),
    key!("setup.queue", letters position.queue, "The pieces dealt first."),
    key!("setup.hold", letters position.hold, "The piece that starts in hold."),

    key!("theme.look", theme.look, "Cells are blocks, or each piece's own character."),
    key!("theme.paint", theme.paint, "Cells take their piece's colour, their owner's, or `stack` and `live`."),
    key!("theme.clear", theme.clear, "How rows go. \"glyphs\" and \"wipe\" play during `delays.clear`."),
    key!("theme.cell_size", theme.cell_size, "The size of a cell, where the screen has room for it."),
    key!("theme.background", theme.background, "The inside of the well. \"auto\" leaves a colour to the player's theme."),
    key!("theme.wall", theme.wall, "The walls and floor."),
    key!("theme.stack", theme.stack, "Locked cells, with plain paint."),
    key!("theme.live", theme.live, "The live piece, with plain paint."),
    key!("theme.players", theme.players, "Each player's colour."),
];
