//! Links Rust objects into a JAR.

mod constructors;
mod exports;
mod hooks;
mod import_check;
mod imports;
mod inputs;
mod jar;
mod job;
mod metrics;
mod objects;
mod private_package;
mod problems;
mod reach;
mod runtime;
mod sections;
mod shrinker_rules;
mod sources;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use ironjar_api::ShimCall;
pub use ironjar_api::naming;
use ironjar_ir::{Callee, Program};
pub use ironjar_links::runtime::PUBLIC_PACKAGE;
use ironjar_passes::{PASSES, Pipeline};

use crate::imports::UsedImports;
pub use crate::jar::{Entries, add_manifest, replace_file, write as write_jar};
pub use crate::job::{IrDump, Libraries, LinkJob, OutputKind};
use crate::metrics::Metrics;
pub use crate::metrics::crate_of_class;
use crate::objects::Objects;
pub use crate::private_package::is_private_package;
pub use crate::runtime::public_classes;
pub use crate::sources::sources_beside;

pub fn link(job: &LinkJob) -> Result<()> {
    match link_with(job, None) {
        Err(error) if error.is::<problems::MayNeedMusl>() => {
            let lacking = format!("{error}\nmusl may have it, but cannot be built");
            link_with(job, Some((job.c_library)().context(lacking)?))
        }
        result => result,
    }
}

fn link_with(job: &LinkJob, c_library: Option<PathBuf>) -> Result<()> {
    let mut metrics = Metrics::start();
    let objects = Objects::load(job, c_library)?;
    metrics.end_pass("resolve");
    let hooks = hooks::find(&objects.symbols, job.kind)?;
    let api = exports::api(&objects, job)?;
    let (shims, imports) = (api.shims(), UsedImports::new(&api));
    metrics.end_pass("model");

    let mut pipeline = Pipeline::new(PASSES);
    pipeline.verifies = job::verifies_ir();
    pipeline.dumped = job.ir_dump.as_ref().map(|it| &*it.function);
    let mut program = Program {
        is_guest: hooks::is_guest(&hooks, job.kind) || !shims.is_empty(),
        is_checked: job.is_checked,
        is_optimised: job.is_optimised && !job.is_checked,
        method_limit: job::method_limit()?,
        constructors: constructors::in_order(&objects)?,
        hooks,
        ..Program::default()
    };
    reach::fill(&mut program, shims.iter().map(export), objects, &imports, &pipeline, job)?;
    metrics.end_pass("lower");
    pipeline.finish(&mut program, &mut |pass| metrics.end_pass(pass))?;
    if let Some(dump) = &job.ir_dump {
        replace_file(&dump.file, |file| Ok(file.write_all(pipeline.into_dump().as_bytes())?))?;
    }
    let emitted =
        ironjar_emit::emit(&program, &runtime::simple_names(), &|it| sources::is_own(it, job))?;
    metrics.count(&emitted.classes, &emitted.data);
    metrics.end_pass("emit");

    let entries = shims.iter().map(|shim| (shim.clone(), emitted.entries[&export(shim)].clone()));
    let mut api_classes = api.bytecode(&entries.collect())?;
    let (targets, implementations) = imports.into_parts();
    for implementation in implementations {
        api_classes.hidden.push(implementation.bytecode()?);
    }
    let data = runtime::data_file(&emitted.data, !program.constructors.is_empty());
    let (mut entries, package) = runtime::complete(&emitted, &api_classes, data, job)?;
    let public = api_classes.public.iter().map(|it| &it.0);
    entries.extend([shrinker_rules::file(&package, public, &targets)]);
    entries.extend(api.resources.iter().cloned());
    metrics.end_pass("complete");
    import_check::check(&targets, &entries, job)?;
    metrics.end_pass("check");
    sources::write(&api, &emitted.own_sources, &package, job)?;
    let write = if job.is_optimised { jar::write } else { jar::write_quickly };
    write(&job.output, entries)?;
    // Freeing it takes a twentieth of a link, and the process ends here.
    std::mem::forget(program);
    metrics.end_pass("write");
    job.metrics.as_ref().map_or(Ok(()), |file| metrics.write(file, &job.output))
}

fn export(call: &ShimCall) -> Callee {
    Callee::Export(call.shim, call.ty.clone())
}
