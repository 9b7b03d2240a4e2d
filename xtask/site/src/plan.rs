//! Decides which of the game's functions and constants a visitor need not wait for.

use std::collections::{BTreeSet, HashMap, HashSet};

use walrus::ir::{Call, Visitor, dfs_in_order};
use walrus::{ElementItems, ExportItem, Function, FunctionId, FunctionKind, Module};

use crate::references::{Reference, References};

/// A function whose name holds one of these comes later, with every function and constant that only
/// such functions can reach.
const LATER: &[&str] = &[
    "fourfall_store::copies::",
    "fourfall_store::export::",
    "fourfall_store::import::",
    "fourfall_store::keys::",
    "fourfall_store::modes::",
    "fourfall_store::packs::",
    "fourfall_store::progress::read",
    "fourfall_store::records::Records::add_online",
    "fourfall_store::records::latest",
    "fourfall_store::settings::tetrio::",
    "fourfall_app::app::App>::return_to",
    "fourfall_app::commands::copying::",
    "fourfall_app::commands::files::",
    "fourfall_app::online::Online::hear",
    "fourfall_app::commands::opening::",
    "fourfall_app::commands::transfer::",
    "fourfall_app::online::join::",
    "fourfall_app::online::request::",
    "fourfall_app::online::room::",
    "fourfall_app::online::tickets::",
    "fourfall_app::screen::",
    "fourfall_bot::",
    "fourfall_graphic::analysis::",
    "fourfall_graphic::invite::",
    "fourfall_learn::",
    "fourfall_modes::file_kind::FileKind::of::",
    "fourfall_modes::fumen::",
    "fourfall_modes::pack::",
    "fourfall_modes::puzzle::",
    "fourfall_modes::toml_repair::",
    "fourfall_modes::toml_statement::",
    "fourfall_net::",
    "fourfall_play::link::Link::pack",
    "fourfall_play::link::Link::read",
    "fourfall_play::link::Link::unpack",
    "fourfall_play::review::",
    "fourfall_tetrio::",
    "fourfall_text::",
    "fourfall_words::later_words",
];
/// Unless its name holds one of these.
const FIRST: &[&str] = &[
    "::ComputerSeats::",
    "::Server::read",
    "::Task::linked",
    "::suits",
    "drop_in_place",
    "greedy::Rows::",
    "greedy::cost_among",
    "packs::merging::merging",
    "screen::beside_well::",
    "screen::command::Command",
    "screen::command::GameCommand",
    "screen::daily::finished",
    "screen::daily::is_todays",
    "screen::daily::streak",
    "screen::erased::",
    "screen::game::KeysGoTo",
    "screen::game::action::",
    "screen::game::aiming::",
    "screen::game::clock::",
    "screen::game::driver::",
    "screen::game::local::",
    "screen::ladder::",
    "screen::plan::",
    "screen::play_tab::offer::",
    "screen::play_tab::tab::",
    "screen::result::action::",
    "screen::result::finished::",
    "screen::result::solo::",
    "screen::result::verdict::",
    "screen::result::ResultScreen",
    "screen::router::",
    "ser::Serialize for fourfall_app::screen::route::",
];
/// A function of no more instructions is hardly larger than a stub, and is not held back by name,
/// unless it calls others and its name holds one of the next.
const SMALL: u64 = 60;
const ALWAYS_WORTH: [&str; 3] = ["Screen>::", "::later_words", "fourfall_learn::library::"];

/// The bytes of a page of memory.
const PAGE: usize = 1 << 16;

/// Functions by their place in the whole module, which is the same each time that it is parsed.
pub type Functions = BTreeSet<usize>;

pub struct Plan {
    /// The later functions that the first module calls, or has in its table.
    pub entries: Functions,
    /// The first module's functions that later ones call.
    pub shared: Functions,
    /// By address: whether a function of the first module can reach that byte.
    pub is_first_data: Vec<bool>,
}

#[derive(Default)]
struct Callees(Functions);

