//! The editor's page. The well has its own room, which no answer or notice takes from.

use fourfall_modes::{EMPTY, GARBAGE, Puzzle};
use fourfall_ui::{
    Align, Field, Gap, Icon, Medium, Node, Picture, When, beside, button, choice, column, easel,
    field, flow, grid, heading, icon_button, item, label, lines, list, notice_slot, picture, row,
    screen, scroll, small, text, well,
};
use fourfall_view::{Device, Fill, Intent, Tile, Tone, WellView};
use fourfall_words::msg;

use super::answer::Answer;
use super::tools::GOALS;
use super::{Action, BRUSHES, Editor, Setting, Tool};
use crate::present::{goals, learn, puzzle_goal};
use crate::screen::Data;

/// An upright phone of this height has room for the swatches under the well.
const TALL: f32 = 680.0;

const LOW: f32 = 440.0;
const CELL: f32 = 46.0;
/// The most that these take of the height.
const HINTS: f32 = 84.0;
const TITLE: f32 = 56.0;

fn tool(name: String, tool: Tool) -> Node {
    button(name, Action::Use(tool))
}

fn undo_button() -> Node {
    tool(msg!("editor-undo"), Tool::Undo).shortcut(Intent::Undo)
}

fn setting(name: String, value: String, setting: Setting) -> Node {
    choice(name, value, move |step| Action::Change(setting, step))
}

fn typed(
    name: String,
    value: Option<&str>,
    placeholder: String,
    action: fn(String) -> Action,
) -> Node {
    let input = Field { placeholder, value: value.map(String::from), tiles: 0 };
    // It stays level with the box when a refusal comes under that.
    let level =
        list([row([text(&name)]).height(46.0).only(When::Pixels), text(&name).only(When::Cells)]);
    item([level.fill().least_width(60.0), field(name, input, action).grow(1)])
}

/// A turned phone or a low window gives its title's room to the tools.
fn is_low(medium: &Medium) -> bool {
    !medium.is_cells() && medium.height < LOW.min(medium.width)
}

fn is_tall(medium: &Medium) -> bool {
    medium.is_narrow() && medium.height >= TALL
}

/// The tools stand beside the well, though there is hardly room.
fn is_tight(medium: &Medium) -> bool {
    !medium.is_cells() && medium.is_narrow() && medium.height < medium.width
}

impl Editor {
    /// The well and the swatches.
    fn drawing(&self, data: &Data) -> Node {
        let (medium, mut easel, swatches) = (&data.medium, self.easel(data), self.swatches(data));
        // The well is painted as a whole, so it is never taller than what is in sight.
        if !medium.is_cells() {
            easel =
                easel.most_height(medium.height - HINTS - if is_low(medium) { 0.0 } else { TITLE });
        }
        if is_tall(medium) {
            return column([easel.centred(), grid(44.0, swatches).gap(Gap::Small).centred()]);
        }
        let back = icon_button(Icon::Left, msg!("back"), Intent::Back).means(Intent::Back);
        let all = Vec::from_iter(is_low(medium).then_some(back).into_iter().chain(swatches));
        let pairs = all.chunks(2).map(|pair| row(pair.to_vec()).gap(Gap::None));
        row([list(pairs), easel]).gap(Gap::Small)
    }

    /// The tools, which scroll, over the answer and the main buttons.
    fn side(&self, data: &Data) -> Node {
        let solve = match self.answer {
            Answer::Solved(_) => msg!("editor-watch"),
            _ => msg!("editor-solve"),
        };
        let buttons = row((!is_tight(&data.medium)).then(undo_button)).children([
            tool(solve, Tool::Solve).primary().key('s').grow(1),
            tool(msg!("editor-save"), Tool::Save).named(msg!("editor-save-name")).grow(1),
        ]);
        let tools = scroll(self.tools(data)).height(44.0).fill();
        let panel = scroll(lines([tools, self.advice(), notice_slot()])).height(140.0).fill();
        column([panel, buttons.gap(Gap::Small)]).grow(1).fill()
    }

