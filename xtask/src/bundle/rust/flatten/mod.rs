//! One crate as one text: its modules and included files inlined, and a library's comments and lints dropped.

mod cfg;

use crate::bundle::rust::syntax::edits::Edits;
use crate::bundle::rust::syntax::layout;
use crate::bundle::rust::syntax::tokens::{lex, Token, Tokens};
use crate::bundle::rust::syntax::{name, parse, span};
use anyhow::{bail, Context, Result};
use cargo_metadata::{Package, Target};
use itertools::Itertools;
use proc_macro2::Literal;
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};

pub struct Origin<'a> {
    pub package: &'a Package,
    pub target: &'a Target,
    pub features: &'a [String],
    /// A solution stays as its author wrote it, as far as it can.
    pub is_solution: bool,
}

/// Attributes that change what the compiler says, and not what it makes.
const ADVICE: [&str; 9] = ["doc", "must_use", "deprecated", "warn", "deny", "forbid", "expect", "rustfmt", "clippy"];

pub fn flatten(origin: &Origin) -> Result<String> {
    let root = origin.target.src_path.as_std_path();
    Ok(origin.file(root, folder_of(root))?.unwrap_or_default())
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).into()
}

impl Origin<'_> {
    /// The contents of a module's file, whose own modules are in `folder`. `None` if a `cfg` switches it off.
    fn file(&self, path: &Path, folder: PathBuf) -> Result<Option<String>> {
        let flatten = || {
            let Some(text) = cfg::resolve(&self.read(path)?, self.features)? else { return Ok(None) };
            let text = self.expand_builtins(&self.drop_advice(&text)?, path)?;
            if !lex(&text).iter().any(|token| token.text == "mod") {
                return Ok(Some(text));
            }
            let mut modules =
                Modules { origin: self, text: &text, explicit: folder_of(path), folder, edits: Ok(Edits::default()) };
            modules.visit_file(&parse(&text)?);
            anyhow::Ok(Some(modules.edits?.apply(&text)))
        };
        flatten().with_context(|| format!("in {}", path.display()))
    }

    /// The text as rustc sees it.
    fn read(&self, path: &Path) -> Result<String> {
        let text = std::fs::read_to_string(path)?.replace("\r\n", "\n");
        let text = text.trim_start_matches('\u{FEFF}');
        let text = if text.starts_with("#!/") { &text[text.find('\n').unwrap_or(text.len())..] } else { text };
        Ok(if self.is_solution { text.into() } else { layout::tidy(text) })
    }

    fn drop_advice(&self, text: &str) -> Result<String> {
        let (tokens, mut edits) = (lex(text), Edits::default());
        if self.is_solution {
            let file = parse(text)?;
            // These would now bind the libraries too.
            let strict = file.attrs.iter().filter(|it| it.path().is_ident("deny") || it.path().is_ident("forbid"));
            strict.for_each(|attribute| edits.replace(span(attribute.path()), "warn"));
            return Ok(edits.apply(text));
        }
        for index in tokens.iter().positions(|token| token.text == "#") {
            let open = index + 1 + usize::from(tokens.text(index + 1) == "!");
            let meta = if tokens.text(open) == "[" { tokens.inside(open) } else { continue };
            let lints = meta.inside(1).split_at_commas();
            let is_for_clippy = meta.text(0) == "allow" && lints.iter().all(|lint| lint[0].text == "clippy");
            let is_for_a_crate = matches!(meta.text(0), "no_std" | "crate_name" | "crate_type" | "recursion_limit");
            let is_pattern = meta.iter().any(|token| token.text == "$");
            if (ADVICE.contains(&meta.text(0)) || is_for_clippy || is_for_a_crate) && !is_pattern {
                edits.remove(text, tokens[index..open + meta.len() + 2].extent());
            }
        }
        Ok(edits.apply(text))
    }

    /// Expands the macros that read files or Cargo's variables, which a judge does not have.
    fn expand_builtins(&self, text: &str, path: &Path) -> Result<String> {
        let (tokens, mut edits, mut done) = (lex(text), Edits::default(), 0);
        for (index, token) in tokens.iter().enumerate() {
            let Some(arguments) = tokens.macro_call(index).map(|call| call.arguments).filter(|_| index >= done) else {
                continue;
            };
            let first = arguments.split_at_commas().first().and_then(|first| self.constant(first));
            let (Some(first), mut end) = (first, index + arguments.len() + 4) else { continue };
            let file = folder_of(path).join(&first);
            let read = || crate::text::read(&file);
            let expansion = match token.text {
                "include_str" => Literal::string(&String::from_utf8(read()?)?).to_string(),
                "include_bytes" => Literal::byte_string(&read()?).to_string(),
                "include" if parse(&self.read(&file)?).is_ok() => {
                    end += usize::from(tokens.text(end) == ";");
                    self.file(&file, folder_of(&file))?.unwrap_or_default()
                }
                "include" => {
                    format!("({}\n)", self.expand_builtins(&cfg::decide(&self.read(&file)?, self.features), &file)?)
                }
                "env" | "option_env" if first.starts_with("CARGO") => {
                    let value = self.variable(&first).filter(|_| first != "CARGO_MANIFEST_DIR");
                    let value = Literal::string(&value.with_context(|| format!("{first} has no value on a judge"))?);
                    if token.text == "env" {
                        value.to_string()
                    } else {
                        format!("Some({value})")
                    }
                }
                _ => continue,
            };
            let is_qualified = tokens.before(index, 1) == "::" && matches!(tokens.before(index, 2), "std" | "core");
            let qualifier = if is_qualified { 2 + usize::from(tokens.before(index, 3) == "::") } else { 0 };
            edits.replace(tokens[index - qualifier..end].extent(), expansion);
            done = end;
        }
        Ok(edits.apply(text))
    }

    /// The value of a string literal, or of `concat!` and `env!` over those.
    fn constant(&self, tokens: &[Token]) -> Option<String> {
        let parts = || {
            tokens
                .macro_call(0)
                .map(|call| call.arguments)?
                .split_at_commas()
                .iter()
                .map(|part| self.constant(part))
                .collect::<Option<Vec<_>>>()
        };
        match tokens.text(0) {
            "concat" => Some(parts()?.concat()),
            "env" => self.variable(parts()?.first()?),
            literal => Some(syn::parse_str::<syn::LitStr>(literal).ok().filter(|_| tokens.len() == 1)?.value()),
        }
    }

    fn variable(&self, name: &str) -> Option<String> {
        let package = self.package;
        Some(match name.strip_prefix("CARGO_")? {
            "PKG_NAME" => package.name.to_string(),
            "PKG_VERSION" => package.version.to_string(),
            "PKG_DESCRIPTION" => package.description.clone().unwrap_or_default(),
            "PKG_AUTHORS" => package.authors.join(":"),
            "BIN_NAME" => self.target.name.clone(),
            "CRATE_NAME" => self.target.name.replace('-', "_"),
            "MANIFEST_DIR" => package.manifest_path.parent()?.to_string(),
            _ => return None,
        })
    }
}

