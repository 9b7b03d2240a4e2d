//! Where each of the app's storage names is on this system.

use std::collections::BTreeSet;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use fourfall_store::names::{MODES, join, split};

/// Windows refuses some characters in a name. Each is written as the private-use character this
/// far above it, as Cygwin and WSL do.
const PRIVATE_USE: u32 = 0xf000;

#[derive(Clone)]
pub struct Folders {
    /// For what a player edits.
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `None` if this user has no home.
    pub fn usual() -> Option<Self> {
        let home = std::env::var_os("FOURFALL_HOME").filter(|home| !home.is_empty());
        if let Some(home) = home.and_then(|home| std::path::absolute(home).ok()) {
            return Some(Self { config: home.clone(), data: home });
        }
        let base = etcetera::base_strategy::choose_native_strategy().ok()?;
        // Apple's config folder is for property lists only.
        let config = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
        Some(Self { config: config.join("fourfall"), data: base.data_dir().join("fourfall") })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        let is_edited = name.starts_with("settings") || name.starts_with(MODES);
        let root = if is_edited { &self.config } else { &self.data };
        let (folder, file) = split(name);
        root.join(folder).join(if cfg!(windows) { for_windows(file) } else { file.into() })
    }

    /// The files in a folder, without hidden ones.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let places = match folder {
            "" => vec![self.config.clone(), self.data.clone()],
            _ => vec![self.path(&join(folder, ""))],
        };
        let mut names = BTreeSet::new();
        for entry in places.iter().flat_map(|place| place.read_dir()).flatten().flatten() {
            let is_file =
                entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file();
            if let Ok(name) = entry.file_name().into_string()
                && is_file
                && !name.starts_with('.')
            {
                names.insert(if cfg!(windows) { from_windows(&name) } else { name });
            }
        }
        names.into_iter().collect()
    }
}

fn for_windows(file: &str) -> String {
    let stem = file.split('.').next().unwrap_or(file).trim_end().to_ascii_uppercase();
    let is_port =
        |name| stem.strip_prefix(name).is_some_and(|n| n.len() == 1 && n.parse::<u8>().is_ok());
    let is_device =
        ["CON", "PRN", "AUX", "NUL"].contains(&&*stem) || is_port("COM") || is_port("LPT");
    let spell = |(at, c): (usize, char)| {
        let is_refused = c < ' '
            || "\\:*?\"<>|".contains(c)
            || at == 0 && is_device
            || at + 1 == file.len() && ". ".contains(c);
        char::from_u32(PRIVATE_USE + u32::from(c)).filter(|_| is_refused).unwrap_or(c)
    };
    file.char_indices().map(spell).collect()
}

fn from_windows(file: &str) -> String {
    let plain = |c: char| u32::from(c).checked_sub(PRIVATE_USE).filter(|&code| code < 128);
    file.chars().map(|c| plain(c).and_then(char::from_u32).unwrap_or(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_can_be_spelled_for_windows_and_read_back() {
        assert_eq!(for_windows("Hooks é.toml"), "Hooks é.toml");
        for name in ["Can you win?.toml", "..\\..\\x.toml", "c:x", "con.toml", "COM1.toml", "x."] {
            let spelled = for_windows(name);
            assert!(spelled != name && !spelled.contains(['\\', ':', '?']), "{name}");
            assert_eq!(from_windows(&spelled), name);
        }
    }
}
