//! Refuses what cannot be lent to Java, which only the whole graph of types shows.
//!
//! Java keeps what a function gives it, and the fields of a `&mut` argument of a callback. An
//! object, a closure or a trait object in a value that Rust still owns cannot be given away.

use anyhow::{Result, bail};
use ironjar_schema::Kind;
use ironjar_schema::items::{Item, Owner};
use rustc_hash::FxHashSet;

use crate::catalog::Catalog;
use crate::records::RustType;

const HOLDS: &str = "holds an object, a closure or a trait object";

/// Java gets a count of an `Arc`'s object, and never a trait's type arguments.
fn is_closed(ty: &RustType) -> bool {
    ty.is_counted_object() || ty.kind == Kind::Trait
}

fn holders<'a>(catalog: &Catalog<'a>) -> FxHashSet<&'a str> {
    catalog.holders_but(is_closed, |ty| {
        matches!(ty.kind, Kind::Object | Kind::Closure | Kind::Trait | Kind::Future | Kind::Stream)
    })
}

/// An object's field has only the accessors that a function could have.
pub fn drop_unfit_accessors(catalog: &mut Catalog) {
    let (holders, leaking) = (holders(catalog), catalog.holders(|ty| ty.is_kept_for_good));
    catalog.records.retain(|record| match &record.item {
        Item::Function(function) if function.label.is_of_field => {
            let set = function.params.first().map(|param| &record.types[param.ty]);
            find(set.unwrap_or(&record.types[function.result]), &holders).is_none()
                && set.is_none_or(|ty| find(ty, &leaking).is_none())
        }
        _ => true,
    });
}

pub fn check(catalog: &Catalog) -> Result<()> {
    let holders = holders(catalog);
    let lends = |ty: &RustType| {
        matches!(ty.kind, Kind::Shared | Kind::Counted) && find(ty, &holders).is_some()
    };
    let lenders = catalog.holders(lends);
    for record in &catalog.records {
        let (label, result) = match &record.item {
            Item::Function(function) => (&function.label, function.result),
            Item::Constant(constant) => (&constant.label, constant.ty),
            _ => continue,
        };
        let path = format!("{}::{}", record.module, label.rust_name);
        let result = given_to_java(&record.types[result]);
        if let Some(lent) = result.iter().filter(|ty| lends(ty)).find_map(|ty| find(ty, &holders)) {
            bail!(
                "`{path}` lends `{lent}`, which {HOLDS}, so Java cannot get a copy of it\n\
                 help: give it by value, or export it with `#[jvm::export(object)]`"
            );
        }
        if let Some(lender) = result.iter().find(|ty| lenders.contains(&*ty.name)) {
            bail!(
                "`{path}` gives `{}`, which shares a value that {HOLDS}, so Java cannot get a copy \
                 of it\nhelp: hold that value in a `Box`, or export it with `#[jvm::export(object)]`",
                lender.name
            );
        }
        if let Item::Function(function) = &record.item
            && let Owner::Trait { .. } = function.owner
        {
            let params = function.params.iter().map(|param| &*record.types[param.ty]);
            check_callback(&format!("`{path}`"), params, &holders)?;
        }
    }
    for (record, ty) in catalog.all_types().filter(|(_, ty)| ty.kind == Kind::Closure) {
        let params = ty.args[1..].iter().map(|param| &**param);
        check_callback(&format!("a closure in `{}`", record.module), params, &holders)?;
    }
    Ok(())
}

/// The types in a result, without the parameters of closures, which go the other way.
fn given_to_java(ty: &RustType) -> Vec<&RustType> {
    let args = if ty.kind == Kind::Closure { &ty.args[..1] } else { &ty.args[..] };
    [ty].into_iter().chain(args.iter().flat_map(|arg| given_to_java(arg))).collect()
}

fn check_callback<'a>(
    callback: &str,
    params: impl Iterator<Item = &'a RustType>,
    holders: &FxHashSet<&str>,
) -> Result<()> {
    let mut changed = params.flat_map(RustType::nested).filter(|ty| ty.kind == Kind::Mutable);
    if let Some(lent) = changed.find_map(|ty| find(ty, holders)) {
        bail!(
            "{callback} takes `&mut {lent}`, which {HOLDS}, so Java cannot change a copy of it\n\
             help: pass it by value and give it back, or export it with `#[jvm::export(object)]`"
        );
    }
    Ok(())
}

/// The first of `paths` that a type holds as data.
fn find<'a>(ty: &'a RustType, paths: &FxHashSet<&str>) -> Option<&'a str> {
    match ty.kind {
        Kind::Closure | Kind::Trait => None,
        _ if paths.contains(&*ty.name) => Some(&ty.name),
        _ => ty.args.iter().find_map(|arg| find(arg, paths)),
    }
}