    pub(super) fn page(&self, data: &Data) -> Node {
        let medium = &data.medium;
        let (title, sinks) = match is_low(medium) {
            true => (String::new(), Align::Start),
            false => (msg!("learn-editor"), Align::Centre),
        };
        let (drawing, side) = (column([self.drawing(data)]).sinks(sinks), self.side(data));
        let content = if is_tall(medium) {
            column([drawing, side])
        } else if is_tight(medium) {
            row([drawing.grow(1), side])
        } else {
            beside([drawing.least_width(260.0), side.least_width(340.0)])
        };
        let page = screen(title, content)
            .on(Intent::Switch, msg!("editor-hint-switch"), Action::FocusWell)
            .on(Intent::Options, msg!("editor-hint-brush"), Action::NextBrush);
        ('1'..).zip(BRUSHES).fold(page, |page, (digit, brush)| {
            page.on(Intent::Letter(digit), String::new(), Action::Brush(brush))
        })
    }

    /// Asks before a copy takes the place of the player's own work.
    pub(super) fn question(&self, copy: &Puzzle, data: &Data) -> Node {
        let figure = |name, view| lines([label(name), well(view, 18.0)]);
        let wells = row([
            figure(msg!("editor-your-drawing"), self.stack(data)),
            figure(msg!("editor-the-copy"), learn::preview(copy, self.rows as i32, &data.settings)),
        ]);
        let question = column([
            wells.decoration(),
            heading(msg!("editor-replace-question")),
            text(msg!("editor-replace-about")).tone(Tone::Dim),
            row([
                button(msg!("editor-keep-mine"), Action::Replace(false)).primary(),
                button(msg!("editor-replace"), Action::Replace(true)),
            ]),
        ]);
        screen(msg!("learn-editor"), question.centred().sinks(Align::Centre))
    }

    fn stack(&self, data: &Data) -> WellView {
        learn::board(self.draft.position().board, self.rows as i32, &data.settings)
    }

    fn easel(&self, data: &Data) -> Node {
        let with_cursor = (!self.is_pointed && data.device != Device::Touch).then(|| {
            let (mut view, gold) = (self.stack(data), data.settings.theme.palette().gold);
            view.change(self.cursor.0 as i32, self.cursor.1 as i32, |tile| match tile.fill {
                Fill::Stack => *tile = Tile { mark: Some('+'), glow: 150, ..*tile },
                _ => *tile = Tile { mark: Some('+'), ..Tile::lit(Fill::Advice, gold) },
            });
            Picture::Well(view, CELL)
        });
        let arrows = [
            (Intent::Left, -1, 0),
            (Intent::Right, 1, 0),
            (Intent::Up, 0, 1),
            (Intent::Down, 0, -1),
        ];
        let easel = easel(msg!("editor-well"), self.stack(data), CELL, Action::Paint)
            .in_focus(with_cursor)
            .first_if(true);

        let hint = msg!("editor-hint-move");
        arrows
            .into_iter()
            .fold(easel, |easel, (arrow, right, up)| {
                easel.on(arrow, hint.clone(), Action::MoveCursor(right, up))
            })
            .on(Intent::Confirm, msg!("editor-hint-paint"), Action::PaintAtCursor)
            .on(Intent::Switch, String::new(), Action::FocusTools)
    }

    fn swatches(&self, data: &Data) -> Vec<Node> {
        // A row that is painted with each brush has the player's own colours.
        let painted = learn::board(vec![String::from_iter(BRUSHES) + "."], 1, &data.settings);
        let swatch = |(col, brush): (i32, char)| {
            let (colour, sign, name) = match brush {
                EMPTY => (painted.background, '×', msg!("editor-brush-rubber")),
                GARBAGE => (painted.tile(col, 0).colour, ' ', msg!("editor-brush-grey")),
                _ => (
                    painted.tile(col, 0).colour,
                    brush,
                    msg!("editor-brush", piece = brush.to_string()),
                ),
            };
            row([picture(Picture::Swatch(colour, sign, brush == self.brush))])
                .press(Action::Brush(brush))
                .named(name)
        };
        (0..).zip(BRUSHES).map(swatch).collect()
    }

