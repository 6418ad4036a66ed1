//! The `pub` items of a crate, and where its source has them.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Expr, ExprLit, Ident, ImplItem, ItemImpl, ItemMod, Lit, Type, Visibility};

use crate::files;

#[derive(Default)]
pub struct Crate {
    pub files: Vec<File>,
    pub items: Vec<Item>,
}

pub struct File {
    /// Inside the package.
    pub path: PathBuf,
    pub text: String,
    /// `#![register_tool(jvm)]`, which would clash with the `jvm` crate.
    pub registrations: Vec<Range<usize>>,
}

pub struct Item {
    pub path: String,
    pub kind: Kind,
    pub state: State,
    pub file: usize,
    pub bytes: Range<usize>,
    /// Its `#[jvm::subtype]` attributes, which only an export understands.
    pub subtypes: Vec<Range<usize>>,
}

pub enum Kind {
    /// A function or a constant, which goes on this class.
    Static(String),
    Struct,
    /// An enum or a trait.
    Type,
    /// An `impl` block, with the names that must be the crate's own `pub` types.
    Block(Vec<String>),
    /// A member of the block with this index.
    Member(usize),
}

#[derive(PartialEq)]
pub enum State {
    Exported,
    ExportedAsObject,
    LeftOut(String),
    /// It is no part of the API.
    Ignored,
}

impl Item {
    pub fn is_live(&self) -> bool {
        matches!(self.state, State::Exported | State::ExportedAsObject)
    }
}

struct Module {
    path: String,
    class: String,
    file: usize,
    /// Where the files of its modules are.
    folder: PathBuf,
    is_inline: bool,
}

impl Crate {
    /// `class` is that of the root's functions, if the manifest sets it.
    pub fn read(package: &Path, root: &Path, name: &str, class: Option<String>) -> Result<Self> {
        let mut source = Self::default();
        let folder = root.parent().unwrap_or(root).to_owned();
        let class = class.unwrap_or_else(|| name.to_owned());
        source.add_file(
            package,
            root,
            Module { path: name.to_owned(), class, file: 0, folder, is_inline: false },
        )?;

        let types = source.items.iter().filter(|it| matches!(it.kind, Kind::Struct | Kind::Type));
        let types: std::collections::BTreeSet<String> =
            types.filter_map(|it| Some(it.path.rsplit("::").next()?.to_owned())).collect();
        for item in &mut source.items {
            if matches!(&item.kind, Kind::Block(names) if !names.iter().all(|it| types.contains(it)))
            {
                item.state = State::Ignored;
            }
        }
        Ok(source)
    }

    fn add_file(&mut self, package: &Path, path: &Path, mut module: Module) -> Result<()> {
        let text = files::read_text(&package.join(path))?.trim_start_matches('\u{feff}').to_owned();
        let parsed: syn::File =
            syn::parse_str(&text).with_context(|| format!("cannot parse {}", path.display()))?;
        let registers = |it: &&Attribute| {
            text[it.span().byte_range()].replace(' ', "").contains("register_tool(jvm)")
        };
        let registrations =
            parsed.attrs.iter().filter(registers).map(|it| it.span().byte_range()).collect();
        module.file = self.files.len();
        self.files.push(File { path: path.to_owned(), text, registrations });
        parsed.items.iter().try_for_each(|item| self.add_item(package, item, &module))
    }

