//! Writes a program whose passes have run as classes and static data.

mod accessors;
mod entries;
pub mod estimate;
mod layout;
mod method;
mod naming;
mod placement;
mod prelink;
mod probes;
mod source_names;
mod stack_use;
mod statics;
mod stubs;

use std::sync::Arc;

use ironjar_classfile::{Attribute, Class, Method, MethodRef, Name, access};
use ironjar_ir::{Callee, LARGEST_METHOD, Program};
use ironjar_symbols::SymbolTable;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::layout::{Body, Layout};
pub use self::method::worst_case_size;
use self::method::{Address, Environment, Placement};
use self::probes::Probes;
use self::source_names::SourceNames;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the program has more than 2 GB of statics, which a JAR cannot hold")]
    TooManyStatics,
    #[error("`{0}` cannot be split into methods that HotSpot will compile")]
    Unsplittable(String),
    #[error(transparent)]
    Class(#[from] ironjar_classfile::Error),
}

pub struct Emitted {
    /// All in the runtime's package.
    pub classes: Vec<(Name, Vec<u8>)>,
    /// The statics' part of `data.bin`.
    pub data: Vec<u8>,
    /// For each [`Callee::Export`], the public static method that Java may call.
    pub entries: FxHashMap<Callee, Arc<MethodRef>>,
    /// The user's files that have code here: the name that classes give, and the path.
    pub own_sources: Vec<(Name, Arc<str>)>,
    /// The classes that hold that code.
    pub own_classes: Vec<Name>,
}

/// No class gets a name that differs only in case from one of `runtime_classes`, the simple names
/// of those that join it in its package.
pub fn emit(
    program: &Program,
    runtime_classes: &[&str],
    is_own_source: &dyn Fn(&str) -> bool,
) -> Result<Emitted, Error> {
    let sources = source_names::of(program, is_own_source);
    let Program { symbols, hooks, .. } = program;
    let pointers = program.pointers.iter().map(|(&symbol, &it)| (symbol, Address::Number(it)));
    let mut addresses = pointers.collect();
    let data = statics::lay_out(&program.statics, program.is_checked, &mut addresses)?;
    let bodies = Body::all(program);
    let takes_stack = stack_use::analyse(&bodies);
    let (classes, methods) = placement::place(&bodies, &takes_stack, symbols, runtime_classes);
    let layout = Layout { methods, addresses };

    let mut probes = Probes::new(&program.stack_needs);
    let (entry_classes, entries) = entries::export_classes(&bodies, &layout, &mut probes, symbols);
    let is_own = |it: &&placement::ClassPlan| it.source_file.iter().any(|it| sources[it].is_own);
    let own_classes = classes.iter().filter(is_own).map(|it| it.name.as_str().into()).collect();
    let mut classes: Vec<(Name, Vec<u8>)> = (classes.par_iter())
        .map(|class| write_class(class, &bodies, &layout, &sources, program))
        .collect::<Result<_, Error>>()?;
    let for_runtime = [entries::hook_class(hooks, &layout), probes.into_class(hooks)];
    for class in entry_classes.into_iter().chain(for_runtime) {
        classes.push((class.name.clone(), class.to_bytes()?));
    }
    let own_sources = sources.into_iter().filter(|it| it.1.is_own).map(|it| (it.1.name, it.0));
    Ok(Emitted { classes, data, entries, own_sources: own_sources.collect(), own_classes })
}

fn write_class(
    plan: &placement::ClassPlan,
    bodies: &[(&Callee, Body)],
    layout: &Layout,
    sources: &SourceNames,
    program: &Program,
) -> Result<(Name, Vec<u8>), Error> {
    let mut class = Class::new(access::FINAL, &plan.name);
    let source = plan.source_file.as_ref().map(|path| &sources[path]);
    class.attributes.extend(source.map(|it| Attribute::SourceFile(it.name.clone())));
    for &index in &plan.members {
        let (callee, body) = bodies[index];
        let Placement { method, takes_stack } = layout.method(callee);
        let code = match body {
            Body::Function(function) => method::emit(function, *takes_stack, layout),
            Body::Import(import) => {
                let handover = layout.methods.get(&Callee::Handover(Arc::new(callee.clone())));
                stubs::stub(import, *takes_stack, handover.map(|it| &it.method))
            }
        };
        if code.size() > LARGEST_METHOD {
            return Err(Error::Unsplittable(format!("{}.{}", method.owner, method.name)));
        }
        // Coverage tools and debuggers pass over a synthetic method.
        let is_glue = source.is_some_and(|it| it.is_own) && is_glue(callee, &program.symbols);
        let flags = if is_glue { access::STATIC | access::SYNTHETIC } else { access::STATIC };
        class.methods.push(Method::new(flags, &method.name, method.ty.clone(), code));
    }
    if program.is_guest {
        let functions = plan.members.iter().filter_map(|&index| match bodies[index].1 {
            Body::Function(function) => Some(function),
            Body::Import(_) => None,
        });
        class.methods.extend(prelink::method(functions));
    }
    Ok((class.name.clone(), class.to_bytes()?))
}

/// Whether it has lines of the user's, who did not write it. Macros hide theirs in `const _`.
fn is_glue(callee: &Callee, symbols: &SymbolTable) -> bool {
    let path = callee.symbol().map(|symbol| symbols.rust_name(symbol));
    path.is_some_and(|path| path.contains("::_::") || path.contains(" as jvm::"))
}
