//! The modes there are: the built-in files and the player's, with `extends` followed.

use std::collections::HashSet;

use crate::draft::Draft;
use crate::error::{LoadError, printable, unknown};
use crate::file_kind::{FileKind, is_mode_file, without_mode_ending};
use crate::mode::Mode;
use crate::toml_tree::{Fault, Node, Source};
use crate::toml_value::TomlValue;
use crate::warning;
use fourfall_words::msg;

struct BuiltIn {
    name: &'static str,
    text: &'static str,
}

macro_rules! built_in {
    ($($name:literal,)+) => {
        &[$(BuiltIn {
            name: $name,
            text: include_str!(concat!("../built-in/", $name, ".toml")),
        }),+]
    };
}

/// In the order of the menu.
const BUILT_IN: &[BuiltIn] = built_in! {
    "marathon",
    "sprint",
    "versus",
    "together",
    "dark",
    "retro",
    "classic",
    "daily",
    "practice",
    "league",
    "ladder",
    "teams",
    "royale",
    "brawl",
    "ultra",
    "dig",
    "survival",
    "tsd",
    "perfect",
    "combo",
    "invisible",
    "cascade",
    "modern",
    "classic-match",
    "arcade",
    "arcade-20g",
    "bucket",
    "basic",
    "tromino",
    "pentomino",
};

/// The first release's modes. A player's own mode may have had the name of a later one before that
/// came. It keeps the name, and the built-in one is then `built-in-NAME`.
const ORIGINALS: [&str; 16] = [
    "marathon",
    "sprint",
    "versus",
    "together",
    "dark",
    "retro",
    "classic",
    "daily",
    "ultra",
    "dig",
    "modern",
    "arcade",
    "bucket",
    "basic",
    "tromino",
    "pentomino",
];

/// Ends the name that a built-in mode has in place of a file's.
const BUILT_IN_MARK: &str = " (built in)";
const CUSTOM: &str = include_str!("../built-in/custom.toml");
const DEEPEST_EXTENDS: usize = 16;

/// Finds the file that `extends` names, given that name and the file that holds it.
pub type Neighbours<'a> = &'a dyn Fn(&str, &str) -> Option<Result<Source, LoadError>>;

/// A mode, with warnings about what its file sets.
type Warned = (Mode, Vec<LoadError>);

pub struct Catalog {
    /// The built-in modes first.
    entries: Vec<Listing>,
}

struct Listing {
    /// Its name in the player's folder; `None` if it is built in.
    file: Option<String>,
    stem: String,
    /// The `name` that the file gives itself, unless another mode has it.
    name: String,
    source: Result<Source, LoadError>,
    mode: std::cell::OnceCell<Result<Warned, LoadError>>,
}

/// A file's name without its folder or ending.
fn stem(file: &str) -> &str {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    without_mode_ending(name).unwrap_or(name)
}

