//! Cuts the game's WebAssembly in two, so that a visitor plays before all of it has come.
//!
//! The first module has what the first screen and a first game need. The later one has the rest,
//! and shares the first's memory. Where the first calls it, it calls a stub instead, which asks the
//! page to load it if that is not done. The app makes screens wait until it has come, so that is
//! rare, and a wrong entry in [`LATER`] costs only a wait.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;

use walrus::ir::{Call, Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId,
    FunctionKind, ImportedFunction, Module, ModuleConfig, RefType, TableId,
};
use xtask_shell::root;

/// A function whose name holds one of these comes later, with all that only such functions call.
const LATER: &[&str] = &[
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
    "fourfall_graphic::invite::",
    "fourfall_learn::",
    "fourfall_modes::file_kind::FileKind::of::",
    "fourfall_modes::fumen::",
    "fourfall_modes::pack::",
    "fourfall_modes::puzzle::",
    "fourfall_modes::toml_repair::",
    "fourfall_modes::toml_statement::",
    "fourfall_net::",
    "fourfall_play::review::",
    "fourfall_text::",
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
/// unless it is a screen's and calls others.
const SMALL: u64 = 60;

/// The files in each folder come later too, but for [`FIRST_WORDS`]. Only that function reads their text.
const TEXTS: [(&str, &str); 2] = [
    ("crates/learn/packs", "fourfall_learn::library::BuiltIn::read"),
    ("crates/words/en", "fourfall_words::later_words"),
];
const FIRST_WORDS: &str = "play.ftl";

/// The game's export that returns once the later module is in place.
const LOADER: &str = "need_later";
/// What the later module imports from: the first's exports.
const IMPORTS: &str = "first";
/// The table through which stubs call. The later module fills it as it starts.
const SLOTS: &str = "later";

pub struct Modules {
    pub whole: Vec<u8>,
    pub first: Vec<u8>,
    pub later: Vec<u8>,
    /// The name of the function behind each stub, a line for each slot.
    pub stubs: String,
}

/// Functions by their place in the whole module, which is the same each time that it is parsed.
type Functions = BTreeSet<usize>;

/// A file's address in memory, and its text.
type Text = (i32, Vec<u8>);

struct Plan {
    later: Functions,
    /// The later functions that the first module refers to.
    entries: Functions,
    /// The first module's functions that later ones call.
    shared: Functions,
}

/// `wasm` must have its functions' names.
pub fn split(wasm: &[u8]) -> Result<Modules, Box<dyn Error>> {
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    let (mut first, mut later) = (config.parse(wasm)?, config.parse(wasm)?);
    let (whole, plan) = (config.parse(wasm)?.emit_wasm(), Plan::of(&first));
    let name = |id| first.funcs.get(id).name.clone().unwrap_or_default() + "\n";
    let stubs = ids(&first, &plan.entries).into_iter().map(name).collect();
    let texts = take_texts(&mut first, &plan)?;
    keep_first(&mut first, &plan)?;
    keep_later(&mut later, &plan, texts)?;
    Ok(Modules { whole, first: first.emit_wasm(), later: later.emit_wasm(), stubs })
}

#[derive(Default)]
struct Callees(Functions);

impl Visitor<'_> for Callees {
    fn visit_call(&mut self, call: &Call) {
        self.0.insert(call.func.index());
    }
}

/// What the page calls, and what is called through a pointer.
fn roots(module: &Module) -> Vec<usize> {
    let mut roots: Vec<FunctionId> = module.start.into_iter().collect();
    for export in module.exports.iter() {
        if let ExportItem::Function(function) = export.item {
            roots.push(function);
        }
    }
    for element in module.elements.iter() {
        if let ElementItems::Functions(functions) = &element.items {
            roots.extend(functions);
        }
    }
    roots.iter().map(FunctionId::index).collect()
}

impl Plan {
    fn of(module: &Module) -> Self {
        let (mut callees, mut named, mut later) = (Vec::new(), Functions::new(), Functions::new());
        for function in module.funcs.iter() {
            let mut own = Callees::default();
            if let FunctionKind::Local(local) = &function.kind {
                dfs_in_order(&mut own, local, local.entry_block());
                later.insert(function.id().index());
                let name = function.name.as_deref().unwrap_or_default();
                let holds = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
                let reads_text = holds(&TEXTS.map(|(_, reader)| reader));
                let is_worth_a_stub =
                    local.size() > SMALL || !own.0.is_empty() && holds(&["Screen>::"]);
                if reads_text || holds(LATER) && !holds(FIRST) && is_worth_a_stub {
                    named.insert(function.id().index());
                }
            }
            callees.push(own.0);
        }
        let (mut entries, mut reached) = (Functions::new(), roots(module));
        while let Some(function) = reached.pop() {
            if named.contains(&function) {
                entries.insert(function);
            } else if later.remove(&function) {
                reached.extend(&callees[function]);
            }
        }
        let called = later.iter().flat_map(|&function| &callees[function]).copied();
        let shared = called.filter(|function| !later.contains(function)).collect();
        Self { later, entries, shared }
    }
}

