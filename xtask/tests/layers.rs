//! Holds the crates to the table in docs/architecture.md, and their modules free of circles.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::Visit;
use syn::{Item, UseTree, Visibility};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn children(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Each row of the manual's table: a crate, and those that it may use.
fn table() -> BTreeMap<String, BTreeSet<String>> {
    let manual = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = manual.lines().skip_while(|line| !line.starts_with("| Crate |")).skip(2);
    let names = |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect();
    let row = |line: &str| {
        let cells: Vec<&str> = line.split('|').collect();
        (cells[1].trim().trim_matches('`').to_owned(), names(cells[3]))
    };
    rows.take_while(|line| line.starts_with('|')).map(row).collect()
}

#[test]
fn each_crate_uses_only_what_the_table_allows() {
    let table = table();
    for folder in children(&root().join("crates")) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        let text = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let manifest: toml_edit::DocumentMut = text.parse().unwrap();
        let targets = manifest.get("target").and_then(|targets| targets.as_table());
        let sections = targets.into_iter().flatten().map(|(_, target)| target);
        let used: BTreeSet<String> = sections
            .chain([manifest.as_item()])
            .filter_map(|section| section.get("dependencies")?.as_table())
            .flatten()
            .filter_map(|(name, _)| Some(name.strip_prefix("fourfall-")?.to_owned()))
            .collect();
        let allowed = table.get(name).unwrap_or_else(|| panic!("`{name}` is not in the table"));
        assert!(used.is_subset(allowed), "`{name}` uses {:?}", used.difference(allowed));
    }
}

/// A module's path within its crate.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// The paths that its code names.
    uses: Vec<Name>,
    /// What it passes on with `pub use`, by name.
    exports: BTreeMap<String, Name>,
}

fn flatten(tree: &UseTree, mut path: Name, found: &mut Vec<Name>) {
    match tree {
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            flatten(&step.tree, path, found);
        }
        UseTree::Group(group) => {
            for tree in &group.items {
                flatten(tree, path.clone(), found);
            }
        }
        UseTree::Name(last) => found.push([path, vec![last.ident.to_string()]].concat()),
        UseTree::Rename(last) => found.push([path, vec![last.ident.to_string()]].concat()),
        UseTree::Glob(_) => found.push(path),
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) => {
                let mut paths = Vec::new();
                flatten(&import.tree, Vec::new(), &mut paths);
                if matches!(import.vis, Visibility::Inherited) {
                    self.uses.extend(paths);
                } else {
                    self.exports.extend(paths.into_iter().map(|p| (p[p.len() - 1].clone(), p)));
                }
            }
            // Only tests stand in a module of their own within a file.
            Item::Mod(_) => {}
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.uses.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn read_modules(folder: &Path, parent: &Name, modules: &mut BTreeMap<Name, Module>) {
    for path in children(folder) {
        let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_root = parent.is_empty() && (stem == "lib" || stem == "main");
        let name = if is_root { Vec::new() } else { [parent.clone(), vec![stem]].concat() };
        if path.is_dir() {
            read_modules(&path, &name, modules);
        } else if path.extension() == Some("rs".as_ref()) && !path.ends_with("tests.rs") {
            let file = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
            modules.entry(name).or_default().visit_file(&file);
        }
    }
}

/// The module that defines what `path` names in `from`; `None` for another crate's.
fn resolve(modules: &BTreeMap<Name, Module>, from: &Name, path: &[String]) -> Option<Name> {
    let mut at = from.clone();
    for (index, step) in path.iter().enumerate() {
        let child = [at.clone(), vec![step.clone()]].concat();
        match step.as_str() {
            "crate" => at.clear(),
            "super" => _ = at.pop(),
            "self" => {}
            _ if modules.contains_key(&child) => at = child,
            _ => {
                return match modules[&at].exports.get(step) {
                    // A macro is passed on under its bare name, by the module that defines it.
                    Some(origin) if origin.len() > 1 => resolve(modules, &at, origin),
                    _ => (index > 0).then_some(at),
                };
            }
        }
    }
    Some(at)
}

/// Who imports whom.
fn imports(source: &Path) -> BTreeMap<Name, BTreeSet<Name>> {
    let mut modules = BTreeMap::new();
    read_modules(source, &Vec::new(), &mut modules);
    let mut imports: BTreeMap<Name, BTreeSet<Name>> = BTreeMap::new();
    for (name, module) in &modules {
        let used = module.uses.iter().filter_map(|path| resolve(&modules, name, path));
        imports.insert(name.clone(), used.filter(|other| other != name).collect());
    }
    imports
}

fn circles(imports: &BTreeMap<Name, BTreeSet<Name>>) -> Vec<String> {
    let mut circles = Vec::new();
    for start in imports.keys() {
        let (mut paths, mut seen) = (vec![vec![start]], BTreeSet::new());
        while let Some(path) = paths.pop() {
            for next in &imports[path[path.len() - 1]] {
                if next == start {
                    let names: Vec<String> = path.iter().map(|name| name.join("::")).collect();
                    circles.push(names.join(" -> "));
                } else if next > start && seen.insert(next) {
                    paths.push([&path[..], &[next]].concat());
                }
            }
        }
    }
    circles
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut found = Vec::new();
    for folder in children(&root().join("crates")).into_iter().chain([root().join("xtask/lab")]) {
        let circles = circles(&imports(&folder.join("src")));
        found.extend(circles.iter().map(|circle| format!("{}: {circle}", folder.display())));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("lib", "mod a; mod b; pub use a::A;"),
        ("a", "use super::b::B;"),
        ("b", "struct B(crate::A);"),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(format!("{name}.rs")), text).unwrap();
    }
    assert_eq!(circles(&imports(folder.path())), ["a -> b"]);
}

#[test]
fn the_apps_folders_use_only_those_before_them() {
    let order = ["input", "persist", "present", "screen"];
    let rank =
        |name: &Name| order.iter().position(|folder| name.first().is_some_and(|own| own == folder));
    for (name, used) in imports(&root().join("crates/app/src")) {
        for other in used.iter().filter(|_| rank(&name).is_some()) {
            assert!(rank(other) <= rank(&name), "{name:?} uses {other:?}");
        }
    }
}
