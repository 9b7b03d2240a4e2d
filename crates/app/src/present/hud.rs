//! What stands around the wells: previews, figures, and words for a clear.

use fourfall_engine::rules::{Count, LevelRule, Race};
use fourfall_engine::{Ending, Micros, Outcome, Seat, Well};
use fourfall_modes::{Mode, Rank};
use fourfall_play::{Player, Series};
use fourfall_store::settings::Figure;
use fourfall_ui::{Body, View};
use fourfall_view::{
    Banner, Board, Fill, Hint, Look, MenuButton, Play, Rgb, SeatView, Stat, Tone, WellView,
};
use fourfall_words::msg;

use super::effects::CALLOUT;
use super::figures::{self, Played};
use super::format::{clock, thousands};
use super::scene::Scene;
use super::versus::{self, Viewpoint};
use super::{callouts, decor, goals, sides, words};

/// A round of a series, without the parts that only a player at the keys needs.
pub fn play(scene: &Scene, played: Played) -> Play {
    let viewpoint = Viewpoint::of(scene);
    let (mut large, small): (Vec<usize>, Vec<usize>) =
        (0..scene.game.wells().len()).partition(|&well| viewpoint.is_large(well));
    large.sort_by_key(|&well| is_elsewhere(scene, well));
    Play {
        title: words::mode(scene.mode),
        buttons: Vec::new(),
        is_watched: scene.mode.people() == 0,
        aids: Vec::new(),
        menu: Some(MenuButton::Pause),
        boards: large.into_iter().map(|well| board(scene, played, well)).collect(),
        thumbnails: small.into_iter().map(|well| viewpoint.thumbnail(scene, well)).collect(),
        flights: viewpoint.flights(scene),
        status: status(scene, played.series),
        wins: wins(scene, played.series),
        advice: None,
        has_pause_banner: false,
    }
}

/// The well of a replay that a lone player races, as a second board beside theirs.
pub fn ghost(scene: &Scene, played: Played, name: String, colour: Rgb) -> Board {
    let mut board = Board {
        player: 1,
        minor: true,
        figures: Vec::new(),
        table: None,
        ..board(scene, played, 0)
    };
    board.seats[0] = SeatView {
        short_name: name.chars().take(2).collect(),
        name: Some(name),
        colour,
        ..board.seats[0].clone()
    };
    for tile in &mut board.well.tiles {
        match tile.fill {
            Fill::Wall => tile.colour = colour,
            Fill::Stack | Fill::Live => tile.colour = tile.colour.mix(board.well.background, 90),
            _ => {}
        }
    }
    board
}

/// The whole screen of a game, in its scene's colours and look.
pub fn view(scene: &Scene, play: Play, hints: Vec<Hint>) -> View {
    View { hints, ..View::new(scene.palette(), scene.backdrop(), scene.look(), Body::Play(play)) }
}

fn wins(scene: &Scene, series: &Series) -> Option<[(u32, Rgb); 2]> {
    let of = |side| (sides::wins(series, side), sides::colour(scene.mode, side));
    let mut all: Vec<Player> = sides::all(scene.mode).collect();
    all.sort_by_key(|side| is_elsewhere(scene, side.0));
    let all: Vec<(u32, Rgb)> = all.into_iter().map(of).collect();
    all.try_into().ok().filter(|_| scene.mode.rules.players.attack_each_other())
}

/// The well that is followed stands first, and otherwise those of the people at this machine.
fn is_elsewhere(scene: &Scene, player: usize) -> bool {
    scene.followed.map_or(!scene.mode.is_here(player), |followed| followed != player)
}

