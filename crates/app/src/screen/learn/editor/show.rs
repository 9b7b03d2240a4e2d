//! The editor's page. The well has its own room, which no answer or notice takes from.

use fourfall_modes::{EMPTY, GARBAGE, Puzzle};
use fourfall_ui::{
    Align, Field, Gap, Icon, Node, Picture, beside, button, choice, column, easel, field, flow,
    grid, heading, icon_button, item, label, lines, list, notice_slot, picture, row, screen,
    scroll, small, text, well,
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
/// A turned phone of less than this height has no room for a title.
const LOW: f32 = 440.0;
const CELL: f32 = 46.0;
/// The most that these take of the height.
const HINTS: f32 = 84.0;
const TITLE: f32 = 56.0;

fn tool(name: String, tool: Tool) -> Node {
    button(name, Action::Use(tool))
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
    let own = Field { placeholder, value: value.map(String::from), tiles: 0 };
    item([text(&name).least_width(60.0), field(name, own, action).grow(1)])
}

impl Editor {
    pub(super) fn page(&self, data: &Data) -> Node {
        let is_tall = data.medium.is_narrow() && data.medium.height >= TALL;
        let is_turned = !data.medium.is_cells() && data.medium.height < data.medium.width;
        let is_low = is_turned && data.medium.height < LOW;
        let is_tight = is_turned && data.medium.is_narrow();
        let (mut easel, swatches) = (self.easel(data), self.swatches(data));
        // The well is painted as a whole, so it is never taller than what is in sight.
        if !data.medium.is_cells() {
            easel =
                easel.most_height(data.medium.height - HINTS - if is_low { 0.0 } else { TITLE });
        }
        let drawing = match is_tall {
            true => column([easel.centred(), grid(44.0, swatches).gap(Gap::Small).centred()]),
            false => {
                let back = icon_button(Icon::Left, msg!("back"), Intent::Back).means(Intent::Back);
                let all = Vec::from_iter(is_low.then_some(back).into_iter().chain(swatches));
                let pairs = all.chunks(2).map(|pair| row(pair.to_vec()).gap(Gap::None));
                row([list(pairs), easel]).gap(Gap::Small)
            }
        };
        let solve = match self.answer {
            Answer::Solved(_) => msg!("editor-watch"),
            _ => msg!("editor-solve"),
        };
        let buttons = [
            tool(msg!("editor-undo"), Tool::Undo).shortcut(Intent::Undo),
            tool(solve, Tool::Solve).primary().key('s').grow(1),
            tool(msg!("editor-save"), Tool::Save).named(msg!("editor-save-name")).grow(1),
        ];
        let buttons = if is_tight { grid(60.0, buttons) } else { row(buttons) };
        let tools = scroll(self.tools(data)).height(44.0).fill();
        let panel = scroll(lines([tools, self.advice(), notice_slot()])).height(140.0).fill();
        let side = column([panel, buttons.gap(Gap::Small)]).least_width(340.0).grow(1).fill();
        let sinks = if is_low { Align::Start } else { Align::Centre };
        let parts = [column([drawing]).sinks(sinks).least_width(260.0), side];
        let content = match parts {
            _ if is_tall => column(parts),
            [drawing, side] if is_tight => {
                row([drawing.least_width(0.0).grow(1), side.least_width(0.0)])
            }
            _ => beside(parts),
        };
        let page = screen(if is_low { String::new() } else { msg!("learn-editor") }, content)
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
        let whole_goal = msg!("editor-whole-goal", goal = puzzle_goal::words(&draft.base));
        let link = tool(msg!("editor-copy-link"), Tool::CopyLink);
        let trying = flow([
            tool(msg!("editor-try"), Tool::Try),
            tool(msg!("editor-play"), Tool::Play),
            tool(msg!("editor-chance"), Tool::Chance),
        ]);
        let changing = flow([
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
