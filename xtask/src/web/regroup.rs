//! Puts a WebAssembly module's functions that are alike next to each other.
//!
//! Gzip looks back only 32 KB for repeats, so this takes about 3% off the download.

use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike if they share runs of this many bytes that few others have.
const RUN: usize = 6;
const FEW: usize = 40;

struct Regrouping {
    /// They come first among the functions, and stay there.
    imported: u32,
    /// The old index of each function in its new place, and the reverse.
    order: Vec<usize>,
    places: Vec<u32>,
}

pub fn regroup(wasm: &[u8]) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let imports = imports.into_imports().flatten();
                imported =
                    imports.filter(|import| matches!(import.ty, TypeRef::Func(_))).count() as u32;
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let (order, mut places) = (order(&bodies), vec![0; bodies.len()]);
    order.iter().zip(0..).for_each(|(&old, new)| places[old] = new);
    let mut module = Module::new();
    Regrouping { imported, order, places }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Each time, the one most like those lately placed.
fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let mut users = HashMap::<&[u8], Vec<usize>>::new();
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let users = users.entry(run).or_default();
            users.extend((users.last() != Some(&index)).then_some(index));
        }
    }
    let mut unplaced: Vec<usize> = (0..bodies.len()).collect();
    let (mut likeness, mut order) = (vec![0.0_f32; bodies.len()], Vec::new());
    while let Some(best) =
        (0..unplaced.len()).max_by(|&a, &b| likeness[unplaced[a]].total_cmp(&likeness[unplaced[b]]))
    {
        let body = bodies[unplaced[best]];
        order.push(unplaced.swap_remove(best));
        let fading = 4000.0 / (4000.0 + body.len() as f32);
        likeness.iter_mut().for_each(|own| *own *= fading);
        let sharing =
            body.windows(RUN).filter_map(|run| users.get(run).filter(|all| all.len() <= FEW));
        sharing.flatten().for_each(|&other| likeness[other] += 1.0 / bodies[other].len() as f32);
    }
    order
}

impl Reencode for Regrouping {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(old
            .checked_sub(self.imported)
            .map_or(old, |own| self.imported + self.places[own as usize]))
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = old.into_iter().collect::<Result<_, _>>()?;
        self.order.iter().for_each(|&index| _ = new.function(types[index]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        new: &mut CodeSection,
        old: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|index| self.parse_function_body(new, bodies[index].clone()))
    }
}
