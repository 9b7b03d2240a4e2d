//! What a player means by a key, a click, a touch or a gamepad's button.

/// Which control of a screen. It stays the same from one picture to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intent {
    /// A shortcut, by the character on its key.
    Letter(char),
    /// Shift and Tab.
    Previous,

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

    // Any menu.
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    /// Acts on what is selected.
    Confirm,
    Back,
    Quit,
    /// Moves to the other part of a screen that has two.
    Switch,
    /// Selects a row, and opens it where one click is enough.
    Choose(Row),
    /// Selects a row and changes its value.
    Adjust(Row, Step),
    /// Selects a row and does nothing more.
    Select(Row),
    /// Selects a row that has a slider, and sets that to a percentage.
    Slide(Row, u8),
    /// Opens the page of what is selected, or of that item of the page's own list.
    Options,
    OptionsOf(usize),
    GoTo(Tab),
    NextTab,
    /// Lists what else can be done, for a device with too few buttons.
    More,
    /// Asks a host whose keyboard is on its screen to show that.
    EditText,
    Type(char),
    Erase,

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
    Mute,
    Settings,

    // A replay.
    Watch,
    TogglePlayback,
    /// Goes to that many tenths of the way through.
    Seek(u8),
    /// Likewise in thousandths.
    Scrub(u16),
    StepPiece(Step),
    Lights,
    Review,

    // Sharing.
    CopyLink,
    CopyFumen,
    EnterFumen,
    Download,

    // An online room.
    Ready,
    Chat,
    Invite,
    WarmUp,
    Resign,
    /// Ends the match for everyone.
    Stop,
    PlayRanked,
    Refresh,

    // Learning.
    /// Paints the cell in that column and row. It says whether a stroke begins there.
    Paint(u8, u8, bool),
    Skip,
    Edit,

    // Single screens.
    Delete,
    SaveMode,
    PlayComputer,
    SwapKeys,
    Reset,
    GoToBest,
    NextPage,
    Sort,
    Filter,
}

/// An item of a page's own list, of the list among its blocks, or of a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub in_blocks: bool,
    pub index: usize,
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

    pub fn label(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Learn => "Learn",
            Self::Online => "Online",
            Self::Records => "Records",
            Self::Settings => "Settings",
        }
    }

    pub fn previous(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() - 1) % Self::ALL.len()]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}
