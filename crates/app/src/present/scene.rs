//! A game as it is to be shown: its look, and the colour of everything in it.

mod tiles;

use fourfall_engine::{Cell, Game, Micros, Piece};
use fourfall_modes::{self as modes, ClearEffect, Colour, Mode, Paint};
use fourfall_play::Player;
use fourfall_store::Settings;
use fourfall_view::{Fill, Look, Mini, Palette, Rgb, Skin, Theme, Tile};

use super::decor::rgb;
use super::effects::WellEffects;
use super::{decor, sides};

/// The least contrast of a ghost against the well.
const GHOST_CONTRAST: f32 = 2.0;
const LIT_WELL: Rgb = Rgb::hex(0x343b55);

/// A [`Scene::time`] at which every effect is over.
pub const STILL: Micros = Micros(u64::MAX);

/// A game, and how to show it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub mode: &'a Mode,
    pub game: &'a Game,
    pub settings: &'a Settings,
    /// By well; may be empty.
    pub effects: &'a [WellEffects],
    /// The time of the effects, which runs on after the game's has stopped.
    pub time: Micros,
    /// The host draws sparks, trails and a well that moves.
    pub can_move: bool,
    pub lights_on: bool,
    /// Shows an empty well and no previews, so that a pause is no time to think.
    pub hidden: bool,
    /// Where a lone player is advised to put a piece.
    pub hint: Option<Piece>,
    /// The kinds and cells of the pieces after it.
    pub guide: &'a [(usize, Vec<Cell>)],
    /// The cells of a move that was played, and should not have been.
    pub crossed: &'a [Cell],
    /// A piece to show in place of the live one and its ghost.
    pub placed: Option<Piece>,
    /// The one of many wells that someone who is not playing has chosen to watch.
    pub followed: Option<usize>,
}

impl<'a> Scene<'a> {
    pub fn still(mode: &'a Mode, game: &'a Game, settings: &'a Settings) -> Self {
        let time = Micros::ZERO;
        Self {
            mode,
            game,
            settings,
            effects: &[],
            time,
            can_move: false,
            lights_on: game.is_over(),
            hidden: false,
            hint: None,
            guide: &[],
            crossed: &[],
            placed: None,
            followed: None,
        }
    }

    /// Whether one player is ranked by time, so that points mean nothing.
    pub fn is_against_the_clock(&self) -> bool {
        self.mode.rank == fourfall_modes::Rank::Time && self.mode.players() == 1
    }

    pub fn look(&self) -> Look {
        look(self.settings.look.unwrap_or(self.mode.theme.look))
    }

    /// The player's palette or, in the text look, the mode's one ink on its background.
    pub fn palette(&self) -> Palette {
        let palette = self.settings.theme.palette();
        if self.look() == Look::Graphic {
            return palette;
        }
        let background = self.background();
        let ink = self.own(self.mode.theme.wall, palette.text).legible_on(background, 4.5);
        let (text, dim, accent, gold, warning) = (ink, ink, ink, ink, ink);
        Palette { background, panel: background, text, dim, accent, gold, warning, ..palette }
    }

    fn own(&self, mode_colour: Option<Colour>, usual: Rgb) -> Rgb {
        mode_colour.filter(|_| !self.settings.theme.overrules_modes()).map_or(usual, rgb)
    }

    /// Of the well with that index. Among several, it has its player's colour.
    pub fn wall(&self, index: usize) -> Rgb {
        let palette = self.settings.theme.palette();
        let usual = match self.game.wells().len() {
            _ if self.settings.theme.overrules_modes() => palette.wall,
            1 => decor::colour(self.mode).legible_on(palette.background, 2.0),
            _ => sides::colour(self.mode, Player(index)),
        };
        self.own(self.mode.theme.wall, usual)
    }

    pub fn skin(&self) -> Skin {
        decor::skin(self.mode, self.settings)
    }

