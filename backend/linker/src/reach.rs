//! Reads and lowers what the roots can reach, and nothing else.
//!
//! The search goes in waves. Each is read in parallel, and its results are taken in order, so the
//! program's order does not depend on timing.

use anyhow::Result;
use ironjar_bitcode::Error;
use ironjar_ir::{Callee, Function, Program};
use ironjar_lower::{Checks, Imports, Scope, lower};
use ironjar_passes::Pipeline;
use ironjar_symbols::{Definition, Static, SymbolId};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::imports::UsedImports;
use crate::objects::Objects;
use crate::problems::Problems;
use crate::{LinkJob, job, sources};

enum Wanted {
    Function(Callee),
    Static(SymbolId),
}

enum Found {
    Function(Callee, Function),
    Static(Static),
}

impl Wanted {
    fn symbol(&self) -> SymbolId {
        match self {
            Self::Function(Callee::Function(symbol) | Callee::Export(symbol, _))
            | Self::Static(symbol) => *symbol,
            Self::Function(_) => unreachable!("only symbols come from bitcode"),
        }
    }
}

/// Gives `program` all that its hooks, its constructors and `exports` use.
pub fn fill(
    program: &mut Program,
    exports: impl Iterator<Item = Callee>,
    objects: Objects,
    imports: &UsedImports<'_>,
    pipeline: &Pipeline,
    job: &LinkJob,
) -> Result<()> {
    let called = program.hooks.iter().map(|hook| hook.symbol).chain(program.constructors.clone());
    let unused = job::wholly_linked_crate().map(|name| objects.functions_of(&name));
    let roots = called.chain(unused.unwrap_or_default()).map(Callee::Function).chain(exports);
    let mut problems = Problems::new(&objects, job);
    problems.check_sections();
    let (mut seen, mut addressed) = (FxHashSet::default(), Vec::new());
    let is_new = |root: &Callee| !matches!(root, Callee::Function(id) if !seen.insert(*id));
    let mut wave: Vec<Wanted> = roots.filter(is_new).map(Wanted::Function).collect();
    while !wave.is_empty() {
        // Threads take runs of the wave, and so mostly have a module to themselves.
        wave.sort_by_key(|wanted| objects.place(wanted.symbol()));
        let results = wave.par_iter().map(|wanted| {
            let mut found = read(&objects, wanted, imports, job);
            if let Ok(Found::Function(name, function)) = &mut found {
                pipeline.start(name, function, &objects.symbols)?;
            }
            let used = match &found {
                Ok(Found::Function(_, function)) => function.symbols().collect(),
                Ok(Found::Static(item)) => item.symbols().collect(),
                Err(_) => Vec::new(),
            };
            Ok((wanted.symbol(), found, used))
        });
        let results: Vec<_> = results.collect::<Result<_>>()?;
        wave.clear();
        for (user, result, used) in results {
            match result {
                Ok(Found::Function(name, function)) => program.functions.push((name, function)),
                Ok(Found::Static(item)) => program.statics.push(item),
                Err(reason) if matches!(reason.downcast_ref(), Some(Error::Damaged(_))) => {
                    problems.damaged(user, &reason)
                }
                Err(reason) => problems.unsupported(user, &reason),
            }
            let used = used.into_iter().map(|symbol| objects.whole_of(symbol));
            for symbol in used.filter(|&symbol| seen.insert(symbol)) {
                problems.users.insert(symbol, user);
                match objects.symbols[symbol].definition {
                    Definition::Function { .. } => {
                        wave.push(Wanted::Function(Callee::Function(symbol)))
                    }
                    Definition::Variable | Definition::ThreadLocal => {
                        wave.push(Wanted::Static(symbol))
                    }
                    Definition::Missing if objects.is_import(symbol) => {
                        addressed.push((user, symbol));
                        wave.push(Wanted::Function(Callee::Function(symbol)))
                    }
                    Definition::Null | Definition::Missing => problems.undefined(user, symbol),
                }
            }
        }
    }
    for (user, import) in addressed.into_iter().filter(|it| imports.has_several_types(it.1)) {
        let name = &objects.symbols[import].name;
        let what = format!(
            "the address of the import `{name}`, which has several types; call it from a closure"
        );
        problems.unsupported(user, &what);
    }
    problems.finish()?;
    program.symbols = objects.into_symbols();
    for (name, mut function) in ironjar_lower::choices(program, imports) {
        pipeline.start(&name, &mut function, &program.symbols)?;
        program.functions.push((name, function));
    }
    Ok(())
}

fn read(objects: &Objects, wanted: &Wanted, imports: &dyn Imports, job: &LinkJob) -> Result<Found> {
    let Wanted::Function(name) = wanted else {
        return Ok(Found::Static(objects.read_static(wanted.symbol())?));
    };
    let (unit, index) = objects.home(wanted.symbol());
    let is_for_debugger = !job.is_optimised && !job.is_checked;
    let source = match objects.is_import(wanted.symbol()) {
        true => unit.module.forwarder(index)?,
        false => {
            unit.module.function(index, &|file| is_for_debugger && sources::is_own(file, job))?
        }
    };
    let checks = match job.is_checked {
        true => Checks::for_function(&objects.symbols.rust_name(wanted.symbol())),
        false => Checks::Off,
    };
    let scope = Scope { symbols: &objects.symbols, module_symbols: &unit.symbols, imports, checks };
    let exported_as = if let Callee::Export(_, ty) = name { Some(&**ty) } else { None };
    Ok(Found::Function(name.clone(), lower(&source, scope, exported_as)?))
}
