//! Reads a module through LLVM's C API.

/// Calls a function of the C API through anything that has an `api` field.
macro_rules! call {
    ($owner:expr, $name:ident($($argument:expr),*)) => {{
        let function = $owner.api.$name;
        call!(@bind function, [] $($argument,)*)
    }};
    (@bind $function:ident, [$($bound:ident)*] $next:expr, $($rest:expr,)*) => {{
        let argument = $next;
        call!(@bind $function, [$($bound)* argument] $($rest,)*)
    }};
    (@bind $function:ident, [$($bound:ident)*]) => {
        // SAFETY: references never leave this module, so each belongs to the live context of the
        // `Module` at hand, which one thread uses at a time. Callers test a value's kind or opcode
        // before they use an accessor that needs it.
        unsafe { $function($($bound),*) }
    };
}

mod api;
mod constant;
mod function;
mod operation;
mod types;

use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_uint};
use std::path::Path;
use std::ptr::null_mut;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::api::{Api, Ref};
use ironjar_bitcode::Error;
use ironjar_bitcode::ir::{Linkage, Symbol, SymbolIndex, SymbolKind, Type};

/// The loaded LLVM library.
pub struct Llvm {
    api: Arc<Api>,
}

/// One bitcode file. Each has a context of its own, so different modules can be read in parallel.
pub struct Module {
    api: Arc<Api>,
    context: Ref,
    module: Ref,
    layout: Ref,
    symbols: Vec<Symbol>,
    globals: Vec<Ref>,
    global_indices: FxHashMap<Ref, SymbolIndex>,
    types: RefCell<FxHashMap<Ref, Type>>,
    kinds: Kinds,
}

/// LLVM's numbers for the attributes and metadata that we read.
struct Kinds {
    sign_extend: c_uint,
    zero_extend: c_uint,
    no_unwind: c_uint,
    cold: c_uint,
    no_inline: c_uint,
    by_value: c_uint,
    unpredictable: c_uint,
    profile: c_uint,
}

/// Without a handler, LLVM ends the process on a malformed file.
extern "C" fn ignore_diagnostic(_: Ref, _: Ref) {}

impl Llvm {
    pub fn load(library: &Path) -> Result<Self, libloading::Error> {
        Ok(Self { api: Arc::new(Api::load(library)?) })
    }

    /// Reads a module's symbol table.
    pub fn open(&self, bitcode: &[u8]) -> Result<Module, Error> {
        let context = call!(self, ContextCreate());
        call!(self, ContextSetDiagnosticHandler(context, ignore_diagnostic, null_mut()));
        call!(self, ContextSetDiscardValueNames(context, 1));
        let (start, len) = (bitcode.as_ptr(), bitcode.len());
        let buffer = call!(self, CreateMemoryBufferWithMemoryRangeCopy(start, len, c"".as_ptr()));
        let mut module = null_mut();
        if call!(self, GetBitcodeModuleInContext2(context, buffer, &raw mut module)) != 0 {
            call!(self, ContextDispose(context));
            return Err(Error::Damaged("LLVM finds a fault"));
        }
        let attribute =
            |name: &str| call!(self, GetEnumAttributeKindForName(name.as_ptr(), name.len()));
        let metadata = |name: &str| {
            call!(self, GetMDKindIDInContext(context, name.as_ptr(), name.len() as c_uint))
        };
        let mut module = Module {
            api: self.api.clone(),
            context,
            module,
            layout: call!(self, GetModuleDataLayout(module)),
            symbols: Vec::new(),
            globals: Vec::new(),
            global_indices: FxHashMap::default(),
            types: RefCell::default(),
            kinds: Kinds {
                sign_extend: attribute("signext"),
                zero_extend: attribute("zeroext"),
                no_unwind: attribute("nounwind"),
                cold: attribute("cold"),
                no_inline: attribute("noinline"),
                by_value: attribute("byval"),
                unpredictable: metadata("unpredictable"),
                profile: metadata("prof"),
            },
        };
        module.read_symbols()?;
        Ok(module)
    }
}

impl Module {
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// Whether the module holds a `global_asm!`.
    pub fn has_assembly(&self) -> bool {
        let mut len = 0;
        call!(self, GetModuleInlineAsm(self.module, &raw mut len));
        len != 0
    }