/// When the picture next changes although the game does not, on the series's clock.
pub fn next_change(scene: &Scene, series: &Series, frame: Micros) -> Option<Micros> {
    let (viewpoint, now) = (Viewpoint::of(scene), scene.game.now());
    let fade = scene.is_animated().then_some(frame);
    let shown = scene.effects.iter().enumerate().filter(|&(well, _)| viewpoint.is_large(well));
    let effects = shown.flat_map(|(well, effects)| {
        [effects.next_change(scene.time, fade), scene.next_motion(well, series.offset(), frame)]
    });
    let effects = effects.flatten();
    let second = Micros::from_secs(now.ms() / 1000 + 1);
    let flight = (!viewpoint.flights(scene).is_empty()).then_some(now + frame);
    let warnings = scene.game.wells().iter().filter_map(versus::rise_warning);
    let warning = warnings.filter(|&at| at > now).min();
    let ticks = [Some(second), scene.next_clearing_step(), flight, warning].into_iter().flatten();
    effects.chain(ticks.filter(|_| !scene.game.is_over()).map(|at| series.offset() + at)).min()
}

fn status(scene: &Scene, series: &Series) -> Vec<String> {
    let (mode, wells) = (scene.mode, scene.game.wells());
    let mut parts = Vec::new();
    if mode.players() == 1 {
        return parts;
    }
    if !mode.rules.players.versus {
        let tally = wells[0].tally();
        parts.push(msg!("hud-rows-together", count = tally.lines));
        let score = Stat::new(goals::score_label(&mode.rules), thousands(tally.score));
        let stats = goals::goals(&wells[0]).map(|(_, stat)| stat).chain(goals::limits(&wells[0]));
        parts.extend([score].into_iter().chain(stats).map(|stat| stat.in_a_line()));
    } else if mode.rules.players.are_racing() {
        parts.push(match mode.rank {
            Rank::Time => msg!("hud-race-for-time"),
            Rank::Score => msg!("hud-race-for-score"),
        });
    } else if mode.rounds > 1 || wells.len() == 2 {
        parts.push(round(series.round + 1, mode));
    } else {
        let left = wells.iter().filter(|well| well.ending().is_none()).count();
        parts.push(msg!("hud-still-in", left = left, count = wells.len()));
    }
    parts.extend(shown_time(scene));
    parts
}

/// `number` counts from 1.
pub fn round(number: u32, mode: &Mode) -> String {
    msg!("hud-round", number = number, wins = mode.rounds)
}

/// Whole seconds left against a limit or else, if the player wants them, played.
fn shown_time(scene: &Scene) -> Option<String> {
    // Not the game's own rules, which in a later round hold what is left of the longest match.
    let (rules, played) = (&scene.mode.rules, Micros::from_secs(scene.game.now().ms() / 1000));
    let limit = [rules.goal.time, rules.fail.time].into_iter().filter(|time| time.0 > 0).min();
    let is_wanted = scene.settings.figures.shows(Figure::Time, rules.players.versus);
    limit.map(|limit| limit - played).or(is_wanted.then_some(played)).map(clock)
}

fn banner(scene: &Scene, well: &Well) -> Option<Banner> {
    let versus = scene.mode.rules.players.versus;
    let is_race = scene.mode.rules.players.are_racing();
    Some(match scene.game.outcome(well.seats()[0].player()) {
        Outcome::Playing | Outcome::Lost if is_race => match well.ending()? {
            Ending::Goal => Banner::Finished,
            Ending::TimeUp => Banner::TimeUp,
            _ => Banner::GameOver,
        },
        // Their team plays on.
        Outcome::Playing => return well.ending().map(|_| Banner::Out),
        Outcome::Won if versus => Banner::Winner,
        Outcome::Won if well.ending() == Some(Ending::TimeUp) => Banner::TimeUp,
        Outcome::Won => Banner::Finished,
        Outcome::Draw => Banner::Draw,
        _ if versus => Banner::Out,
        _ => Banner::GameOver,
    })
}

/// The large wells as [`play`] shows them, each with its first player, and nothing around them.
pub fn wells(scene: &Scene, series: &Series) -> Vec<(usize, WellView)> {
    let viewpoint = Viewpoint::of(scene);
    let large =
        scene.game.wells().iter().enumerate().filter(|&(index, _)| viewpoint.is_large(index));
    large
        .map(|(index, well)| (well.seats()[0].player(), shown_well(scene, series, index).0))
        .collect()
}

