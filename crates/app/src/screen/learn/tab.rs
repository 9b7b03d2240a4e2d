//! The Learn tab: what to do next, how far the course has come, and the way to everything else.

use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_learn::{Attempt, Drill, Habit, library};
use fourfall_modes::Puzzle;
use fourfall_ui::{
    Align, Gap, Mark, Node, Picture, When, beside, button_face, card, column, grid, heading, label,
    lines, list, picture, row, screen, small, strong, title, well,
};
use fourfall_view::{Rgb, Tab, Tone};
use fourfall_words::msg;

use super::editor::Draft;
use super::{cards, mistakes};
use crate::present::days::DAY;
use crate::present::words::tab_name;
use crate::present::{days, decor, habit, learn, puzzle_goal};
use crate::screen::route::Route;
use crate::screen::task::Task;
use crate::screen::{Command, Data, Screen, ScreenEvent, ScreenKind};

/// A piece for each chapter, in the course's order.
const CHAPTERS: [(&[&str], Rgb); 7] = [
    (&["##", "##"], decor::GOLD),
    (&["..#", "###"], decor::ORANGE),
    (&["#..", "###"], decor::BLUE),
    (&[".#.", "###"], decor::VIOLET),
    (&["##.", ".##"], decor::PINK),
    (&["####"], decor::CYAN),
    (&[".##", "##."], decor::GREEN),
];

/// Its cards are made again only when progress has changed, or the day has.
pub struct LearnTab {
    content: Node,
    day: u64,
}

#[derive(Clone, Hash)]
pub enum Action {
    Lesson,
    Daily,
    Chapter(usize),
    Rated,
    Packs,
    Drills,
    Mistakes,
    Habits,
    Editor,
}

impl LearnTab {
    pub fn new(data: &Data) -> Self {
        let next = beside([
            next_lesson(data).grow(3).least_width(380.0),
            daily(data).grow(2).least_width(300.0),
        ]);
        let course = lines([label(msg!("learn-course")).optional(), course(data)]);
        Self {
            content: column([next.fill(), course, grid(170.0, practice(data)).fill()]),
            day: data.date() / DAY,
        }
    }
}

fn picture_of(puzzle: &Puzzle, data: &Data) -> Node {
    let view = cards::preview(puzzle, data);
    let sizes = [
        well(view.clone(), 17.0).most_height(160.0).only(When::Small),
        well(view, 18.0).most_height(180.0).only(When::Large),
    ];
    list(sizes).decoration()
}

fn next_lesson(data: &Data) -> Node {
    let next = data.progress.next_lesson();
    let lesson = next.or(library::lessons().last()).expect("the course has lessons");
    let place = library::COURSE.iter().map(|chapter| chapter.pack()).find_map(|pack| {
        let number =
            pack.puzzles.iter().position(|puzzle| puzzle.id == next.map_or("", |next| &next.id))?
                + 1;
        Some(msg!(
            "learn-next-lesson",
            chapter = pack.title,
            number = number,
            count = pack.puzzles.len()
        ))
    });
    let words = match place {
        Some(place) => {
            [label(place).tone(Tone::Good), title(&lesson.title), small(puzzle_goal::words(lesson))]
        }
        None => [
            label(msg!("learn-course")).tone(Tone::Good),
            title(msg!("learn-course-done")),
            small(msg!("learn-course-done-about")),
        ],
    };
    let is_new = library::lessons().all(|lesson| !data.progress.has(&lesson.id));
    let verb = if is_new { msg!("learn-start") } else { msg!("learn-continue") };
    let words = lines(words).child(row([button_face(verb)]).only(When::Pixels).optional());
    card(decor::GREEN, [row([picture_of(lesson, data), words.grow(1)])])
        .sinks(Align::Centre)
        .primary()
        .press(Action::Lesson)
        .verb(msg!("hint-continue"))
}

fn daily(data: &Data) -> Node {
    let is_solved = crate::screen::daily::solved(data);
    let run = days::streak(&is_solved);
    let news = match run {
        0 => msg!("learn-daily-about"),
        1 if is_solved(0) => msg!("learn-daily-solved"),
        _ => msg!("daily-streak", days = run),
    };
    let puzzle = library::daily(data.date());
    let words = lines([
        label(msg!("learn-daily")).tone(Tone::Gold),
        heading(puzzle_goal::words(puzzle)),
        days::marks(7, Tone::Gold, is_solved).optional(),
        small(news),
    ]);
    card(decor::GOLD, [row([picture_of(puzzle, data), words.grow(1)])])
        .sinks(Align::Centre)
        .press(Action::Daily)
        .named(msg!("learn-daily"))
        .verb(msg!("hint-play"))
}

fn course(data: &Data) -> Node {
    let solved = |index: usize| {
        let puzzles = &library::COURSE[index].pack().puzzles;
        (
            puzzles.iter().filter(|puzzle| data.progress.has_solved(&puzzle.id)).count(),
            puzzles.len(),
        )
    };
    let is_done = |index| solved(index).0 == solved(index).1;
    let current = (0..CHAPTERS.len()).find(|&index| !is_done(index));
    let chapter = |(index, (piece, colour)): (usize, (&'static [&'static str], Rgb))| {
        let (pack, (done, count)) = (library::COURSE[index].pack(), solved(index));
        let (mark, state) = match is_done(index) {
            true => (Mark::Done, msg!("learn-chapter-done")),
            false if current == Some(index) => {
                (Mark::Current, msg!("count-of", done = done, count = count))
            }
            false => (Mark::Empty, msg!("count-of", done = done, count = count)),
        };
        let path = [
            index.checked_sub(1).map(is_done),
            (index + 1 < CHAPTERS.len()).then(|| is_done(index)),
        ];
        let state = small(state).tone(if done > 0 { Tone::Good } else { Tone::Dim });
        lines([picture(Picture::Stop(piece, colour, mark, path)), strong(&pack.title), state])
            .centred()
            .press(Action::Chapter(index))
            .help(&pack.about)
    };
    grid(120.0, CHAPTERS.into_iter().enumerate().map(chapter)).gap(Gap::None)
}

