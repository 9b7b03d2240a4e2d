//! Which constants and function pointers each function and constant holds. The code has these only
//! as numbers, so they are read from the relocations that the linker was told to keep.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::ops::Range;

use wasmparser::{
    DataKind, KnownCustom, Linking, Operator, Parser, Payload, RelocationType, SymbolInfo, TypeRef,
};

#[derive(Clone)]
pub enum Reference {
    /// By its index in the linker's module.
    Function(usize),
    /// By its addresses in memory.
    Data(Range<usize>),
}

#[derive(Default)]
pub struct References {
    /// The index of each function, under each of its names. Functions that are alike share one body.
    pub functions: HashMap<String, Vec<usize>>,
    /// By that index.
    pub in_functions: BTreeMap<usize, Vec<Reference>>,
    /// By the address of each pointer.
    in_data: BTreeMap<usize, Reference>,
}

/// Where things are in the file.
#[derive(Default)]
struct Sections<'a> {
    code_start: usize,
    data_start: usize,
    imported_functions: usize,
    /// The end of each function's body.
    bodies: Vec<usize>,
    /// The start of each segment's bytes, with their address in memory.
    segments: Vec<(usize, usize)>,
    symbols: Vec<SymbolInfo<'a>>,
    /// Each with whether it is in the code, its offset in that section, and its symbol.
    relocations: Vec<(bool, usize, usize)>,
}

impl<'a> Sections<'a> {
    fn add(&mut self, payload: Payload<'a>) -> Result<(), Box<dyn Error>> {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    self.imported_functions += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionStart { range, .. } => self.code_start = range.start,
            Payload::CodeSectionEntry(body) => self.bodies.push(body.range().end),
            Payload::DataSection(segments) => {
                self.data_start = segments.range().start;
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else { continue };
                    if let Operator::I32Const { value } =
                        offset_expr.get_operators_reader().read()?
                    {
                        self.segments
                            .push((segment.range.end - segment.data.len(), value as usize));
                    }
                }
            }
            Payload::CustomSection(custom) => match custom.as_known() {
                KnownCustom::Linking(parts) => {
                    for part in parts {
                        if let Linking::SymbolTable(symbols) = part? {
                            self.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                        }
                    }
                }
                KnownCustom::Reloc(all)
                    if ["reloc.CODE", "reloc.DATA"].contains(&custom.name()) =>
                {
                    use RelocationType::{FunctionIndexLeb, TypeIndexLeb};
                    for own in all.entries() {
                        let (own, is_code) = (own?, custom.name() == "reloc.CODE");
                        if !matches!(own.ty, FunctionIndexLeb | TypeIndexLeb) {
                            self.relocations.push((
                                is_code,
                                own.offset as usize,
                                own.index as usize,
                            ));
                        }
                    }
                }
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn reference(&self, symbol: usize) -> Option<Reference> {
        match self.symbols[symbol] {
            SymbolInfo::Func { index, .. } => Some(Reference::Function(index as usize)),
            SymbolInfo::Data { symbol, .. } => {
                let symbol = symbol?;
                let start = self.segments.get(symbol.index as usize)?.1 + symbol.offset as usize;
                Some(Reference::Data(start..start + symbol.size as usize))
            }
            _ => None,
        }
    }
}

impl References {
    /// `wasm` is as the linker wrote it, with `--emit-relocs`.
    pub fn read(wasm: &[u8]) -> Result<Self, Box<dyn Error>> {
        let mut sections = Sections::default();
        for payload in Parser::new(0).parse_all(wasm) {
            sections.add(payload?)?;
        }
        if sections.relocations.is_empty() {
            return Err("the game was linked without its relocations".into());
        }
        let mut references = Self::default();
        for &(is_code, offset, symbol) in &sections.relocations {
            let Some(reference) = sections.reference(symbol) else { continue };
            if is_code {
                let at = sections.code_start + offset;
                let body = sections.bodies.partition_point(|&end| end <= at);
                references
                    .in_functions
                    .entry(sections.imported_functions + body)
                    .or_default()
                    .push(reference);
            } else {
                let at = sections.data_start + offset;
                let segment = sections.segments.iter().rfind(|&&(start, _)| start <= at);
                let (start, address) = segment.ok_or("a pointer is outside the data")?;
                references.in_data.insert(address + at - start, reference);
            }
        }
        for symbol in &sections.symbols {
            if let &SymbolInfo::Func { index, name: Some(name), .. } = symbol {
                references.functions.entry(name.into()).or_default().push(index as usize);
            }
        }
        Ok(references)
    }

    pub fn in_data(&self, addresses: Range<usize>) -> impl Iterator<Item = &Reference> {
        self.in_data.range(addresses).map(|(_, reference)| reference)
    }
}
