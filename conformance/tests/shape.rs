//! The one shape of the rules crates, and the line between the engine and the terminal.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rstest::rstest;
use syn::visit::Visit;

const CRATES: [&str; 3] = ["armada-rules", "colony-rules", "main-rules"];

/// A layer imports only those before it. `packing` and `charts` are one game's own.
const LAYERS: [&[&str]; 9] = [
    &["packing"],
    &["model"],
    &["sheet", "charts"],
    &["ruling"],
    &["questions"],
    &["state"],
    &["rules"],
    &["load"],
    &["game"],
];

const IDENTICAL: [&str; 14] = [
    "model/chance.rs",
    "model/name.rs",
    "model/word.rs",
    "sheet/clause.rs",
    "sheet/switch.rs",
    "ruling/choice.rs",
    "ruling/refusal.rs",
    "ruling/told.rs",
    "state/index.rs",
    "rules/findings.rs",
    "game/ruling.rs",
    "game/search.rs",
    "game/remedy.rs",
    "questions/answer.rs",
];

/// A path of modules, or of modules and then an item.
type Route = Vec<String>;

fn source(package: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("..")
        .join(package)
        .join("src")
}

/// The paths that one file names.
#[derive(Default)]
struct Mentions {
    /// Each `use`, by the name that it brings in.
    uses: Vec<(String, Route)>,
    paths: Vec<Route>,
    macros: Vec<String>,
}

impl Mentions {
    fn tree(&mut self, mut route: Route, tree: &syn::UseTree) {
        let (name, last) = match tree {
            syn::UseTree::Path(path) => {
                return self.tree([route, vec![path.ident.to_string()]].concat(), &path.tree);
            }
            syn::UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|item| self.tree(route.clone(), item));
            }
            syn::UseTree::Name(name) => (name.ident.to_string(), Some(&name.ident)),
            syn::UseTree::Rename(rename) => (rename.rename.to_string(), Some(&rename.ident)),
            syn::UseTree::Glob(_) => ("*".to_owned(), None),
        };
        route.extend(last.map(ToString::to_string).filter(|last| last != "self"));
        self.uses.push((name, route));
    }

    fn routes(&self) -> impl Iterator<Item = &Route> {
        self.uses.iter().map(|(_, route)| route).chain(&self.paths)
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.tree(Vec::new(), &item.tree);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.macros
            .extend(call.path.get_ident().map(ToString::to_string));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(
                path.segments
                    .iter()
                    .map(|segment| segment.ident.to_string())
                    .collect(),
            );
        }
        syn::visit::visit_path(self, path);
    }
}

/// Every module of a package.
struct Modules(BTreeMap<Route, Mentions>);

impl Modules {
    fn of(package: &str) -> Self {
        let (mut modules, mut folders) = (BTreeMap::new(), vec![(source(package), Route::new())]);
        while let Some((folder, route)) = folders.pop() {
            for path in std::fs::read_dir(folder)
                .unwrap()
                .map(|entry| entry.unwrap().path())
            {
                let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
                let inner = route
                    .iter()
                    .cloned()
                    .chain((stem != "mod" && stem != "lib").then_some(stem))
                    .collect();
                if path.is_dir() {
                    folders.push((path, inner));
                } else if path.extension().is_some_and(|ending| ending == "rs") {
                    let mut mentions = Mentions::default();
                    mentions.visit_file(
                        &syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap(),
                    );
                    modules.insert(inner, mentions);
                }
            }
        }
        Self(modules)
    }

    /// The module that defines what a path in `from` names, past any re-export. None for another crate's.
    fn home(&self, from: &[String], route: &[String]) -> Option<Route> {
        let mut module = from.to_vec();
        for (index, part) in route.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(part)].concat();
            match &**part {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if index == 0 => return None,
                _ => {
                    let passed_on = self.0[&module].uses.iter().find(|(name, _)| name == part);
                    return Some(
                        passed_on
                            .and_then(|(_, route)| self.home(&module, route))
                            .unwrap_or(module),
                    );
                }
            }
        }
        Some(module)
    }

    fn imports(&self, module: &Route) -> BTreeSet<Route> {
        let homes = self.0[module]
            .routes()
            .filter_map(|route| self.home(module, route));
        homes
            .filter(|home| home != module && !home.is_empty())
            .collect()
    }
}

fn layer(module: &Route) -> usize {
    let found = LAYERS.iter().position(|names| names.contains(&&*module[0]));
    assert!(found.is_some(), "`{}` is in no layer", module[0]);
    found.unwrap()
}

#[rstest]
fn imports_run_one_way(#[values(0, 1, 2)] index: usize) {
    let (modules, mut wrong, mut count) = (Modules::of(CRATES[index]), Vec::new(), 0);
    for module in modules.0.keys().filter(|module| !module.is_empty()) {
        for home in modules.imports(module) {
            count += 1;
            if layer(&home) > layer(module) {
                wrong.push(format!("{} imports {}", module.join("/"), home.join("/")));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(count > 200, "only {count} imports were found");
    let folders: BTreeSet<_> = modules
        .0
        .keys()
        .filter_map(|module| module.first())
        .collect();
    assert!(
        LAYERS[1..]
            .iter()
            .all(|names| folders.iter().any(|folder| *folder == names[0])),
        "{folders:?}"
    );
}

#[rstest]
fn the_rules_have_no_cycle(#[values(0, 1, 2)] index: usize) {
    let modules = Modules::of(CRATES[index]);
    let rules = modules
        .0
        .keys()
        .filter(|module| module.first().is_some_and(|first| first == "rules"));
    let mut left: BTreeMap<_, _> = rules
        .map(|module| (module.clone(), modules.imports(module)))
        .collect();
    assert!(left.len() > 10);
    // Whatever imports nothing that is left, or is imported by nothing that is left, is in no cycle.
    while let Some(free) = left.keys().find(|&module| {
        left[module].iter().all(|home| !left.contains_key(home))
            || left.values().all(|homes| !homes.contains(module))
    }) {
        left.remove(&free.clone());
    }
    assert!(
        left.is_empty(),
        "a cycle among: {:?}",
        left.keys()
            .map(|module| module.join("/"))
            .collect::<Vec<_>>()
    );
}

#[test]
fn the_files_that_must_repeat_are_identical() {
    for file in IDENTICAL {
        let texts =
            CRATES.map(|package| std::fs::read_to_string(source(package).join(file)).unwrap());
        assert!(
            texts.iter().all(|text| *text == texts[0]),
            "{file} differs between the crates"
        );
    }
}

/// These compile for a browser, and fail only when they are run.
#[test]
fn only_the_command_line_touches_the_machine() {
    let touches = |mentions: &Mentions| {
        let banned = [
            "env", "fs", "io", "net", "path", "process", "thread", "time",
        ];
        mentions.routes().any(|route| {
            route[0] == "std" && route.get(1).is_some_and(|part| banned.contains(&&**part))
        }) || mentions
            .macros
            .iter()
            .any(|name| ["print", "println", "eprint", "eprintln"].contains(&&**name))
    };
    let touching = |package: &str| Modules::of(package).0.values().any(touches);
    for package in ["case", "moderator", "commands"] {
        assert!(!touching(&format!("conformance/{package}")), "{package}");
    }
    assert!(touching("conformance"));
}
