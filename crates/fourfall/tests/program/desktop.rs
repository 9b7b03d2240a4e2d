//! An X server of the test's own, and the real program in a window on it.

use std::path::Path;
use std::process::{Command, Stdio};

use fourfall_testkit::{Process, Xvfb};
use tempfile::{TempDir, tempdir};

use crate::pty::eventually;

pub struct Desktop {
    game: Option<Process>,
    manager: Option<Process>,
    server: Xvfb,
    pub home: TempDir,
    /// The game's.
    pub window: String,
}

pub fn spawn(command: &mut Command) -> Process {
    Process::spawn(command).unwrap()
}

impl Desktop {
    /// With a window manager, which focus, closing and full screen need.
    pub fn new() -> Self {
        let home = tempdir().unwrap();
        let server = Xvfb::new(1280, 800, home.path()).unwrap();
        let mut desktop = Self { game: None, manager: None, server, home, window: String::new() };
        let ready = desktop.home.path().join("ready");
        let startup = format!("touch {}", ready.display());
        desktop.manager = Some(spawn(
            desktop
                .command("openbox")
                .args(["--sm-disable", "--startup", &startup])
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        ));
        eventually(|| "no window manager".into(), || ready.exists());
        desktop
    }

    /// Its home has no sound device, unless a test makes one.
    pub fn command(&self, program: &str) -> Command {
        let (mut command, home) = (Command::new(program), self.home.path());
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("DISPLAY", &self.server.display).env("HOME", home).env("FOURFALL_HOME", home);
        command.env("WINIT_X11_SCALE_FACTOR", "1").env("ALSA_CONFIG_PATH", home.join("alsa.conf"));
        command
    }

    /// `words` are the program's arguments. Returns once the window has focus and a picture.
    pub fn open(&mut self, words: &str) -> &mut Self {
        self.game = Some(spawn(self.command(crate::PROGRAM).args(words.split_whitespace())));
        self.wait_until("a window", |own| own.ask("getactivewindow getwindowname") == "Fourfall");
        self.window = self.ask("getactivewindow");
        self.wait_until("a picture", |own| own.count(0x0d1030) > 10_000)
    }

    /// What xdotool prints. `W` stands for the game's window.
    pub fn ask(&self, words: &str) -> String {
        let words =
            words.split_whitespace().map(|word| if word == "W" { &self.window } else { word });
        let mut xdotool = self.command("xdotool");
        String::from_utf8_lossy(&xdotool.args(words).output().expect("xdotool").stdout)
            .trim()
            .into()
    }

    pub fn tell(&mut self, words: &str) -> &mut Self {
        self.ask(words);
        self
    }

    pub fn wait_until(&mut self, what: &str, done: impl Fn(&Self) -> bool) -> &mut Self {
        eventually(|| format!("still waiting for {what}"), || done(self));
        self
    }

    /// The place of each pixel of the screen that is near that colour.
    pub fn places(&self, colour: u32) -> Vec<(usize, usize)> {
        let dump = std::fs::read(self.home.path().join("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - 4 * 1280 * 800..].as_chunks().0.iter().enumerate();
        let wanted = colour.to_le_bytes();
        let is_near = |pixel: &[u8; 4]| (0..3).all(|part| pixel[part].abs_diff(wanted[part]) < 24);
        let found = pixels.filter(|(_, pixel)| is_near(pixel));
        found.map(|(index, _)| (index % 1280, index / 1280)).collect()
    }

    pub fn count(&self, colour: u32) -> usize {
        self.places(colour).len()
    }

    pub fn files(&self, folder: &str) -> Vec<std::path::PathBuf> {
        let entries = self.home.path().join(folder).read_dir().into_iter().flatten().flatten();
        let is_whole = |path: &Path| path.extension().is_some_and(|ending| ending == "ffr");
        entries.map(|entry| entry.path()).filter(|path| is_whole(path)).collect()
    }

    pub fn stop_server(&mut self) -> &mut Self {
        self.server.stop();
        self
    }

    pub fn pid(&self) -> u32 {
        self.game.as_ref().unwrap().0.id()
    }

    /// Waits for the game to end by itself, and says whether it did so cleanly.
    pub fn exit(&mut self) -> bool {
        let mut game = self.game.take().unwrap();
        eventually(|| "the game is still running".into(), || game.0.try_wait().unwrap().is_some());
        game.0.wait().unwrap().success()
    }
}