    /// A piece's colour where the player has chosen none.
    fn usual_colour(&self, kind: usize) -> Rgb {
        let (theme, letter) = (self.settings.theme, self.mode.rules.pieces[kind].letter);
        let is_console = decor::is_console(self.mode) && self.skin() == Skin::Bevelled;
        if is_console && theme == Theme::Midnight {
            return decor::console_colour(self.game.wells()[0].tally().level, letter);
        }
        theme.piece_colour(letter).unwrap_or(rgb(self.mode.looks[kind].colour))
    }

    pub fn garbage(&self) -> Rgb {
        self.own(self.mode.theme.stack, self.settings.theme.palette().garbage)
    }

    pub fn background(&self) -> Rgb {
        // Light has nothing to show on the near black of an ordinary well.
        let usual = if self.is_dark() { LIT_WELL } else { self.settings.theme.palette().well };
        self.own(self.mode.theme.background, usual)
    }

    pub fn is_dark(&self) -> bool {
        self.mode.dark && !self.lights_on
    }

    /// The tile of a piece of that kind and owner, as `fill` shows it.
    fn piece_tile(&self, kind: usize, player: usize, fill: Fill) -> Tile {
        let (theme, settings) = (&self.mode.theme, self.settings);
        let (look, letter) = (self.mode.looks[kind], self.mode.rules.pieces[kind].letter);
        let (palette, locked) = (settings.theme.palette(), fill == Fill::Stack);
        let colour = match theme.paint {
            Paint::Piece => {
                let chosen = settings.colours.get(&letter).copied().map(rgb);
                chosen.unwrap_or_else(|| self.usual_colour(kind))
            }
            Paint::Owner => rgb(self.mode.player_colour(player)),
            Paint::Plain if locked => self.own(theme.stack, palette.dim),
            Paint::Plain => self.own(theme.live, palette.text),
        };
        let background = self.background();
        let colour = match (fill, theme.paint) {
            (Fill::Ghost, _) => {
                let strength = (settings.ghost * 255 / 100) as u8;
                background.mix(colour, strength).legible_on(background, GHOST_CONTRAST)
            }
            (Fill::Stack, Paint::Piece) => colour.mix(background, 25),
            (Fill::Stack, Paint::Owner) => colour.mix(background, 85),
            _ => colour,
        };
        let shared = self.game.wells()[0].seats().len() > 1;
        let mark = match self.look() {
            _ if shared && (!locked || settings.patterns) => {
                char::from_digit(player as u32 + 1, 10)
            }
            Look::Graphic if !settings.patterns => None,
            _ => Some(look.mark).filter(|_| fill != Fill::Ghost),
        };
        Tile { mark, ..Tile::lit(fill, colour) }
    }

    pub fn piece_colour(&self, kind: usize) -> Rgb {
        self.piece_tile(kind, 0, Fill::Live).colour
    }

    pub fn mini(&self, piece: Piece, player: usize, dimmed: bool) -> Mini {
        let mut tile = self.piece_tile(piece.kind(), player, Fill::Live);
        let palette = self.palette();
        tile.colour = tile.colour.legible_on(palette.background, 2.5);
        if dimmed {
            tile.fill = Fill::Stack;
            tile.colour = tile.colour.mix(palette.background, 150);
        }
        let mask = piece
            .cells()
            .map(|cell| 1 << (8 * (cell.row - piece.corner().row) + cell.col - piece.corner().col))
            .sum();
        Mini { kind: piece.kind(), width: piece.width(), height: piece.height(), mask, tile }
    }

    /// False in a pause, which would freeze an effect half way.
    pub fn is_moving(&self) -> bool {
        self.time != STILL
    }

    /// Whether tiles flash.
    pub fn is_animated(&self) -> bool {
        self.settings.has_effects() && self.mode.theme.clear == ClearEffect::Flash
    }
}

pub fn look(chosen: modes::Look) -> Look {
    match chosen {
        modes::Look::Graphic => Look::Graphic,
        modes::Look::Text => Look::Text,
    }
}
