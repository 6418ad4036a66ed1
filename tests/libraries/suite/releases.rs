//! No name changes its meaning between two releases of Guava.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Result, ensure};
use quote::ToTokens;
use syn::{ImplItem, Item};

use crate::bound;

/// For each function's path, the Java member's name and parameter types.
type Meanings = BTreeMap<String, String>;

pub fn check() -> Result<()> {
    let (old, new) = (meanings("28.2-jre")?, meanings("33.4.8-jre")?);
    let common: Vec<&String> = old.keys().filter(|path| new.contains_key(*path)).collect();
    ensure!(common.len() > 3000, "only {} names are in both", common.len());
    let changed: Vec<_> = common.iter().filter(|path| old[**path] != new[**path]).collect();
    ensure!(changed.is_empty(), "these changed their meaning: {changed:#?}");

    // A member that both releases have keeps at least one of its names.
    let member =
        |path: &str, meaning: &str| format!("{} {meaning}", path.rsplit_once("::").unwrap().0);
    let members =
        |all: &Meanings| all.iter().map(|(path, it)| member(path, it)).collect::<BTreeSet<_>>();
    let kept: BTreeSet<String> = common.iter().map(|path| member(path, &old[*path])).collect();
    let renamed = &(&members(&old) & &members(&new)) - &kept;
    ensure!(renamed.is_empty(), "these lost every name: {renamed:#?}");
    Ok(())
}

fn meanings(version: &str) -> Result<Meanings> {
    let package = bound(
        &format!("guava-{}", &version[..2]),
        &format!("com.google.guava:guava:{version}"),
        &[],
    )?;
    let mut meanings = Meanings::new();
    collect("", &syn::parse_file(&fs::read_to_string(package.bindings())?)?.items, &mut meanings);
    Ok(meanings)
}

fn collect(module: &str, items: &[Item], meanings: &mut Meanings) {
    for item in items {
        match item {
            Item::Mod(inner) => {
                let items = inner.content.as_ref().map_or(&[][..], |(_, items)| items);
                collect(&format!("{module}::{}", inner.ident), items, meanings);
            }
            Item::Impl(block) if block.trait_.is_none() => {
                let ty = block.self_ty.to_token_stream().to_string();
                let class = format!("{module}::{}", ty.split(' ').next().unwrap());
                for item in &block.items {
                    let ImplItem::Fn(function) = item else { continue };
                    let body = function.block.to_token_stream().to_string();
                    // A second name only calls the first.
                    let first = body.strip_prefix("{ Self :: ").and_then(|it| it.split(' ').next());
                    let meaning = match first {
                        Some(first) => meanings.get(&format!("{class}::{first}")).cloned(),
                        None => body.split('"').nth(1).and_then(meaning_of),
                    };
                    meanings
                        .extend(meaning.map(|it| (format!("{class}::{}", function.sig.ident), it)));
                }
            }
            _ => {}
        }
    }
}

/// A result may become narrower, and a method may move to another class.
fn meaning_of(link_name: &str) -> Option<String> {
    let fields: Vec<&str> = link_name.split(':').skip(2).collect();
    match fields[..] {
        ["new", _, descriptor] | ["implement", _, _, descriptor, _] => {
            Some(format!("{}{descriptor}", fields[0]))
        }
        ["field" | "static-field", _, name, _] => Some(name.to_owned()),
        [_, _, name, descriptor] => Some(format!("{name}{})", descriptor.split_once(')')?.0)),
        _ => None,
    }
}
