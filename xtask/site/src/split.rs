//! Cuts the game's WebAssembly in two, so that a visitor plays before all of it has come.
//!
//! The first module has what the first screen and a first game need. The later one has the rest,
//! and shares the first's memory. Where the first calls it, it calls a stub instead, which asks the
//! page to load it if that is not done. The app makes screens wait until it has come, so that is
//! rare, and a wrong entry in the [`Plan`] costs only a wait.

use std::error::Error;

use walrus::ir::Value;
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, FunctionBuilder, FunctionId, FunctionKind,
    ImportedFunction, Module, ModuleConfig, RefType, TableId,
};

use crate::plan::{Functions, Plan, demangled};
use crate::references::References;

/// The game's export that returns once the later module is in place.
const LOADER: &str = "need_later";
/// What the later module imports from: the first's exports.
const IMPORTS: &str = "first";
/// The table through which stubs call. The later module fills it as it starts.
const SLOTS: &str = "later";

/// Fewer bytes than this cost more to move than they take.
const SHORTEST_RUN: usize = 16;

pub struct Modules {
    pub whole: Vec<u8>,
    pub first: Vec<u8>,
    pub later: Vec<u8>,
    /// The name of the function behind each stub, a line for each slot.
    pub stubs: String,
}

/// Some bytes of memory, with their address.
type Constants = (i32, Vec<u8>);

/// `wasm` must have its functions' names, as the linker had them.
pub fn split(wasm: &[u8], references: &References) -> Result<Modules, Box<dyn Error>> {
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    let parse = || {
        let mut module = config.parse(wasm)?;
        // They are the linker's notes.
        module.customs = Default::default();
        Ok::<_, Box<dyn Error>>(module)
    };
    let (mut first, mut later) = (parse()?, parse()?);
    let (whole, plan) = (parse()?.emit_wasm(), Plan::of(&first, references));
    let name = |id| demangled(first.funcs.get(id)) + "\n";
    let stubs = ids(&first, &plan.entries).into_iter().map(name).collect();
    let constants = take_constants(&mut first, &plan);
    keep_first(&mut first, &plan)?;
    keep_later(&mut later, &plan, constants)?;
    Ok(Modules { whole, first: first.emit_wasm(), later: later.emit_wasm(), stubs })
}

fn ids(module: &Module, functions: &Functions) -> Vec<FunctionId> {
    let all = module.funcs.iter().map(|function| function.id());
    all.filter(|id| functions.contains(&id.index())).collect()
}

fn add_slots(module: &mut Module, plan: &Plan) -> TableId {
    module.tables.add_local(false, plan.entries.len() as u64, None, RefType::FUNCREF)
}

/// Blanks all in `module`'s memory that its own functions cannot reach, and returns that.
fn take_constants(module: &mut Module, plan: &Plan) -> Vec<Constants> {
    let segments: Vec<_> = module.data.iter().map(|data| data.id()).collect();
    let mut taken = Vec::new();
    for segment in segments {
        let data = module.data.get_mut(segment);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind else {
            continue;
        };
        let (mut at, is_first) = (0, &plan.is_first_data[start as usize..][..data.value.len()]);
        for run in is_first.chunk_by(|one, next| one == next) {
            let bytes = &mut data.value[at..][..run.len()];
            if !run[0] && run.len() >= SHORTEST_RUN {
                taken.push((start + at as i32, bytes.to_vec()));
                bytes.fill(0);
            }
            at += run.len();
        }
    }
    taken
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

fn keep_later(
    module: &mut Module,
    plan: &Plan,
    constants: Vec<Constants>,
) -> Result<(), Box<dyn Error>> {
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
    for (address, bytes) in constants {
        let offset = ConstExpr::Value(Value::I32(address));
        module.data.add(DataKind::Active { memory, offset }, bytes);
    }

    let table = add_slots(module, plan);
    module.tables.get_mut(table).import = Some(module.imports.add(IMPORTS, SLOTS, table));
    let entries = ElementItems::Functions(ids(module, &plan.entries));
    let offset = ConstExpr::Value(Value::I32(0));
    module.elements.add(ElementKind::Active { table, offset }, entries);
    walrus::passes::gc::run(module);
    Ok(())
}
