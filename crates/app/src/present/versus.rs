//! How the wells of versus stand to each other: which are small, who attacks whom, and with what.

use fourfall_engine::rules::{Race, Targeting};
use fourfall_engine::{Aim, Ending, Micros, Outcome, Well};
use fourfall_play::Player;
use fourfall_view::{Banner, Flight, Intent, Meter, Stat, Tag, Thumbnail, Tone};
use fourfall_words::msg;

use super::figures::Played;
use super::format::{ordinal, thousands};
use super::scene::Scene;
use super::{sides, words};

/// A row of timed garbage is on the meter for this long before it rises.
const RISE_WARNING: Micros = Micros::from_secs(1);
/// The warning comes when this many free rows, or fewer, are left after waiting garbage.
const DANGER_ROWS: i32 = 4;
/// The [`peril`] at that point.
pub const DANGER: f32 = 0.5;
/// Among more wells than this, thumbnails leave out their live pieces, and so change only at a lock.
const MOST_MOVING: usize = 4;

/// Who is drawn large, and whose targets and allies are marked. It is worked out once for a picture.
pub struct Viewpoint {
    large: Vec<usize>,
    targets: Vec<usize>,
}

impl Viewpoint {
    pub fn of(scene: &Scene) -> Self {
        let wells = scene.game.wells();
        if wells.len() <= 2 {
            return Self { large: (0..wells.len()).collect(), targets: Vec::new() };
        }
        let mut large: Vec<usize> = scene.mode.seats_of_people().collect();
        if large.is_empty() || scene.followed.is_some() {
            large = vec![scene.followed.unwrap_or(0)];
        }
        let attackers = large.iter().filter(|&&index| wells[index].ending().is_none());
        let targets = attackers.filter_map(|&attacker| scene.game.target_of(attacker));
        // Several people each read their own target beside their well.
        let targets = targets
            .filter(|_| {
                large.len() == 1
                    && !scene.game.is_over()
                    && scene.mode.rules.players.attack_each_other()
            })
            .collect();
        Self { large, targets }
    }

    pub fn is_large(&self, well: usize) -> bool {
        self.large.contains(&well)
    }

    fn tag(&self, scene: &Scene, well: usize) -> Option<Tag> {
        let is_ally = |&other: &usize| scene.mode.rules.players.are_allies(other, well);
        if self.targets.contains(&well) {
            Some(Tag::Target)
        } else {
            self.large.iter().all(is_ally).then_some(Tag::Ally)
        }
    }

    pub fn thumbnail(&self, scene: &Scene, index: usize) -> Thumbnail {
        let (game, mode, player) = (scene.game, scene.mode, Player(index));
        let (well, players, palette) = (&game.wells()[index], &mode.rules.players, scene.palette());
        let (width, height) = (mode.rules.well.width as i32, mode.rules.well.height as i32);
        let (background, is_out) = (scene.background(), well.ending().is_some());
        let mut cells = scene.small_stack(index);
        let incoming = meter(scene, well).unwrap_or_default();
        let danger = peril(well, height, cells.len() as i32 / width) >= DANGER;
        if game.wells().len() <= MOST_MOVING {
            scene.add_small_piece(index, &mut cells);
        }
        let verdict = match game.outcome(index) {
            Outcome::Won if players.team_of(index).is_some() => Some(msg!("hud-won")),
            _ if is_out && players.team_of(index).is_some() => Some(Banner::Out.text()),
            _ if is_out && players.are_racing() && !game.is_over() => match well.ending() {
                Some(Ending::Goal | Ending::TimeUp) => Some(msg!("hud-done")),
                _ => Some(Banner::Out.text()),
            },
            _ if is_out || game.is_over() => Some(ordinal(game.place(index))),
            _ => None,
        };
        if verdict.is_some() {
            for colour in cells.iter_mut().flatten() {
                *colour = colour.mix(background, 180);
            }
        }
        let tag = self.tag(scene, index);
        let can_choose = players.targeting == Targeting::Chosen
            && mode.people() == 1
            && players.attack_each_other();
        Thumbnail {
            player: index,
            // A lone opponent's small well has no other place for its level.
            name: mode
                .computer_title(index)
                .filter(|_| mode.players() == 2)
                .unwrap_or_else(|| words::seat(mode, player)),
            short_name: words::short_seat(mode, player),
            figure: match players.race {
                Race::Time => Some(well.tally().lines.to_string()),
                Race::Score => Some(thousands(well.tally().score)),
                _ => None,
            },
            colour: sides::colour(mode, player),
            tag,
            verdict,
            incoming,
            danger,
            click: (scene.followed.is_some() || can_choose && !is_out && tag != Some(Tag::Ally))
                .then_some(Intent::Target(index)),
            width,
            height,
            look: scene.look(),
            background,
            wall: match tag {
                _ if danger => palette.warning,
                Some(Tag::Target) => palette.gold,
                _ => palette.wall,
            },
            cells,
        }
    }