    fn read_symbols(&mut self) -> Result<(), Error> {
        let functions =
            list(call!(self, GetFirstFunction(self.module)), |f| call!(self, GetNextFunction(f)));
        let variables =
            list(call!(self, GetFirstGlobal(self.module)), |v| call!(self, GetNextGlobal(v)));
        let aliases = list(call!(self, GetFirstGlobalAlias(self.module)), |alias| {
            call!(self, GetNextGlobalAlias(alias))
        });
        self.globals = variables.chain(functions).chain(aliases).collect();
        self.global_indices = self.globals.iter().copied().zip(0..).collect();
        self.symbols = self.globals.iter().map(|&g| self.symbol(g)).collect::<Result<_, _>>()?;
        Ok(())
    }

    fn symbol(&self, global: Ref) -> Result<Symbol, Error> {
        let kind = match call!(self, GetValueKind(global)) {
            api::opcode::value::FUNCTION => SymbolKind::Function,
            api::opcode::value::ALIAS => {
                let target = self.global_indices.get(&call!(self, AliasGetAliasee(global)));
                SymbolKind::Alias(*target.ok_or_else(|| self.unsupported(global))?)
            }
            _ if call!(self, IsThreadLocal(global)) != 0 => SymbolKind::ThreadLocal,
            _ => SymbolKind::Variable,
        };
        // The numbers are those of `LLVMLinkage`.
        let linkage = match call!(self, GetLinkage(global)) {
            12 => Linkage::Optional,
            _ if call!(self, IsDeclaration(global)) != 0 => Linkage::Undefined,
            0 => Linkage::Strong,
            1 => Linkage::Undefined,
            7..=9 => Linkage::Local,
            _ => Linkage::Weak,
        };
        let section = call!(self, GetSection(global));
        let section = (!section.is_null()).then(|| terminated_text(section));
        Ok(Symbol {
            name: self.name(global),
            kind,
            linkage,
            section: section.filter(|s| !s.is_empty()),
        })
    }

    fn name(&self, value: Ref) -> String {
        let mut len = 0;
        let name = text(call!(self, GetValueName2(value, &raw mut len)), len);
        // A leading 1 only tells LLVM not to add a platform prefix.
        name.strip_prefix('\u{1}').map(str::to_owned).unwrap_or(name)
    }

    fn operand(&self, user: Ref, index: u32) -> Ref {
        call!(self, GetOperand(user, index))
    }

    fn operands(&self, user: Ref) -> impl Iterator<Item = Ref> {
        (0..call!(self, GetNumOperands(user)) as u32).map(move |index| self.operand(user, index))
    }

    fn take_message(&self, message: *mut c_char) -> String {
        let owned = terminated_text(message);
        call!(self, DisposeMessage(message));
        owned
    }

    fn print(&self, value: Ref) -> String {
        self.take_message(call!(self, PrintValueToString(value)))
    }

    fn unsupported(&self, value: Ref) -> Error {
        let printed: String = self.print(value).trim().chars().take(200).collect();
        Error::Unsupported(format!("the LLVM construct `{printed}`"))
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        // The context owns the module, which owns its buffer.
        call!(self, ContextDispose(self.context));
    }
}

/// Walks one of LLVM's linked lists.
fn list(first: Ref, next: impl Fn(Ref) -> Ref) -> impl Iterator<Item = Ref> {
    let present = |item: Ref| (!item.is_null()).then_some(item);
    std::iter::successors(present(first), move |&item| present(next(item)))
}

fn copy_of<T: Copy>(start: *const T, len: usize) -> Vec<T> {
    if len == 0 {
        return Vec::new();
    }
    // SAFETY: LLVM gave the pointer and the length together, and the owner is alive.
    unsafe { std::slice::from_raw_parts(start, len) }.to_vec()
}

fn text(start: *const c_char, len: usize) -> String {
    String::from_utf8_lossy(&copy_of(start.cast(), len)).into_owned()
}

fn terminated_text(start: *const c_char) -> String {
    // SAFETY: LLVM gave a live string that ends with a NUL.
    unsafe { CStr::from_ptr(start) }.to_string_lossy().into_owned()
}