    fn advice(&self) -> Node {
        match (self.answer.words(), &self.rated) {
            (Some((words, tone)), _) => text(words).tone(tone),
            (None, Some(_)) => small(msg!("editor-rated")).tone(Tone::Gold),
            (None, None) if self.draft.height() == 0 => small(msg!("editor-how")),
            (None, None) => small(""),
        }
    }

    fn tools(&self, data: &Data) -> Node {
        let (draft, column_width) =
            (&self.draft, if data.medium.is_cells() { 400.0 } else { 280.0 });
        let (count, target) = draft.goal();
        let is_listed = GOALS.contains(&count) && !draft.has_further_goal();
        let goal =
            msg!("editor-goal-name", kind = if is_listed { goals::kind(count) } else { "other" });
        let hold = match draft.hold {
            _ if !draft.has_hold() => msg!("editor-hold-off"),
            Some(letter) => letter.into(),
            None => msg!("editor-hold-empty"),
        };
        let mut settings = vec![
            typed(
                msg!("editor-pieces"),
                Some(&draft.pieces),
                msg!("editor-pieces-example"),
                Action::Pieces,
            ),
            setting(msg!("editor-hold"), hold, Setting::Hold),
            setting(msg!("editor-goal"), goal, Setting::Goal),
        ];
        if draft.base.mode.rules.goal.targets().count() == 1 {
            settings.push(setting(msg!("editor-amount"), target.to_string(), Setting::Amount));
        }
        let mut more = vec![
            typed(
                msg!("editor-name"),
                Some(&draft.name),
                msg!("editor-name-example"),
                Action::Name,
            ),
            typed(msg!("editor-fumen"), None, msg!("editor-fumen-example"), Action::Fumen),
            setting(msg!("editor-rows"), self.rows.to_string(), Setting::Rows),
        ];
        if self.pages.len() > 1 {
            let page = msg!("count-of", done = self.page + 1, count = self.pages.len());
            more.push(setting(msg!("pack-page"), page, Setting::Page));
        }
        if self.has_rows_to_clear || draft.rows_to_clear.is_some() {
            let rows = draft
                .rows_to_clear
                .map_or_else(|| msg!("editor-rows-any"), |rows| rows.to_string());
            more.push(setting(msg!("editor-rows-to-clear"), rows, Setting::RowsToClear));
        }
        // A limit on holes is told from those on the board as it is now drawn.
        let mut drawn = (*draft.base).clone();
        drawn.mode.position = draft.position();
        let whole_goal = msg!("editor-whole-goal", goal = puzzle_goal::words(&drawn));
        let link = tool(msg!("editor-copy-link"), Tool::CopyLink);
        let trying = flow([
            tool(msg!("editor-try"), Tool::Try),
            tool(msg!("editor-play"), Tool::Play),
            tool(msg!("editor-chance"), Tool::Chance),
        ]);
        let changing = flow(is_tight(&data.medium).then(undo_button)).children([
            tool(msg!("editor-mirror"), Tool::Mirror),
            tool(msg!("editor-clear"), Tool::Clear),
            tool(msg!("editor-copy-fumen"), Tool::CopyFumen),
        ]);
        column([grid(column_width, settings).gap(Gap::Small)])
            .children((!is_listed).then(|| text(whole_goal).tone(Tone::Accent)))
            .child(trying.gap(Gap::Small))
            .child(grid(column_width, more).gap(Gap::Small))
            .child(changing.children(data.host.can.share_links.then_some(link)).gap(Gap::Small))
    }
}