    /// Those to and from the large wells. Among many, the rest would be a blizzard.
    pub fn flights(&self, scene: &Scene) -> Vec<Flight> {
        let (mut flights, now) = (Vec::new(), scene.game.now());
        if !scene.is_lively() || scene.game.is_over() {
            return flights;
        }
        for (to, well) in scene.game.wells().iter().enumerate() {
            for attack in well.attacks().filter(|attack| attack.arrives > now) {
                if self.is_large(to) || self.is_large(attack.sender) {
                    let progress = (now - attack.sent).0 * 255 / (attack.arrives - attack.sent).0;
                    let (from, rows) = (attack.sender, attack.rows);
                    let colour = sides::colour(scene.mode, Player(from));
                    flights.push(Flight { from, to, rows, progress: progress as u8, colour });
                }
            }
        }
        flights
    }
}

/// From 0 while there is room, to 1 with none. `seen` is the height of the stack that can be seen,
/// so that the warning gives nothing away.
pub fn peril(well: &Well, height: i32, seen: i32) -> f32 {
    if well.ending().is_some() {
        return 0.0;
    }
    let free = height - seen - well.incoming().min(1000) as i32;
    (1.0 - free as f32 / (2 * DANGER_ROWS.min(height / 4)) as f32).clamp(0.0, 1.0)
}

/// When the next row of timed garbage goes on the meter.
pub fn rise_warning(well: &Well) -> Option<Micros> {
    well.next_rise().map(|at| at - RISE_WARNING)
}

pub fn meter(scene: &Scene, well: &Well) -> Option<Meter> {
    let (rules, now) = (scene.game.rules(), scene.game.now());
    if !rules.players.attack_each_other()
        && rules.garbage.every == Micros::ZERO
        && rules.garbage.waiting == 0
    {
        return None;
    }
    if well.ending().is_some() {
        return Some(Meter::default());
    }
    let ready = well.attacks().filter(|attack| attack.arrives <= now).map(|one| one.rows).sum();
    let rising = rise_warning(well).is_some_and(|at| at <= now);
    Some(Meter { ready, travelling: (well.incoming() - ready).saturating_add(rising.into()) })
}

/// What stands beside a large well.
pub fn stats(scene: &Scene, played: Played, index: usize) -> Vec<Stat> {
    let (game, mode) = (scene.game, scene.mode);
    let (well, mut stats) = (&game.wells()[index], Vec::new());
    if mode.rules.players.are_racing() {
        return stats;
    }
    if game.wells().len() > 2
        && well.ending().is_none()
        && let Some(target) = game.target_of(index).map(Player)
    {
        if mode.rules.players.targeting == Targeting::Chosen {
            stats.push(Stat::new(msg!("hud-aim"), aim_words(well.aim())));
        }
        let tone = Tone::Own(sides::colour(mode, target));
        stats.push(Stat::new(msg!("hud-target"), words::seat(mode, target)).toned(tone));
    }
    if mode.rounds > 1 {
        // Between two sides, the score stands over the game too.
        let wins = Stat::new(msg!("hud-wins"), sides::wins(played.series, Player(index)))
            .toned(Tone::Gold);
        stats.push(Stat { is_aside: sides::all(mode).count() == 2, ..wins });
    }
    stats.push(Stat::new(msg!("hud-sent"), played.stats.players[index].sent));
    stats
}

pub fn aim_words(aim: Aim) -> String {
    match aim {
        Aim::Random => msg!("aim-random"),
        Aim::Attackers => msg!("aim-attackers"),
        Aim::Weakest => msg!("aim-weakest"),
        Aim::Player(_) => msg!("aim-fixed"),
        _ => msg!("aim-in-turn"),
    }
}