    fn add_item(&mut self, package: &Path, item: &syn::Item, module: &Module) -> Result<()> {
        use syn::Item::*;
        let on_class = || Kind::Static(module.class.clone());
        let (visibility, name, kind) = match item {
            Mod(inner) => return self.add_module(package, inner, module),
            Impl(block) => {
                self.add_block(block, module);
                return Ok(());
            }
            Fn(it) => (&it.vis, &it.sig.ident, on_class()),
            Const(it) => (&it.vis, &it.ident, on_class()),
            Static(it) => (&it.vis, &it.ident, on_class()),
            Struct(it) => (&it.vis, &it.ident, Kind::Struct),
            Union(it) => (&it.vis, &it.ident, Kind::Type),
            Enum(it) => (&it.vis, &it.ident, Kind::Type),
            Trait(it) => (&it.vis, &it.ident, Kind::Type),
            _ => return Ok(()),
        };
        let added = self.push(format!("{}::{}", module.path, name.unraw()), kind, module, item);
        if !matches!(visibility, Visibility::Public(_)) {
            added.state = State::Ignored;
            added.kind = on_class();
        }
        if let Enum(definition) = item {
            let is_ours =
                |it: &&Attribute| it.path().segments.first().is_some_and(|it| it.ident == "jvm");
            let attributes = definition.variants.iter().flat_map(|it| &it.attrs).filter(is_ours);
            added.subtypes = attributes.map(|it| it.span().byte_range()).collect();
        }
        Ok(())
    }

    fn push(&mut self, path: String, kind: Kind, module: &Module, at: &dyn Spanned) -> &mut Item {
        let (file, bytes) = (module.file, at.span().byte_range());
        self.items.push_mut(Item {
            path,
            kind,
            state: State::Exported,
            file,
            bytes,
            subtypes: Vec::new(),
        })
    }

    fn add_block(&mut self, block: &ItemImpl, module: &Module) {
        let last = |path: &syn::Path| path.segments.last().map(|it| it.ident.unraw().to_string());
        let Some(name) = (if let Type::Path(ty) = &*block.self_ty { last(&ty.path) } else { None })
        else {
            return;
        };
        let implemented = block.trait_.as_ref().and_then(|it| last(&it.0));
        let (index, owner) = (self.items.len(), format!("{}::{name}", module.path));
        let title = implemented
            .as_ref()
            .map_or(format!("impl {owner}"), |it| format!("impl {it} for {owner}"));
        self.push(
            title,
            Kind::Block([name].into_iter().chain(implemented).collect()),
            module,
            block,
        );
        for member in &block.items {
            let name: &Ident = match member {
                ImplItem::Fn(it) if matches!(it.vis, Visibility::Public(_)) => &it.sig.ident,
                ImplItem::Const(it) if matches!(it.vis, Visibility::Public(_)) => &it.ident,
                _ => continue,
            };
            self.push(format!("{owner}::{}", name.unraw()), Kind::Member(index), module, member);
        }
    }

    fn add_module(&mut self, package: &Path, item: &ItemMod, outer: &Module) -> Result<()> {
        let name = item.ident.unraw().to_string();
        let chosen = item.attrs.iter().filter(|it| it.path().is_ident("path")).find_map(|it| {
            match &it.meta.require_name_value().ok()?.value {
                Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
                _ => None,
            }
        });
        let mut module = Module {
            path: format!("{}::{name}", outer.path),
            folder: outer.folder.join(chosen.as_ref().unwrap_or(&name)),
            class: name,
            file: outer.file,
            is_inline: item.content.is_some(),
        };
        if let Some((_, items)) = &item.content {
            return items.iter().try_for_each(|item| self.add_item(package, item, &module));
        }
        let mut choices = vec![module.folder.with_extension("rs"), module.folder.join("mod.rs")];
        if let Some(chosen) = chosen {
            let beside = self.files[outer.file].path.with_file_name(&chosen);
            choices = vec![if outer.is_inline { module.folder.clone() } else { beside }];
            module.folder = choices[0].with_file_name("");
        }
        // One that is missing is behind a `cfg`. One that two modules share cannot be annotated for both.
        let is_new = |path: &PathBuf| self.files.iter().all(|it| it.path != *path);
        let is_inside = |path: &PathBuf| path.is_relative() && !path.iter().any(|it| it == "..");
        match choices
            .into_iter()
            .filter(is_new)
            .filter(is_inside)
            .find(|it| package.join(it).is_file())
        {
            Some(path) => self.add_file(package, &path, module),
            None => Ok(()),
        }
    }
}
