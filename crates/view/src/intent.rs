//! What a player means by a key, a click, a touch or a gamepad's button.

/// Which control of a screen. It stays the same from one picture to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intent {
    // Any tree.
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    /// To the next tab or, where there are none, the next control.
    Next,
    Previous,
    /// Presses the control in focus.
    Confirm,
    Back,
    Type(char),
    Erase,
    /// All before the caret.
    EraseLine,
    GoTo(Tab),

    // Shortcuts, which a node may have.
    /// By the character on its key.
    Letter(char),
    /// Moves to the other part of a screen that has two.
    Switch,
    Options,
    Delete,
    Reset,
    Settings,
    Quit,

    // A pointer, on a control.
    Press(Id),
    Focus(Id),
    Step(Id, Step),
    /// In thousandths.
    SlideTo(Id, u16),
    /// A column and a row, and whether a stroke begins there.
    PaintAt(Id, u8, u8, bool),
    /// Scrolls the part of the screen with that number down by so many units or rows.
    Scroll(u8, i32),

    // A game.
    /// One press of a game's button, as by a click on its hint.
    Tap(Control),
    /// Begins a game or a round.
    Start,
    /// Pauses or resumes.
    Pause,
    Restart,
    Undo,
    Redo,
    Hint,
    /// Steps on whom a person attacks. It carries the number of their keys: 0 for a lone player.
    NextTarget(usize),
    /// Attacks that player, from 0.
    Target(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Back,
    Forward,
}

impl Step {
    /// An arrow that a pointer holds for this long begins to repeat.
    pub const HOLD_MS: u32 = 400;

    pub fn is_forward(self) -> bool {
        self == Self::Forward
    }

    /// The index before or after `index` among `count`, round and round.
    pub fn among(self, index: usize, count: usize) -> usize {
        (index + if self.is_forward() { 1 } else { count - 1 }) % count
    }

    /// Likewise the neighbour of `current` in `values`, or else the first of them.
    pub fn through<T: Copy + PartialEq>(self, values: &[T], current: T) -> T {
        let index = values.iter().position(|&value| value == current);
        values[index.map_or(0, |index| self.among(index, values.len()))]
    }
}

/// A game's button, as something to show and to touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Left,
    Right,
    Soft,
    Hard,
    Cw,
    Ccw,
    Half,
    Hold,
}

/// A part of the first screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Play,
    Learn,
    Online,
    Records,
    Settings,
}

impl Tab {
    pub const ALL: [Self; 5] =
        [Self::Play, Self::Learn, Self::Online, Self::Records, Self::Settings];

    pub fn neighbour(self, step: Step) -> Self {
        step.through(&Self::ALL, self)
    }
}
