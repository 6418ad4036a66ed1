//! Links Rust objects into a JAR.

mod constructors;
mod exports;
mod import_check;
mod inputs;
mod jar;
mod job;
mod link_names;
mod metrics;
mod objects;
mod private_package;
mod problems;
mod reach;
mod runtime;
mod sections;

use anyhow::Result;
use ironjar_codegen::Callee;

pub use exports::sources_beside;
pub use ironjar_api::naming;
pub use jar::{Entries, add_manifest, replace_file, write as write_jar};
pub use job::{Libraries, LinkJob, OutputKind};
pub use metrics::crate_of_class;
pub use private_package::is_private_package;
pub use runtime::{PUBLIC_PACKAGE, public_classes};

use crate::exports::Imports;
use crate::import_check::UsedImports;
use crate::link_names::LinkNames;
use crate::metrics::Metrics;
use crate::objects::Objects;

pub fn link(job: &LinkJob) -> Result<()> {
    let mut metrics = Metrics::start();
    let objects = Objects::load(job)?;
    metrics.end_pass("resolve");
    let hooks = runtime::hooks(&objects.symbols, job.kind)?;
    let api = exports::api(&objects, job)?;
    metrics.end_pass("model");
    let constructors = constructors::in_order(&objects)?;
    let called = hooks.iter().map(|hook| hook.symbol).chain(constructors.iter().copied());
    let roots = called.map(Callee::Function).chain(api.shims()).collect();
    let (link_names, used) = (LinkNames::default(), UsedImports::default());
    let imports = Imports(&api, &link_names, &used);
    let mut program = reach::reachable(&objects, roots, &imports, job)?;
    program.add_choices(&imports);
    program.is_guest = runtime::is_guest(&hooks, job.kind) || !api.shims().is_empty();
    program.hooks = hooks;
    program.reserved_names = runtime::reserved_names();
    let mut symbols = objects.into_symbols();
    runtime::hook_constructors(&mut program, &mut symbols, &constructors)?;
    metrics.end_pass("lower");
    let compiled =
        program.compile(&symbols, job::method_limit()?, &mut |it| metrics.end_pass(it))?;
    metrics.count(&compiled.classes, &compiled.data);
    let mut api_classes = api.bytecode(&compiled.entries)?;
    for implementation in link_names.into_implementations() {
        api_classes.hidden.push(implementation.bytecode()?);
    }
    let data = runtime::data_file(&compiled.data, !constructors.is_empty());
    let mut entries = runtime::complete(compiled.classes, api_classes, data, job)?;
    entries.extend(api.resources.iter().cloned());
    metrics.end_pass("complete");
    used.check(&entries, job)?;
    metrics.end_pass("check");
    exports::write_sources(&api, job)?;
    jar::write(&job.output, entries)?;
    metrics.end_pass("write");
    job.metrics.as_ref().map_or(Ok(()), |file| metrics.write(file, &job.output))
}
