//! `cargo jvm inspect`.

mod code;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use ironjar_java_model::{Class, ClassPath, Locations, Surface, spelling};
use ironjar_linker::{Entries, PUBLIC_PACKAGE, crate_of_class, is_private_package};

use crate::{jar, report};

#[derive(clap::Args)]
pub struct Options {
    jar: PathBuf,
    /// Show the bytecode of this Rust function, such as `parse` or `shop::Cart::total`
    #[arg(long, value_name = "NAME")]
    code: Option<String>,
}

pub fn inspect(options: &Options) -> Result<()> {
    let entries = jar::read_all(&options.jar)?;
    let package = entries
        .keys()
        .find(|name| name.strip_suffix("/data.bin").is_some_and(is_private_package))
        .map(|it| it.trim_end_matches("data.bin"));
    let lines = match &options.code {
        Some(name) => {
            let package =
                package.with_context(|| format!("{} holds no Rust", options.jar.display()))?;
            code::listing(&entries, package, name)?
        }
        None => {
            let locations = Locations { inputs: vec![options.jar.clone()], ..Locations::default() };
            [api(&ClassPath::open(&locations)?), sizes(&entries, package)].concat()
        }
    };
    Ok(report::print(lines)?)
}

/// Those of the inputs, without Ironjar's own.
pub fn public_classes(class_path: &ClassPath) -> Vec<&Arc<Class>> {
    let is_ours =
        |it: &Class| it.name.starts_with(PUBLIC_PACKAGE) || is_private_package(it.package());
    class_path.inputs().iter().filter(|it| class_path.is_visible(it) && !is_ours(it)).collect()
}

fn api(class_path: &ClassPath) -> Vec<String> {
    let mut lines = Vec::new();
    for class in public_classes(class_path) {
        let Surface(class) = Surface::of(class, class_path);
        let methods = class.methods.iter().map(|it| spelling::method(it, &class.name));
        lines.push(format!("{} {{", spelling::class(&class)));
        lines.extend(
            class.fields.iter().map(spelling::field).chain(methods).map(|it| format!("    {it};")),
        );
        lines.extend(["}".to_owned(), String::new()]);
    }
    lines
}

fn sizes(entries: &Entries, package: Option<&str>) -> Vec<String> {
    let mut sizes: BTreeMap<&str, usize> = BTreeMap::new();
    for (name, bytes) in entries {
        let owner = match (package.and_then(|it| name.strip_prefix(it)), name.ends_with(".class")) {
            (Some(own), true) => {
                crate_of_class(own.trim_end_matches(".class")).unwrap_or("(runtime)")
            }
            (Some(_), false) => "(statics)",
            (None, true) if name.starts_with(PUBLIC_PACKAGE) => "(runtime)",
            (None, true) => "(other classes)",
            (None, false) => "(resources)",
        };
        *sizes.entry(owner).or_default() += bytes.len();
    }
    let mut sizes = Vec::from_iter(sizes);
    sizes.sort_by_key(|it| usize::MAX - it.1);
    let rows = sizes.into_iter().map(|(owner, bytes)| format!("{bytes:>10}  {owner}"));
    ["     bytes  crate".to_owned()].into_iter().chain(rows).collect()
}
