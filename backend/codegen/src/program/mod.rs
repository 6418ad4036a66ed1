//! The steps that need the whole program: from lowered functions to classes and static data.

mod call_graph;
mod calls;
mod constructors;
mod dispatch;
mod entries;
mod headroom;
mod landing_pads;
mod naming;
mod placement;
mod prelink;
mod stack_use;
mod statics;
mod stubs;

use std::sync::Arc;

use ironjar_classfile::{Attribute, Class, Method, MethodRef, MethodType, Name, access};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::call_graph::CallGraph;
use self::headroom::Probes;
pub use self::statics::Static;
use crate::emit::{Address, Environment, Placement, emit};
use crate::import::Import;
use crate::ir::{Callee, Function, Operand};
use crate::split::split;
use crate::symbols::{SymbolId, SymbolTable};

/// HotSpot never compiles a larger method.
pub const LARGEST_METHOD: usize = 8000;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the program has more than 2 GB of statics, which a JAR cannot hold")]
    TooManyStatics,
    #[error("`{0}` cannot be split into methods that HotSpot will compile")]
    Unsplittable(String),
    #[error(transparent)]
    Class(#[from] ironjar_classfile::Error),
}

/// Everything reachable. The order of the lists decides the output, so it must be reproducible.
#[derive(Default)]
pub struct Program {
    pub functions: Vec<(Callee, Function)>,
    pub statics: Vec<Static>,
    pub hooks: Vec<Hook>,
    pub is_checked: bool,
    /// Simple names that no class may have.
    pub reserved_names: Vec<String>,
    /// Whether Rust can run on threads that Java made, whose stacks may be small or nearly full.
    pub is_guest: bool,
}

/// A method of the runtime's `Program` class. Its last parameter is the stack pointer.
pub struct Hook {
    pub name: String,
    pub ty: MethodType,
    pub symbol: SymbolId,
    /// Whether it starts or ends a panic, and so may run where the JVM's stack has little room.
    pub serves_panics: bool,
}

pub struct Compiled {
    /// All in [`crate::runtime::PACKAGE`].
    pub classes: Vec<(Name, Vec<u8>)>,
    /// The content of `data.bin`.
    pub data: Vec<u8>,
    /// For each [`Callee::Export`], the public static method that Java may call.
    pub entries: FxHashMap<Callee, Arc<MethodRef>>,
}

/// What a method is made from.
enum Body {
    Function(Function),
    Import(Arc<Import>),
}

struct Layout {
    methods: FxHashMap<Callee, Placement>,
    addresses: FxHashMap<SymbolId, Address>,
}

impl Environment for Layout {
    fn method(&self, callee: &Callee) -> &Placement {
        &self.methods[callee]
    }

    fn address(&self, symbol: SymbolId) -> Address {
        self.addresses[&symbol]
    }
}

impl Function {
    /// The symbols that the function calls or takes the address of.
    pub fn symbols(&self) -> impl Iterator<Item = SymbolId> {
        let called = self
            .callees()
            .filter_map(|callee| if let Callee::Function(id) = callee { Some(*id) } else { None });
        called.chain(self.addressed_symbols())
    }

    fn addressed_symbols(&self) -> impl Iterator<Item = SymbolId> {
        self.operands().filter_map(|operand| {
            if let Operand::Symbol(id, _) = operand { Some(id) } else { None }
        })
    }
}

impl Program {
    /// Methods are split at `method_limit` bytes where they can be, and at [`LARGEST_METHOD`] always.
    pub fn compile(
        self,
        symbols: &SymbolTable,
        method_limit: usize,
        end_pass: &mut dyn FnMut(&'static str),
    ) -> Result<Compiled, Error> {
        let Self { mut functions, statics, hooks, is_checked, reserved_names, is_guest } = self;
        calls::reconcile(&mut functions);
        let mut addresses = dispatch::add_dispatchers(&mut functions, &statics, is_guest);
        let data = statics::lay_out(&statics, is_checked, &mut addresses)?;
        end_pass("statics");
        let panic_hooks = hooks.iter().filter(|hook| hook.serves_panics);
        let panic_hooks = panic_hooks.map(|hook| Callee::Function(hook.symbol)).collect();
        let graph = CallGraph::of(&functions, &panic_hooks);
        landing_pads::prune(&mut functions, &graph, is_guest);
        let mut probes = Probes::default();
        if is_guest {
            entries::add_hook_functions(&mut functions, &hooks);
            let graph = CallGraph::of(&functions, &panic_hooks);
            probes = headroom::guard(&mut functions, &graph);
        }
        end_pass("headroom");
        split_all(&mut functions, method_limit);
        end_pass("split");
        let bodies = calls::add_support(functions);
        let takes_stack = stack_use::analyse(&bodies);
        let (classes, methods) = placement::place(&bodies, &takes_stack, symbols, &reserved_names);
        let layout = Layout { methods, addresses };
        end_pass("place");

        let (entry_classes, entries) =
            entries::export_classes(&bodies, &layout, &mut probes, symbols);
        let mut classes: Vec<(Name, Vec<u8>)> = (classes.par_iter())
            .map(|class| write_class(class, &bodies, &layout, is_guest))
            .collect::<Result<_, Error>>()?;
        let hook_functions: Vec<Callee> = hooks.iter().map(|it| Callee::Hook(it.symbol)).collect();
        let for_runtime =
            [entries::hook_class(&hooks, &layout), probes.into_class(hook_functions.iter())];
        for class in entry_classes.into_iter().chain(for_runtime) {
            classes.push((class.name.clone(), class.to_bytes()?));
        }
        end_pass("emit");
        Ok(Compiled { classes, data, entries })
    }
}

fn split_all(functions: &mut Vec<(Callee, Function)>, limit: usize) {
    let parts = functions.par_iter_mut().flat_map_iter(|(name, function)| {
        let root = Arc::new(name.clone());
        split(name, function, limit)
            .into_iter()
            .zip(0..)
            .map(move |(part, n)| (Callee::Part(root.clone(), n), part))
    });
    let parts: Vec<(Callee, Function)> = parts.collect();
    functions.extend(parts);
}

fn write_class(
    plan: &placement::ClassPlan,
    bodies: &[(Callee, Body)],
    layout: &Layout,
    is_guest: bool,
) -> Result<(Name, Vec<u8>), Error> {
    let mut class = Class::new(access::FINAL, &plan.name);
    class.attributes.extend(plan.source_file.clone().map(Attribute::SourceFile));
    for &index in &plan.members {
        let (callee, body) = &bodies[index];
        let Placement { method, takes_stack } = layout.method(callee);
        let code = match body {
            Body::Function(function) => emit(function, *takes_stack, layout),
            Body::Import(import) => {
                let handover = layout.methods.get(&Callee::Handover(Arc::new(callee.clone())));
                stubs::stub(import, *takes_stack, handover.map(|it| &it.method))
            }
        };
        if code.size() > LARGEST_METHOD {
            return Err(Error::Unsplittable(format!("{}.{}", method.owner, method.name)));
        }
        class.methods.push(Method::new(access::STATIC, &method.name, method.ty.clone(), code));
    }
    if is_guest {
        let functions = plan.members.iter().filter_map(|&index| match &bodies[index].1 {
            Body::Function(function) => Some(function),
            Body::Import(_) => None,
        });
        class.methods.extend(prelink::method(functions));
    }
    Ok((class.name.clone(), class.to_bytes()?))
}
