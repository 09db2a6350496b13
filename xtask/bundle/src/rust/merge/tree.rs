//! A library's modules, and where the contents of each end up.

use crate::rust::syntax::imports::{imports_of, Import};
use crate::rust::syntax::items::{ident_of, items_of};
use crate::rust::syntax::{encloses, name, Span};
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use syn::{Item, ItemMod, Visibility};

/// The place of the module that is the library itself.
const ROOT: usize = 0;

pub struct Tree<'a> {
    /// Each comes before those that it holds.
    pub modules: Vec<Module<'a>>,
}

pub struct Module<'a> {
    pub item: &'a ItemMod,
    pub name: String,
    /// Its braces and what they hold.
    pub body: Span,
    /// The root is its own parent.
    parent: usize,
    /// The module that takes in its contents: itself if it stays, or else the nearest one around it that does.
    pub host: usize,
    /// Whether other crates can name it.
    is_public: bool,
}

/// The start of a path, as far as it names the library's modules.
pub struct Prefix {
    pub module: usize,
    pub words: usize,
}

/// What a name in a module stands for. Two modules can merge only if they agree on every name.
#[derive(PartialEq)]
enum Claim {
    DefinedIn(usize),
    ImportedFrom(Vec<String>),
}

impl<'a> Tree<'a> {
    pub fn of(library: &'a ItemMod) -> Self {
        let mut tree = Self { modules: Vec::new() };
        tree.add(library, ROOT);
        tree.choose_hosts();
        tree
    }

    fn add(&mut self, item: &'a ItemMod, parent: usize) {
        let Some((braces, items)) = &item.content else { return };
        let place = self.modules.len();
        let is_public = place == ROOT || (matches!(item.vis, Visibility::Public(_)) && self.modules[parent].is_public);
        let body = braces.span.join().byte_range();
        self.modules.push(Module { item, name: name(&item.ident), body, parent, host: place, is_public });
        for inner in items {
            if let Item::Mod(inner) = inner {
                self.add(inner, place);
            }
        }
    }

    fn choose_hosts(&mut self) {
        let imported = self.imported_modules();
        let mut claims: Vec<_> = self.places().map(|place| self.claims_of(place)).collect();
        for place in self.places() {
            let module = &self.modules[place];
            if module.is_public || imported.contains(&place) || !module.item.attrs.is_empty() {
                continue;
            }
            let host = self.outer(place);
            let agrees = |(name, claim)| claims[host].get(name).is_none_or(|other| other == claim);
            if claims[place].iter().all(agrees) {
                let moved = std::mem::take(&mut claims[place]);
                claims[host].extend(moved);
                self.modules[place].host = host;
            }
        }
    }

    /// The modules that a `use` brings in as a whole.
    fn imported_modules(&self) -> HashSet<usize> {
        let mut imported = HashSet::new();
        for place in self.places() {
            for Import { path, .. } in self.items(place).iter().flat_map(imports_of) {
                let whole = self.prefix(place, &path).filter(|prefix| prefix.words == path.len());
                imported.extend(whole.map(|prefix| prefix.module));
            }
        }
        imported
    }

    fn claims_of(&self, place: usize) -> HashMap<String, Claim> {
        let mut claims = HashMap::new();
        for item in self.items(place).iter().filter(|item| !matches!(item, Item::Mod(_))) {
            claims.extend(ident_of(item).map(|ident| (name(ident), Claim::DefinedIn(place))));
            for Import { path, binding, .. } in imports_of(item) {
                let is_foreign = self.prefix(place, &path).is_none();
                if let Some(binding) = binding.filter(|binding| is_foreign && binding != "_") {
                    claims.insert(binding, Claim::ImportedFrom(path));
                }
            }
        }
        claims
    }

    pub fn places(&self) -> Range<usize> {
        0..self.modules.len()
    }

    pub fn items(&self, place: usize) -> &'a [Item] {
        items_of(self.modules[place].item)
    }

    pub fn stays(&self, place: usize) -> bool {
        self.modules[place].host == place
    }

    /// The innermost module that holds `at`.
    pub fn around(&self, at: &Span) -> usize {
        self.modules.iter().rposition(|module| encloses(&module.body, at)).unwrap_or(ROOT)
    }

    /// The nearest module around this one that stays.
    fn outer(&self, place: usize) -> usize {
        self.modules[self.modules[place].parent].host
    }

    /// `None` if `path`, which is written in the module `from`, does not start with one of the library's modules.
    pub fn prefix(&self, from: usize, path: &[String]) -> Option<Prefix> {
        let mut prefix = match path {
            [first, second, ..] if first == "crate" && *second == self.modules[ROOT].name => {
                Prefix { module: ROOT, words: 2 }
            }
            [first, ..] if first == "self" => Prefix { module: from, words: 1 },
            _ => Prefix { module: from, words: 0 },
        };
        while let Some(module) = path.get(prefix.words).and_then(|word| self.step(prefix.module, word)) {
            prefix = Prefix { module, words: prefix.words + 1 };
        }
        (prefix.words > 0).then_some(prefix)
    }

    fn step(&self, from: usize, word: &str) -> Option<usize> {
        if word == "super" {
            return Some(self.modules[from].parent);
        }
        self.places()
            .skip(ROOT + 1)
            .find(|&place| self.modules[place].parent == from && self.modules[place].name == word)
    }

    /// The path from the contents of one module to those of another, once both have moved.
    pub fn route(&self, from: usize, to: usize) -> String {
        let (from, to) = (self.modules[from].host, self.modules[to].host);
        if to == from {
            "self".into()
        } else if to == self.outer(from) {
            "super".into()
        } else if from == self.outer(to) {
            format!("self::{}", self.modules[to].name)
        } else {
            self.absolute_path(to)
        }
    }

    /// The path to the contents of a module, once they have moved.
    pub fn absolute_path(&self, place: usize) -> String {
        let host = self.modules[place].host;
        let outer = if host == ROOT { "crate".into() } else { self.absolute_path(self.outer(host)) };
        format!("{outer}::{}", self.modules[host].name)
    }

    /// What `pub(in scope)` in the module `from` becomes, with its blank. `None` if the scope is not in the library.
    pub fn visibility(&self, from: usize, scope: &[String]) -> Option<String> {
        let prefix = self.prefix(from, scope).filter(|prefix| prefix.words == scope.len())?;
        Some(match self.route(from, prefix.module).as_str() {
            "self" => String::new(),
            "super" => "pub(super) ".into(),
            path => format!("pub(in {path}) "),
        })
    }
}
