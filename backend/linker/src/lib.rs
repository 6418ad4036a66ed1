//! Links Rust objects into a JAR.

mod inputs;
mod jar;
mod job;
mod link_names;
mod objects;
mod problems;
mod reach;
mod runtime;

use anyhow::Result;
use ironjar_codegen::Callee;

pub use jar::replace_file;
pub use job::{LinkJob, MemberNames, OutputKind};

use crate::link_names::LinkNames;
use crate::objects::Objects;

pub fn link(job: &LinkJob) -> Result<()> {
    let objects = Objects::load(job)?;
    let hooks = runtime::hooks(&objects.symbols, job.kind)?;
    let roots = hooks.iter().map(|hook| Callee::Function(hook.symbol)).collect();
    let mut program = reach::reachable(&objects, roots, &LinkNames, job)?;
    program.hooks = hooks;
    let symbols = objects.into_symbols();
    let compiled = program.compile(&symbols, job::method_limit()?)?;
    let entries = runtime::complete(compiled.classes, compiled.data, job)?;
    jar::write(&job.output, entries)
}