/// With its peril.
fn shown_well(scene: &Scene, series: &Series, index: usize) -> (WellView, f32) {
    let (well, mut view) = (&scene.game.wells()[index], scene.well(index));
    let peril = peril(well, &view);
    if peril >= versus::DANGER {
        warn(scene, well, &mut view);
    }
    scene.grey(index, series.offset(), &mut view);
    (view, peril)
}

fn board(scene: &Scene, played: Played, index: usize) -> Board {
    let (mode, well) = (scene.mode, &scene.game.wells()[index]);
    let (view, peril) = shown_well(scene, played.series, index);
    let danger = peril >= versus::DANGER;
    let effects = scene.effects.get(index).filter(|_| !scene.hidden);
    let callouts = effects.and_then(|effects| {
        let (_, lock) = effects.callout.filter(|&(at, _)| scene.time < at + CALLOUT)?;
        Some(callouts::of(scene, &lock, effects.chain))
    });
    let is_own = well.seats().len() == 1;
    let is_duel = scene.game.wells().len() == 2;
    Board {
        player: well.seats()[0].player(),
        well: view,
        seats: well.seats().iter().map(|seat| seat_view(scene, played, well, seat)).collect(),
        progress: progress(scene, well),
        scores: main_figure(scene, well).into_iter().collect(),
        figures: if is_own { figures::of_well(scene, played, index) } else { Vec::new() },
        table: if mode.players() == 1 { figures::table(scene, played) } else { None },
        callouts: callouts.unwrap_or_default(),
        badges: if scene.hidden { Vec::new() } else { callouts::badges(scene, well) },
        spike: effects.and_then(|effects| callouts::spike(scene, effects)),
        goal: goals::done(well),
        peril,
        motion: scene.motion(index, played.series.offset()),
        banner: banner(scene, well),
        incoming: versus::meter(scene, well),
        danger,
        minor: is_duel
            && mode.people() <= 1
            && index != scene.followed.or(mode.seats_of_people().next()).unwrap_or(0),
    }
}

pub fn is_in_danger(scene: &Scene, index: usize) -> bool {
    peril(&scene.game.wells()[index], &scene.well(index)) >= versus::DANGER
}

/// By the columns in which pieces appear. A tower at a wall is no danger.
fn peril(well: &Well, view: &WellView) -> f32 {
    let margin = if well.seats().len() > 1 { 0 } else { view.width * 3 / 10 };
    versus::peril(well, view.height, view.seen_height(margin..view.width - margin))
}

/// Reddens the walls, and marks where each next piece that can be seen will appear.
fn warn(scene: &Scene, well: &Well, view: &mut WellView) {
    let warning = scene.palette().warning;
    for wall in view.tiles.iter_mut().filter(|tile| tile.fill == Fill::Wall) {
        wall.colour = warning;
    }
    // Crosses that mark a move must be the only ones.
    let (rules, has_crosses) = (scene.game.rules(), !scene.crossed.is_empty());
    if has_crosses
        || rules.deal.previews == 0
        || scene.look() == Look::Text
        || decor::is_plain(scene.mode)
    {
        return;
    }
    for piece in (0..well.seats().len()).filter_map(|seat| well.next_arrival(seat)) {
        for cell in piece.cells() {
            view.change(cell.col, cell.row, |tile| {
                if matches!(tile.fill, Fill::Empty | Fill::Outside) {
                    tile.fill = Fill::Arrival;
                    tile.colour = warning;
                }
            });
        }
    }
}

/// What the game is ranked by.
fn main_figure(scene: &Scene, well: &Well) -> Option<Stat> {
    if scene.is_against_the_clock() { time(scene) } else { score(scene, well) }
}

