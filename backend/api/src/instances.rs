//! Generic traits, which have an interface for each set of types that the API uses them with.

use anyhow::{Result, bail};
use ironjar_schema::Kind;
use ironjar_schema::items::{Item, Label};

use crate::records::{Record, RustType, plain_path};

/// The records of the instances that these records use, at any depth. Some come more than once.
pub fn used_by<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<&'a Record> {
    let (mut pending, mut found) = (Vec::from_iter(records), Vec::new());
    while let Some(record) = pending.pop() {
        found.extend(&record.instances);
        pending.extend(record.instances.iter().chain(record.parts.iter().flatten()));
    }
    found
}

/// The record and the label that name the interface of `ty`, which `own` describes.
pub fn naming<'a>(
    ty: &RustType,
    own: (&'a Record, &Label),
    aliases: &[&'a Record],
) -> Result<(&'a Record, Label)> {
    let mut aliases = aliases.iter().filter_map(|&record| match &record.item {
        Item::TraitAlias { label, interface } if record.types[*interface].name == ty.name => {
            Some((record, label))
        }
        _ => None,
    });
    match (aliases.next(), aliases.next()) {
        (Some((_, first)), Some((_, second))) => bail!(
            "the aliases `{}` and `{}` both name the interface of `{}`\nhelp: export only one",
            first.rust_name,
            second.rust_name,
            plain_path(&ty.name)
        ),
        (Some((record, label)), None) => Ok((record, label.clone())),
        _ => {
            let name = arguments(ty) + own.1.name.as_ref().unwrap_or(&own.1.rust_name);
            Ok((own.0, Label { name: Some(name), ..own.1.clone() }))
        }
    }
}

/// An error that has no class adds nothing to a name.
fn arguments(ty: &RustType) -> String {
    ty.args.iter().filter(|arg| arg.kind != Kind::Displayed).map(|arg| word(arg.seen())).collect()
}

fn word(ty: &RustType) -> String {
    let own = match ty.kind {
        Kind::Bool => "Boolean",
        Kind::I8 | Kind::U8 => "Byte",
        Kind::I16 | Kind::U16 => "Short",
        Kind::I32 | Kind::U32 => "Int",
        Kind::I64 | Kind::U64 | Kind::Size => "Long",
        Kind::F32 => "Float",
        Kind::F64 => "Double",
        Kind::Option => return format!("Optional{}", arguments(ty)),
        kind if ty.name.is_empty() => &format!("{kind:?}"),
        _ => ty
            .name
            .split('<')
            .next()
            .and_then(|path| path.rsplit([':', '/', '$', '#']).next())
            .unwrap_or_default(),
    };
    arguments(ty) + own
}