/// Replaces each `mod name;` of one file by the module itself.
struct Modules<'a> {
    origin: &'a Origin<'a>,
    text: &'a str,
    /// Where `mod name;` looks.
    folder: PathBuf,
    /// What `#[path]` is relative to.
    explicit: PathBuf,
    edits: Result<Edits>,
}

impl Modules<'_> {
    fn inline(&mut self, module: &syn::ItemMod) -> Result<()> {
        let path_attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"));
        let given = path_attribute.map(|attribute| match &attribute.meta.require_name_value()?.value {
            syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(path), .. }) => Ok(self.explicit.join(path.value())),
            _ => bail!("the #[path] of mod {} is not a string", module.ident),
        });
        let (given, nested) = (given.transpose()?, self.folder.join(name(&module.ident)));
        if let (Some(attribute), Ok(edits)) = (path_attribute, &mut self.edits) {
            edits.remove(self.text, span(attribute));
        }
        let Some(semicolon) = module.semi else {
            let inner = given.unwrap_or(nested);
            let outer =
                (std::mem::replace(&mut self.folder, inner.clone()), std::mem::replace(&mut self.explicit, inner));
            visit::visit_item_mod(self, module);
            (self.folder, self.explicit) = outer;
            return Ok(());
        };
        let is_open_choice =
            |it: &syn::Attribute| it.path().is_ident("cfg_attr") && self.text[span(it)].contains("path");
        if module.attrs.iter().any(is_open_choice) {
            bail!("the file of mod {} depends on the machine; give each choice its own #[cfg]", module.ident);
        }
        let contents = match given {
            Some(file) => self.origin.file(&file, folder_of(&file))?,
            None if nested.with_extension("rs").exists() => self.origin.file(&nested.with_extension("rs"), nested)?,
            None => self.origin.file(&nested.join("mod.rs"), nested)?,
        };
        let Ok(edits) = &mut self.edits else { return Ok(()) };
        match contents {
            None => edits.remove(self.text, span(module)),
            Some(text) => edits.replace(span(&semicolon), format!(" {{\n{}\n}}\n", text.trim_end())),
        }
        Ok(())
    }
}

impl Visit<'_> for Modules<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if let Err(error) = self.inline(module) {
            self.edits = Err(error);
        }
    }
}
