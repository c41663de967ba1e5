//! Which functions enforce each clause, read from a rules crate's source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::visit::{self, Visit};

/// The folders that judge. The others declare, store or word what is found.
const JUDGING: [&str; 4] = ["charts", "load", "questions", "rules"];

/// A clause's functions, under the path of their file from `src/`.
pub type Functions = BTreeMap<String, BTreeSet<String>>;

/// What some code mentions: each `Type::Variant`, and each name by itself.
#[derive(Default)]
struct Mentions(BTreeSet<String>);

impl Mentions {
    fn tokens(&mut self, tokens: TokenStream) {
        let trees: Vec<_> = tokens.into_iter().collect();
        for (at, tree) in trees.iter().enumerate() {
            match (tree, &trees[at + 1..]) {
                (TokenTree::Group(group), _) => self.tokens(group.stream()),
                (TokenTree::Ident(owner), [colon, _, TokenTree::Ident(name), ..])
                    if colon.to_string() == ":" =>
                {
                    self.0.insert(format!("{owner}::{name}"));
                }
                _ => {}
            }
        }
    }

    /// The variants of `Clause` among them. A chart's row has the name of its clause.
    fn clauses(&self) -> impl Iterator<Item = String> {
        let pairs = self.0.iter().filter_map(|name| name.split_once("::"));
        let clauses = pairs.filter(|(owner, _)| *owner == "Clause" || owner.ends_with("Row"));
        clauses.map(|(_, variant)| variant.to_owned())
    }
}

impl Visit<'_> for Mentions {
    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<_> = path.segments.iter().map(|each| &each.ident).collect();
        self.0.extend(names.last().map(ToString::to_string));
        if let [.., owner, name] = names[..] {
            self.0.insert(format!("{owner}::{name}"));
        }
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let syn::Expr::Path(callee) = &*call.func {
            let name = callee.path.segments.last();
            self.0.extend(name.map(|name| format!("{}()", name.ident)));
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.0.insert(format!(".{}()", call.method));
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.tokens(call.tokens.clone());
    }
}

#[derive(Default)]
struct Reader {
    /// The file, and the type whose `impl` is being read.
    file: String,
    owner: Option<String>,
    /// The id of each variant of `Clause`.
    ids: BTreeMap<String, String>,
    /// What a violation, need, basis, constant or chart stands for.
    meanings: BTreeMap<String, Mentions>,
    functions: Vec<(String, String, Mentions)>,
}

impl Reader {
    fn folder(&mut self, source: &Path, folder: &Path) {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                self.folder(source, &path);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                let file = path.strip_prefix(source).unwrap().to_str().unwrap();
                self.file = file.replace('\\', "/");
                self.visit_file(&syn::parse_file(&super::read(&path)).unwrap());
            }
        }
    }

    fn means(&mut self, name: String, mentions: &Mentions) {
        let meaning = self.meanings.entry(name).or_default();
        let paths = mentions.0.iter().filter(|name| name.contains("::"));
        meaning.0.extend(paths.cloned());
    }

    /// The clauses that are mentioned, or that are meant through so many steps.
    fn clauses(&self, mentions: &Mentions, steps: u8) -> Vec<String> {
        let meant = mentions.0.iter().filter_map(|name| self.meanings.get(name));
        let further = meant
            .filter(|_| steps > 0)
            .flat_map(|meant| self.clauses(meant, steps - 1));
        mentions.clauses().chain(further).collect()
    }

    fn function(&mut self, signature: &syn::Signature, body: &syn::Block) {
        let (name, mut mentions) = (signature.ident.to_string(), Mentions::default());
        mentions.visit_block(body);
        // Whoever looks a chart up applies its rows. Too many types have a `clause` to tell whose is called.
        if self.file.starts_with("charts/") {
            let lookup = match (&self.owner, signature.receiver()) {
                (Some(owner), _) if name == "clause" => format!("{owner}::ALL"),
                (_, Some(_)) => format!(".{name}()"),
                (_, None) => format!("{name}()"),
            };
            self.means(lookup, &mentions);
        }
        if JUDGING.iter().any(|folder| self.file.starts_with(folder)) {
            let owner = self.owner.iter().map(|owner| format!("{owner}::"));
            let name = owner.chain([name]).collect();
            self.functions.push((self.file.clone(), name, mentions));
        }
        self.visit_block(body);
    }

    /// Reads the rows of an enum, each of which starts `Variant { fields } [clauses]`.
    fn rows(&mut self, name: &TokenTree, rows: TokenStream) {
        let trees: Vec<_> = rows.into_iter().collect();
        for row in trees.split(|tree| tree.to_string() == ";") {
            let mut row = row
                .iter()
                .skip_while(|tree| !matches!(tree, TokenTree::Ident(_)));
            let variant = row.next();
            let clauses = row.find(|tree| matches!(tree, TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket));
            if let Some((variant, clauses)) = variant.zip(clauses) {
                let mut mentions = Mentions::default();
                mentions.tokens(clauses.clone().into());
                self.means(format!("{name}::{variant}"), &mentions);
            }
        }
    }
}

impl Visit<'_> for Reader {
    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.function(&item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.function(&item.sig, &item.block);
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if let syn::Type::Path(owner) = &*item.self_ty {
            self.owner = owner
                .path
                .segments
                .last()
                .map(|last| last.ident.to_string());
        }
        visit::visit_item_impl(self, item);
        self.owner = None;
    }

    fn visit_item_const(&mut self, item: &syn::ItemConst) {
        let mut mentions = Mentions::default();
        mentions.visit_expr(&item.expr);
        self.means(item.ident.to_string(), &mentions);
    }

    /// In a chart, `Self::A => Clause::TermA` makes `Term::A` stand for that clause.
    fn visit_arm(&mut self, arm: &syn::Arm) {
        if let (syn::Pat::Path(key), syn::Expr::Path(_)) = (&arm.pat, &*arm.body)
            && self.file.starts_with("charts/")
            && let Some((owner, variant)) = self.owner.as_ref().zip(key.path.segments.last())
        {
            let mut mentions = Mentions::default();
            mentions.visit_expr(&arm.body);
            self.means(format!("{owner}::{}", variant.ident), &mentions);
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let is = |name: &str| item.mac.path.is_ident(name);
        let trees: Vec<_> = item.mac.tokens.clone().into_iter().collect();
        if is("clauses") {
            for row in trees.windows(3).filter(|row| row[1].to_string() == "=") {
                let id = row[2].to_string().replace('"', "");
                self.ids.insert(row[0].to_string(), id);
            }
        } else if let [.., name, TokenTree::Group(rows)] = &trees[..]
            && ["violations", "needs", "bases"].into_iter().any(is)
        {
            self.rows(name, rows.stream());
        }
    }
}

/// By clause id, the functions that cite the clause or raise a violation, need or basis under it.
pub fn enforcers(source: &Path) -> BTreeMap<String, Functions> {
    let mut reader = Reader::default();
    reader.folder(source, source);
    let mut found = BTreeMap::<_, Functions>::new();
    for (file, name, mentions) in &reader.functions {
        for id in reader
            .clauses(mentions, 2)
            .iter()
            .filter_map(|clause| reader.ids.get(clause))
        {
            let functions = found.entry(id.clone()).or_default();
            functions
                .entry(file.clone())
                .or_default()
                .insert(name.clone());
        }
    }
    found
}