fn ids(module: &Module, functions: &Functions) -> Vec<FunctionId> {
    let all = module.funcs.iter().map(|function| function.id());
    all.filter(|id| functions.contains(&id.index())).collect()
}

fn add_slots(module: &mut Module, plan: &Plan) -> TableId {
    module.tables.add_local(false, plan.entries.len() as u64, None, RefType::FUNCREF)
}

/// Blanks the later files' text in `module`, and returns it.
fn take_texts(module: &mut Module, plan: &Plan) -> Result<Vec<Text>, Box<dyn Error>> {
    let segments: Vec<_> = module.data.iter().map(|data| data.id()).collect();
    let mut taken = Vec::new();
    for (folder, reader) in TEXTS {
        let is_named = |name: &str| name.contains(reader);
        let found = module.funcs.iter().find(|own| own.name.as_deref().is_some_and(is_named));
        if !found.is_some_and(|function| plan.later.contains(&function.id().index())) {
            return Err(format!("`{reader}` must be a function of the later module").into());
        }
        let mut files: Vec<_> = fs::read_dir(root().join(folder))?.flatten().collect();
        files.retain(|file| file.file_name() != FIRST_WORDS);
        files.sort_by_key(|file| file.file_name());
        for file in files {
            let text = fs::read(file.path())?;
            for &segment in &segments {
                let data = module.data.get_mut(segment);
                if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } =
                    data.kind
                    && let Some(at) = memchr::memmem::find(&data.value, &text)
                {
                    data.value[at..][..text.len()].fill(0);
                    taken.push((start + at as i32, text.clone()));
                }
            }
        }
    }
    Ok(taken)
}

fn keep_first(module: &mut Module, plan: &Plan) -> Result<(), Box<dyn Error>> {
    for (number, function) in ids(module, &plan.shared).into_iter().enumerate() {
        module.exports.add(&number.to_string(), function);
    }
    module.exports.add("shared memory", module.get_memory_id()?);
    for (number, table) in module.tables.iter().enumerate() {
        module.exports.add(&format!("table {number}"), table.id());
    }
    for (number, global) in module.globals.iter().enumerate() {
        module.exports.add(&format!("global {number}"), global.id());
    }
    let (loader, slots) = (module.exports.get_func(LOADER)?, add_slots(module, plan));
    module.exports.add(SLOTS, slots);

    for (slot, function) in (0..).zip(ids(module, &plan.entries)) {
        let kind = module.funcs.get(function).ty();
        let signature = module.types.get(kind).clone();
        let arguments: Vec<_> =
            signature.params().iter().map(|&own| module.locals.add(own)).collect();
        let mut stub =
            FunctionBuilder::new(&mut module.types, signature.params(), signature.results());
        let mut body = stub.func_body();
        body.i32_const(slot).table_get(slots).ref_is_null();
        body.if_else(None, |absent| _ = absent.i32_const(slot).call(loader), |_| {});
        for &argument in &arguments {
            body.local_get(argument);
        }
        body.i32_const(slot).call_indirect(kind, slots);
        module.funcs.get_mut(function).kind = FunctionKind::Local(stub.local_func(arguments));
    }
    walrus::passes::gc::run(module);
    Ok(())
}

fn keep_later(module: &mut Module, plan: &Plan, texts: Vec<Text>) -> Result<(), Box<dyn Error>> {
    // All that sets the game up is the first module's.
    module.start = None;
    (module.exports, module.imports) = Default::default();
    (module.elements, module.data) = Default::default();

    for (number, function) in ids(module, &plan.shared).into_iter().enumerate() {
        let import = module.imports.add(IMPORTS, &number.to_string(), function);
        let function = module.funcs.get_mut(function);
        function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
    }
    for (number, table) in module.tables.iter_mut().enumerate() {
        table.import = Some(module.imports.add(IMPORTS, &format!("table {number}"), table.id()));
        table.elem_segments.clear();
    }
    let globals: Vec<_> = module.globals.iter().map(|global| global.id()).collect();
    for (number, global) in globals.into_iter().enumerate() {
        let import = module.imports.add(IMPORTS, &format!("global {number}"), global);
        module.globals.get_mut(global).kind = walrus::GlobalKind::Import(import);
    }
    let memory = module.get_memory_id()?;
    let shared = module.memories.get_mut(memory);
    shared.import = Some(module.imports.add(IMPORTS, "shared memory", memory));
    shared.data_segments.clear();
    for (address, text) in texts {
        let offset = ConstExpr::Value(Value::I32(address));
        module.data.add(DataKind::Active { memory, offset }, text);
    }

    let table = add_slots(module, plan);
    module.tables.get_mut(table).import = Some(module.imports.add(IMPORTS, SLOTS, table));
    let entries = ElementItems::Functions(ids(module, &plan.entries));
    let offset = ConstExpr::Value(Value::I32(0));
    module.elements.add(ElementKind::Active { table, offset }, entries);
    walrus::passes::gc::run(module);
    Ok(())
}