fn practice(data: &Data) -> [Node; 6] {
    let tile = |colour, picture: Node, name: String, state: String, action| {
        let words = [strong(name), small(state).tone(Tone::Own(colour))];
        let in_cells = list([picture.clone().only(When::Large)]).only(When::Cells);
        card(colour, [picture.most_height(76.0).only(When::Pixels), in_cells].map(Node::decoration))
            .children(words)
            .sinks(Align::End)
            .press(action)
    };

    let sample = |id| row([well(cards::sample(id, data), 8.0)]);
    // Until there is a trend to show, a puzzle stands in its place.
    let trend = |values: Vec<i64>, colour, id| match values.len() {
        0 | 1 => sample(id),
        _ => picture(Picture::Trend(values, colour)),
    };
    let progress = &data.progress;
    let rounds: Vec<Attempt> = progress.attempts("drill/").map(|(_, attempt)| attempt).collect();
    let drills = match learn::clean_rate(&rounds) {
        Some(rate) => msg!("learn-drills-clean", percent = rate),
        None => msg!("learn-drills-count", count = Drill::ALL.len()),
    };
    let (waiting, pictures) = match Task::mistakes(data).count() {
        0 => (msg!("learn-mistakes-none"), vec![habit::picture(Habit::Holes, &data.settings)]),
        count => {
            let wells = mistakes::costliest(2, cards::ROWS, data).into_iter().map(|(_, well)| well);
            (msg!("learn-mistakes-count", count = count), wells.collect())
        }
    };
    let pictures = row(pictures.into_iter().map(|view| well(view, 8.0))).gap(Gap::Small);
    let drawing =
        data.drawing().filter(|drawing| !drawing.is_untouched && !data.is_drawing_refused());
    let (drawn, drawing) = match drawing.filter(|drawing| !drawing.board.is_empty()) {
        Some(drawing) => {
            let view = learn::board(
                Draft::restore(&drawing).position().board,
                cards::ROWS,
                &data.settings,
            );
            (msg!("learn-editor-kept"), row([well(view, 8.0)]))
        }
        None => (msg!("learn-editor-state"), sample("openers/dt")),
    };
    let mut ratings: Vec<i64> = progress.ratings().into_iter().map(i64::from).collect();
    ratings.drain(..ratings.len().saturating_sub(50));
    let rating = msg!("learn-rating", rating = progress.rating().to_string());
    let packs =
        msg!("learn-packs-state", done = progress.puzzles_solved(), packs = library::PACKS.len());
    [
        tile(
            decor::VIOLET,
            trend(ratings, decor::VIOLET, "spins/double"),
            msg!("learn-rated"),
            rating,
            Action::Rated,
        )
        .help(msg!("learn-rated-about")),
        tile(
            decor::GREEN,
            sample("openers/perfect-clear"),
            msg!("learn-packs"),
            packs,
            Action::Packs,
        )
        .help(msg!("learn-packs-about")),
        tile(
            decor::CYAN,
            trend(learn::clean_rates(&rounds), decor::CYAN, "stacking/well"),
            msg!("learn-drills"),
            drills,
            Action::Drills,
        )
        .help(msg!("learn-drills-about")),
        tile(decor::PINK, pictures, msg!("learn-mistakes"), waiting, Action::Mistakes)
            .help(msg!("learn-mistakes-about")),
        tile(
            decor::BLUE,
            sample("digging/deep"),
            msg!("learn-habits"),
            msg!("learn-habits-state"),
            Action::Habits,
        )
        .help(msg!("learn-habits-about")),
        tile(decor::ORANGE, drawing, msg!("learn-editor"), drawn, Action::Editor)
            .help(msg!("learn-editor-about")),
    ]
}

impl Screen for LearnTab {
    type Action = Action;

    fn view(&self, _: &Data) -> Node {
        screen(tab_name(Tab::Learn), self.content.clone())
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let rated = || Task::rated(data).map_or(Route::Packs, Route::exercise);
        Command::Open(match action {
            Action::Lesson if data.progress.next_lesson().is_some() => Route::NextLesson,
            Action::Lesson | Action::Rated => rated(),
            Action::Daily => Route::exercise(Task::daily(data)),
            Action::Chapter(index) => Route::Pack(library::COURSE[index].pack().clone().into()),
            Action::Packs => Route::Packs,
            Action::Drills => Route::Drills,
            Action::Habits => Route::Habits,
            Action::Editor => Route::Editor(None),
            Action::Mistakes => Route::Mistakes,
        })
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        if matches!(event, ScreenEvent::Returned | ScreenEvent::DataChanged)
            || data.date() / DAY != self.day
        {
            *self = Self::new(data);
        }
        Command::None
    }

    /// At midnight there is a new daily puzzle.
    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        Some(data.now + Micros::from_secs(DAY - data.date() % DAY))
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Tab(Tab::Learn)
    }
}
