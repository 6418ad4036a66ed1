//! Inline modules: each `pub` item gets the attribute.

use std::collections::HashMap;

use syn::{Attribute, ImplItem, Item, ItemImpl, ItemMod, LitStr, Type, Visibility, parse_quote};

use super::class::instantiated_name;
use crate::attributes::{Options, name_of};
use crate::problems::Problems;
use crate::types;

/// Whether each type and trait that the module declares is exported.
type Declared = HashMap<String, bool>;

pub fn export(module: &mut ItemMod, outer: &Options, problems: &mut Problems) {
    outer.only(&["name", "package"], "a module", problems);
    let Some((_, items)) = &mut module.content else {
        return problems.add(
            &module.ident,
            "only an inline module can be exported; put `#[jvm::export]` on its items",
        );
    };
    let mut members: Vec<(&mut Item, Options)> = Vec::new();
    for item in items {
        refuse_unseen(item, outer, problems);
        if let Some((attributes, _)) = parts_of(item) {
            let options = Options::take(attributes, problems).inherit(outer);
            members.push((item, options));
        }
    }

    let mut declared = Declared::new();
    for (item, options) in &mut members {
        let is_exported = is_public(item, options);
        let name = match item {
            Item::Struct(item) => &item.ident,
            Item::Enum(item) => &item.ident,
            Item::Trait(item) => &item.ident,
            _ => continue,
        };
        declared.insert(name.to_string(), is_exported);
    }
    for (item, options) in &mut members {
        if let Item::Type(alias) = item {
            let is_of_own_type = instantiated_name(&alias.ty)
                .is_some_and(|name| declared.contains_key(&name.to_string()));
            let (name, is_instance) =
                (alias.ident.to_string(), is_of_own_type && alias.generics.params.is_empty());
            let is_exported = is_public(item, options) && (is_instance || options.is_explicit);
            declared.insert(name, is_exported);
        }
    }

    for (item, mut options) in members {
        let is_exported = match &*item {
            Item::Impl(block) => {
                options.skip.is_none()
                    && (options.is_explicit || has_java_members(block, &declared))
            }
            Item::Type(alias) => declared[&alias.ident.to_string()],
            _ => is_public(item, &options),
        };
        if is_exported {
            place(item, &mut options, outer);
            let (attributes, _) = parts_of(item).expect("only items with attributes are members");
            attributes.insert(0, parse_quote!(#[::jvm::export(#options)]));
        }
    }
}

/// Reports what has, or may have, `pub` items that the attribute cannot reach.
fn refuse_unseen(item: &mut Item, outer: &Options, problems: &mut Problems) {
    match item {
        Item::Macro(call) if call.ident.is_none() && !call.mac.path.is_ident("thread_local") => {
            let options = Options::take(&mut call.attrs, problems).inherit(outer);
            super::refuse_macro(&call.mac, &options, problems);
        }
        Item::Use(import) if matches!(import.vis, Visibility::Public(_)) => {
            let options = Options::take(&mut import.attrs, problems);
            if options.skip.is_none() {
                problems.add(
                    &import.tree,
                    "`#[jvm::export]` cannot see what `pub use` names; put `#[jvm::skip]` on this \
                     line, and export the item where it is defined",
                );
            }
        }
        _ => {}
    }
}

fn parts_of(item: &mut Item) -> Option<(&mut Vec<Attribute>, &Visibility)> {
    Some(match item {
        Item::Const(item) => (&mut item.attrs, &item.vis),
        Item::Enum(item) => (&mut item.attrs, &item.vis),
        Item::Fn(item) => (&mut item.attrs, &item.vis),
        Item::Impl(item) => (&mut item.attrs, &Visibility::Inherited),
        Item::Mod(item) => (&mut item.attrs, &item.vis),
        Item::Static(item) => (&mut item.attrs, &item.vis),
        Item::Struct(item) => (&mut item.attrs, &item.vis),
        Item::Trait(item) => (&mut item.attrs, &item.vis),
        Item::Type(item) => (&mut item.attrs, &item.vis),
        Item::Union(item) => (&mut item.attrs, &item.vis),
        _ => return None,
    })
}

fn is_public(item: &mut Item, options: &Options) -> bool {
    let is_pub = matches!(parts_of(item), Some((_, Visibility::Public(_))));
    options.skip.is_none() && (is_pub || options.is_explicit)
}

fn has_java_members(block: &ItemImpl, declared: &Declared) -> bool {
    let Type::Path(self_ty) = types::bare(&block.self_ty) else { return false };
    let is_exported = |path| declared.get(&types::last_name(path)).copied();
    match &block.trait_ {
        Some((path, _)) => {
            is_exported(path) == Some(true)
                && is_exported(&self_ty.path) == Some(true)
                && types::param_names(&block.generics).is_empty()
        }
        None => {
            let is_pub = |item: &ImplItem| match item {
                ImplItem::Fn(item) => matches!(item.vis, Visibility::Public(_)),
                ImplItem::Const(item) => matches!(item.vis, Visibility::Public(_)),
                _ => false,
            };
            is_exported(&self_ty.path) != Some(false) && block.items.iter().any(is_pub)
        }
    }
}

/// Hands the module's `package` and `name` down.
fn place(item: &Item, options: &mut Options, outer: &Options) {
    let package = match item {
        Item::Impl(_) => None,
        Item::Mod(inner) => outer.package.as_ref().map(|package| {
            LitStr::new(&format!("{}.{}", package.value(), name_of(&inner.ident)), package.span())
        }),
        _ => outer.package.clone(),
    };
    options.package = options.package.take().or(package);
    if matches!(item, Item::Fn(_) | Item::Const(_)) {
        options.class = options.class.take().or_else(|| outer.name.clone());
    }
}