impl Visitor<'_> for Callees {
    fn visit_call(&mut self, call: &Call) {
        self.0.insert(call.func.index());
    }
}

pub fn demangled(function: &Function) -> String {
    rustc_demangle::demangle(function.name.as_deref().unwrap_or_default()).to_string()
}

fn callees(function: &Function) -> Functions {
    let mut callees = Callees::default();
    if let FunctionKind::Local(local) = &function.kind {
        dfs_in_order(&mut callees, local, local.entry_block());
    }
    callees.0
}

fn is_held_back(function: &Function, callees: &Functions) -> bool {
    let (FunctionKind::Local(local), name) = (&function.kind, demangled(function)) else {
        return false;
    };
    let holds = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let is_worth_a_stub = local.size() > SMALL || !callees.is_empty() && holds(&ALWAYS_WORTH);
    holds(LATER) && !holds(FIRST) && is_worth_a_stub
}

/// What the page calls.
fn exports(module: &Module) -> Vec<usize> {
    let exported = module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(function) => Some(function),
        _ => None,
    });
    exported.chain(module.start).map(|function| function.index()).collect()
}

/// What can be called through a pointer.
fn table(module: &Module) -> impl Iterator<Item = usize> {
    let functions = module.elements.iter().flat_map(|element| match &element.items {
        ElementItems::Functions(functions) => &functions[..],
        _ => &[],
    });
    functions.map(FunctionId::index)
}

impl Plan {
    pub fn of(module: &Module, references: &References) -> Self {
        let functions: HashMap<usize, &Function> =
            module.funcs.iter().map(|own| (own.id().index(), own)).collect();
        let callees: HashMap<usize, Functions> =
            functions.iter().map(|(&index, own)| (index, callees(own))).collect();
        // The bindings have numbered the functions anew, so the linker's are found by name.
        let linked = |index: usize| {
            functions[&index].name.iter().flat_map(|name| references.functions.get(name)).flatten()
        };
        let mut renumbered = HashMap::<usize, Vec<usize>>::new();
        for &index in functions.keys() {
            for &old in linked(index) {
                renumbered.entry(old).or_default().push(index);
            }
        }

        let is_local = |index: &usize| matches!(functions[index].kind, FunctionKind::Local(_));
        let mut later: Functions = functions.keys().copied().filter(is_local).collect();
        let held_back: Functions = later
            .iter()
            .copied()
            .filter(|own| is_held_back(functions[own], &callees[own]))
            .collect();
        let pages = module.memories.iter().map(|memory| memory.initial as usize).sum::<usize>();
        let (mut entries, mut is_first_data) = (Functions::new(), vec![false; pages * PAGE]);
        let (mut reached, mut seen_data) = (exports(module), HashSet::new());
        // A function that the bindings have renamed or removed counts as one of the first module's.
        let unknown =
            references.in_functions.iter().filter(|(old, _)| !renumbered.contains_key(old));
        let mut held: Vec<&Reference> = unknown.flat_map(|(_, all)| all).collect();
        loop {
            match held.pop() {
                Some(Reference::Function(old)) => {
                    reached.extend(renumbered.get(old).into_iter().flatten())
                }
                Some(Reference::Data(addresses)) if seen_data.insert(addresses) => {
                    is_first_data[addresses.clone()].fill(true);
                    held.extend(references.in_data(addresses.clone()));
                }
                Some(Reference::Data(_)) => {}
                None => match reached.pop() {
                    Some(function) if held_back.contains(&function) => _ = entries.insert(function),
                    Some(function) if later.remove(&function) => {
                        reached.extend(&callees[&function]);
                        held.extend(
                            linked(function)
                                .flat_map(|old| references.in_functions.get(old))
                                .flatten(),
                        );
                    }
                    Some(_) => {}
                    None => break,
                },
            }
        }
        entries.extend(table(module).filter(|function| later.contains(function)));
        let called = later.iter().flat_map(|function| &callees[function]).copied();
        let shared = called.filter(|function| !later.contains(function)).collect();
        Self { entries, shared, is_first_data }
    }
}