fn time(scene: &Scene) -> Option<Stat> {
    shown_time(scene).map(|time| Stat::new(msg!("hud-time"), time).ticking())
}

/// `None` if it is a goal, and so is shown with the others.
fn score(scene: &Scene, well: &Well) -> Option<Stat> {
    let rules = scene.game.rules();
    let is_goal = rules.goal.of(rules.scoring.count.unwrap_or(Count::Score)) > 0;
    (!is_goal).then(|| Stat::new(goals::score_label(rules), thousands(well.tally().score)))
}

fn out_of(made: u32, goal: u32) -> String {
    if goal == 0 { made.to_string() } else { format!("{made} / {goal}") }
}

fn progress(scene: &Scene, well: &Well) -> Vec<Stat> {
    let (rules, tally) = (scene.game.rules(), well.tally());
    let mut stats = Vec::new();
    stats.extend(
        tally.grade(rules).map(|grade| Stat::new(msg!("hud-grade"), grade).toned(Tone::Gold)),
    );
    if rules.levels.every > 0 || rules.levels.start > 1 {
        let stop = match (rules.levels.rule, rules.levels.every) {
            (LevelRule::Arcade, every @ 1..) => (tally.level / every + 1).saturating_mul(every),
            _ => 0,
        };
        let stop = [stop, rules.goal.level].into_iter().filter(|&level| level > 0).min();
        stats.push(Stat::new(msg!("hud-level"), out_of(tally.level, stop.unwrap_or(0))));
    }
    stats.push(match (rules.goal.garbage, scene.look()) {
        (0, Look::Text) => Stat::new(msg!("hud-rows"), out_of(tally.lines, rules.goal.lines)),
        (0, Look::Graphic) => Stat::new(msg!("hud-lines"), out_of(tally.lines, rules.goal.lines)),
        (goal, _) => Stat::new(msg!("hud-dug"), out_of(tally.garbage_lines, goal)),
    });
    let has_place = |count| matches!(count, Count::Lines | Count::Level | Count::Garbage);
    stats.extend(goals::goals(well).filter(|&(count, _)| !has_place(count)).map(|(_, stat)| stat));
    stats.extend(goals::limits(well));
    stats.extend(time(scene).filter(|_| !scene.is_against_the_clock()));
    stats
}

fn seat_view(scene: &Scene, played: Played, well: &Well, seat: &Seat) -> SeatView {
    let (mode, player) = (scene.mode, seat.player());
    let mini = |piece, dimmed| (!scene.hidden).then(|| scene.mini(piece, player, dimmed));
    let stats = match (mode.players(), mode.rules.players.versus) {
        (1, _) => Vec::new(),
        (_, true) => {
            let goals = goals::goals(well).map(|(_, stat)| stat).chain(goals::limits(well));
            let score = score(scene, well).filter(|_| mode.rules.players.race == Race::Score);
            score.into_iter().chain(goals).chain(versus::stats(scene, played, player)).collect()
        }
        (_, false) => vec![Stat::new(msg!("hud-rows"), seat.lines())],
    };
    let team = mode.rules.players.team_of(player).map(|_| sides::name(mode, Player(player)));
    let computer = match words::needs_computer_mark(mode, Player(player)) {
        true => Some(msg!("hud-cpu")),
        false => mode.computer_title(player),
    };
    SeatView {
        name: (mode.players() > 1).then(|| match mode.people() == 1 && mode.is_here(player) {
            true => msg!("hud-you"),
            false => words::seat(mode, Player(player)),
        }),
        short_name: words::short_seat(mode, Player(player)),
        team,
        colour: sides::colour(mode, Player(player)),
        keys: Vec::from_iter(computer),
        hold: (mode.rules.controls.hold).then(|| mini(seat.held()?, !seat.can_hold())),
        next: seat.previews().map(|piece| mini(piece, false)).collect(),
        slot: scene.game.preview_size(),
        stats,
    }
}
