//! Writes a plan as formatted Rust. Each class is formatted by itself, in parallel.

mod class;
mod implementation;
mod kotlin;
mod link_names;
mod member;
mod overloads;
mod parts;
mod protocols;
mod top_level;
mod types;
mod variants;

use std::collections::BTreeMap;

use ironjar_schema::bindings::{CLASS, HEADER, PART};
use proc_macro2::TokenStream;
use quote::quote;
use rayon::prelude::*;

pub use self::parts::unmarked;
use self::parts::{Mark, Part};
pub use self::types::primitive;
use self::types::{SUPPORT, Writer};
use crate::identifiers::ident;
use crate::plan::{Declared, Package, Plan};
use crate::selection::Target;

const INDENT: &str = "    ";

/// With the marks of its parts.
pub fn file(plan: &Plan) -> String {
    let written: Vec<&Declared> =
        plan.classes.values().filter(|class| !class.is_shipped()).collect();
    let texts: Vec<String> = written.par_iter().map(|class| class_text(plan, class)).collect();
    let mut modules: BTreeMap<&[String], Module<'_>> = BTreeMap::new();
    for package in plan.packages.values() {
        modules.insert(&package.path, Module { package, classes: Vec::new() });
    }
    for (class, text) in written.iter().zip(&texts) {
        let path = &*plan.packages[class.package()].path;
        modules.get_mut(path).expect("every package has a module").classes.push(text);
    }
    let unnamed = &*plan.packages[""].path;
    modules.retain(|path, module| *path != unnamed || !module.classes.is_empty());

    let mut file = File { text: header(plan.target), depth: 0 };
    let lints = format(lints()).replace("mod placeholder {}\n", "");
    for (path, module) in &modules {
        file.close_to(path.len() - 1);
        file.text.push('\n');
        if file.depth == 0 {
            file.lines(&lints);
        }
        file.open(&path[path.len() - 1]);
        file.lines(&format(module.imports()));
        file.text.extend(module.classes.iter().copied());
        file.text += &Mark::default().line(CLASS);
    }
    file.close_to(0);
    if modules.contains_key(unnamed) {
        let module = ident(&unnamed[0]);
        file.lines(&format(
            quote!(#[allow(unused_imports, unreachable_pub)] pub use self::#module::*;),
        ));
    }
    file.text
}

/// Indented for its module.
fn class_text(plan: &Plan, class: &Declared) -> String {
    let writer = Writer::new(plan, class);
    let parts = writer.class();
    let text = Mark::of_class(&writer, parts.iter()) + "\n";
    let mut file = File { text, depth: writer.package.path.len() };
    for Part { mark, text } in parts.iter().filter(|part| !part.text.is_empty()) {
        file.text += &mark.line(PART);
        file.lines(text);
    }
    file.text
}

fn header(target: Target) -> String {
    match target {
        Target::Bindings => format!("{HEADER} Changes are lost when it runs again.\n"),
        Target::JdkCore => {
            "// Written by `IRONJAR_BLESS=1 cargo test -p ironjar-bindgen-emit --test jdk_core`.\n"
                .into()
        }
    }
}

/// The attributes of a top-level module. `include!` allows no inner ones.
fn lints() -> TokenStream {
    quote! {
        #[rustfmt::skip]
        #[allow(dead_code, deprecated, missing_docs, unreachable_pub, unused_imports, unused_qualifications)]
        #[allow(clashing_extern_declarations, non_camel_case_types, non_snake_case, non_upper_case_globals)]
        #[allow(clippy::all, clippy::nursery, clippy::pedantic, clippy::restriction, rustdoc::all)]
        mod placeholder {}
    }
}

struct Module<'a> {
    package: &'a Package,
    classes: Vec<&'a str>,
}

impl Module<'_> {
    fn imports(&self) -> TokenStream {
        let path = self.package.path.iter().map(|segment| ident(segment));
        let core = self.package.is_in_core.then(|| quote!(pub use ::jvm::#(#path)::*::*;));
        let free =
            SUPPORT.into_iter().filter(|name| !self.package.names.contains(*name)).map(ident);
        let support = (!self.classes.is_empty()).then(|| quote!(use ::jvm::__bind::{#(#free),*};));
        quote!(#core #support)
    }
}

pub fn format(items: TokenStream) -> String {
    prettyplease::unparse(&syn::parse2(items).expect("generated code parses"))
}

/// Nests formatted items in modules. No token of theirs spans lines, so they can be indented.
struct File {
    text: String,
    depth: usize,
}

impl File {
    fn lines(&mut self, lines: &str) {
        let indent = INDENT.repeat(self.depth);
        for line in lines.lines() {
            self.text.extend([&indent, line, "\n"]);
        }
    }

    fn open(&mut self, module: &str) {
        self.lines(&format!("pub mod {module} {{"));
        self.depth += 1;
    }

    fn close_to(&mut self, depth: usize) {
        while self.depth > depth {
            self.depth -= 1;
            self.lines("}");
        }
    }
}