fn same(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

/// Whether a built-in mode of that name came after the first release.
fn is_newcomer(name: &str) -> bool {
    BUILT_IN.iter().any(|mode| !ORIGINALS.contains(&mode.name) && same(mode.name, name))
}

fn top_level(root: &Node, key: &str) -> Option<Node> {
    root.leaves().into_iter().find(|(name, _)| name == key).map(|(_, node)| node.clone())
}

impl Catalog {
    pub fn built_in() -> Self {
        let entry = |&BuiltIn { name, text, .. }: &BuiltIn| Listing {
            file: None,
            stem: name.into(),
            name: name.into(),
            source: Ok(Source { file: format!("{name}{BUILT_IN_MARK}"), text: text.into() }),
            mode: Default::default(),
        };
        Self { entries: BUILT_IN.iter().map(entry).collect() }
    }

    /// With the files of the player's `modes` folder, each by its name. A broken one harms only the
    /// modes that extend it.
    pub fn with_own(files: impl IntoIterator<Item = (String, Result<Source, LoadError>)>) -> Self {
        let mut catalog = Self::built_in();
        let mut files: Vec<_> = files.into_iter().filter(|(file, _)| is_mode_file(file)).collect();
        // A `.toml` file has first claim on a name.
        files.sort_by_key(|(file, _)| !file.to_ascii_lowercase().ends_with(".toml"));
        for (file, source) in files {
            let stem = printable(stem(&file));
            let root = source.as_ref().ok().and_then(|source| source.parse().ok());
            let own = root.and_then(|root| String::read(&top_level(&root, "name")?).ok());
            let wanted = own.as_deref().filter(|own| !own.is_empty()).unwrap_or(&stem);
            for entry in catalog.entries.iter_mut().take(BUILT_IN.len()) {
                if is_newcomer(&entry.name)
                    && (same(&entry.name, wanted) || same(&entry.name, &stem))
                {
                    entry.name = format!("built-in-{}", entry.name);
                    entry.stem.clone_from(&entry.name);
                }
            }
            let name = catalog.free_name(own.as_deref().unwrap_or_default(), &stem);
            catalog.entries.push(Listing {
                file: Some(file),
                stem,
                name,
                source,
                mode: Default::default(),
            });
        }
        catalog
    }

    /// The first of `own`, `stem`, `my-STEM`, `my-STEM-2`... that no mode has.
    fn free_name(&self, own: &str, stem: &str) -> String {
        let stem: String = stem.chars().take(30).collect();
        let first = [own.to_owned(), stem.clone(), format!("my-{stem}")];
        let mut names = first.into_iter().chain((2..).map(|n| format!("my-{stem}-{n}")));
        names.find(|name| !name.is_empty() && !self.has(name)).unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| same(&entry.name, name))
    }

    fn entry(&self, name: &str) -> Option<&Listing> {
        let named = self.entries.iter().find(|entry| same(&entry.name, name));
        named.or_else(|| self.entries.iter().find(|entry| same(&entry.stem, name)))
    }

    fn mode_of<'a>(&self, entry: &'a Listing) -> &'a Result<Warned, LoadError> {
        entry.mode.get_or_init(|| {
            let (mode, warnings) = self.resolve(entry.source.clone()?, &|_, _| None)?;
            Ok((Mode { name: entry.name.clone(), ..mode }, warnings))
        })
    }

    /// Every mode that loads, the built-in ones first.
    pub fn modes(&self) -> impl Iterator<Item = &Mode> {
        self.entries.iter().filter_map(|entry| Some(&self.mode_of(entry).as_ref().ok()?.0))
    }

    /// Why each of the player's other files does not, and the warnings about those that do.
    pub fn problems(&self) -> impl Iterator<Item = &LoadError> {
        let own = self.entries.iter().skip(BUILT_IN.len());
        let all = own.flat_map(|entry| match self.mode_of(entry) {
            Ok((_, warnings)) => warnings.as_slice(),
            Err(error) => std::slice::from_ref(error),
        });
        // A mode shares the problems of those that it extends.
        let mut said = HashSet::new();
        all.filter(move |problem| said.insert(problem.to_string()))
    }

    pub fn is_built_in(&self, name: &str) -> bool {
        self.entries[..BUILT_IN.len()].iter().any(|entry| entry.name == name)
    }

    /// The file in the player's folder that the mode of that name comes from.
    pub fn own_file(&self, name: &str) -> Option<&str> {
        self.entries.iter().find(|entry| entry.name == name)?.file.as_deref()
    }

    /// The mode in that file of the player's folder, if it loads.
    pub fn mode_in(&self, file: &str) -> Option<&Mode> {
        let entry = self.entries.iter().find(|entry| entry.file.as_deref() == Some(file))?;
        Some(&self.mode_of(entry).as_ref().ok()?.0)
    }

    /// Whether `name` means a mode or a file of the player's, even a broken one.
    pub fn knows(&self, name: &str) -> bool {
        self.entry(name).is_some()
    }

    pub fn find(&self, name: &str) -> Result<Mode, LoadError> {
        self.find_with_warnings(name).map(|(mode, _)| mode)
    }

    pub fn find_with_warnings(&self, name: &str) -> Result<Warned, LoadError> {
        match self.entry(name) {
            Some(entry) => self.mode_of(entry).clone(),
            None => Err(LoadError::of(self.unknown(name))),
        }
    }

    fn unknown(&self, name: &str) -> String {
        unknown("mode", name, self.entries.iter().map(|entry| &entry.name))
    }

    /// What the Custom page starts from.
    pub fn custom(&self) -> Mode {
        let source = Source { file: format!("custom{BUILT_IN_MARK}"), text: CUSTOM.into() };
        self.resolve(source, &|_, _| None).expect("the Custom page's mode is valid").0
    }

    /// A file from anywhere. It is named after itself if it gives no name.
    pub fn open(&self, source: Source, neighbours: Neighbours) -> Result<Mode, LoadError> {
        self.open_with_warnings(source, neighbours).map(|(mode, _)| mode)
    }

    pub fn open_with_warnings(
        &self,
        source: Source,
        neighbours: Neighbours,
    ) -> Result<Warned, LoadError> {
        let fallback = printable(stem(&source.file)).chars().take(40).collect();
        let (mode, warnings) = self.resolve(source, neighbours)?;
        Ok((if mode.name.is_empty() { Mode { name: fallback, ..mode } } else { mode }, warnings))
    }

    fn resolve(&self, source: Source, neighbours: Neighbours) -> Result<Warned, LoadError> {
        let root = source.parse()?;
        if let Some(kind) = FileKind::of_tree(&root).filter(|&kind| kind != FileKind::Mode) {
            return Err(kind.refusal(&source.file, &msg!("file-wanted-mode")));
        }
        let mut chain = vec![(root, source)];
        while let Some((root, child)) = chain.last()
            && let Some(extends) = top_level(root, "extends")
        {
            let refuse = |cause: String| child.blame(Fault::new(extends.at, cause));
            let name =
                String::read(&extends).map_err(|fault| child.blame(fault.of_key("extends")))?;
            let parent = self.parent(&name, &child.file, neighbours);
            let parent = parent.ok_or_else(|| refuse(self.unknown(&name)))??;
            if chain.iter().any(|(_, earlier)| earlier.file == parent.file) {
                let names: Vec<&str> = chain.iter().map(|(_, link)| stem(&link.file)).collect();
                let circle = format!("{} -> {}", names.join(" -> "), stem(&parent.file));
                return Err(refuse(msg!("rule-extends-cycle", circle = circle)));
            }
            if chain.len() > DEEPEST_EXTENDS {
                return Err(refuse(msg!("rule-extends-too-deep", most = DEEPEST_EXTENDS)));
            }
            chain.push((parent.parse()?, parent));
        }
        let mut draft = Draft::new(Mode::default());
        for (root, source) in chain.iter().rev() {
            draft.mode.name.clear();
            draft.read(source, root)?;
        }
        let (mode, (root, source)) = (draft.finish()?, &chain[0]);
        let mut warnings = warning::of_file(&mode, source, root);
        for (root, parent) in &chain[1..] {
            warnings.extend(warning::of_numbers(parent, root));
        }
        Ok((mode, warnings))
    }

    /// A built-in mode, a file beside `child`, or a mode in the player's folder, in that order.
    fn parent(
        &self,
        name: &str,
        child: &str,
        neighbours: Neighbours,
    ) -> Option<Result<Source, LoadError>> {
        if child.ends_with(BUILT_IN_MARK) {
            // A player's mode may have taken the name, but must not change the built-in ones.
            return Some(Self::built_in().entry(name)?.source.clone());
        }
        let is_newcomer = is_newcomer(name);
        let built_in =
            self.entry(name).filter(|entry| self.is_built_in(&entry.name) && !is_newcomer);
        let own_file = || self.entries[BUILT_IN.len()..].iter().find(|e| same(&e.stem, stem(name)));
        let listed = || self.entry(name).or_else(own_file).map(|entry| entry.source.clone());
        let found = built_in
            .map(|entry| entry.source.clone())
            .or_else(|| neighbours(name, child))
            .or_else(listed);
        let is_itself = |found: &Result<Source, LoadError>| {
            found.as_ref().is_ok_and(|source| source.file == child)
        };
        match found {
            Some(found) if is_newcomer && is_itself(&found) => {
                Some(Self::built_in().entry(name)?.source.clone())
            }
            found => found,
        }
    }
}
