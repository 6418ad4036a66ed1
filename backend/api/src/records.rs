//! Reads the schema's `Record`s out of a program's statics.

use std::mem::offset_of;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use ironjar_schema::items::{AddressIndex, Class, Constant, Function, Item, Trait};
use ironjar_schema::{self as schema, Kind, Mark, VERSION};
use ironjar_symbols::{Definition, Static, SymbolId, SymbolTable};
use rustc_hash::FxHashMap;

const WORD: u64 = 8;

// The layouts below are taken from the host's.
const _: () = assert!(size_of::<usize>() == WORD as usize);

#[derive(Debug, Clone)]
pub struct Record {
    pub(crate) json: String,
    pub(crate) item: Item,
    /// Without `r#`.
    pub(crate) module: String,
    pub(crate) manifest_folder: String,
    pub(crate) types: Vec<Arc<RustType>>,
    pub(crate) addresses: Vec<Address>,
    pub(crate) parts: Vec<Vec<Record>>,
    pub(crate) instances: Vec<Record>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RustType {
    pub kind: Kind,
    pub name: String,
    pub args: Vec<Arc<RustType>>,
    pub is_kept_for_good: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Address {
    Null,
    Shim(SymbolId),
    /// A primitive's bits. Those above its size are not its own.
    Bits(u64),
    Text(String),
}

impl Record {
    pub(crate) fn crate_name(&self) -> &str {
        self.module.split("::").next().unwrap_or_default()
    }

    /// Whether `cargo jvm`, and not the author, exported the item.
    pub(crate) fn is_inferred(&self) -> bool {
        match &self.item {
            Item::Function(Function { label, .. })
            | Item::Constant(Constant { label, .. })
            | Item::Class(Class { label, .. })
            | Item::Trait(Trait { label, .. }) => label.is_inferred,
            _ => false,
        }
    }

    pub(crate) fn optional_shim(&self, index: AddressIndex) -> Option<SymbolId> {
        if let Address::Shim(shim) = self.addresses[index] { Some(shim) } else { None }
    }

    pub(crate) fn shim(&self, index: AddressIndex) -> Result<SymbolId> {
        self.optional_shim(index)
            .with_context(|| format!("an export in `{}` has no function", self.module))
    }
}

impl RustType {
    /// The type that Java sees, below any references and boxes.
    pub fn seen(&self) -> &Self {
        if self.kind.repr().is_some() { self } else { self.args[0].seen() }
    }

    pub fn is_exported(&self) -> bool {
        matches!(self.kind, Kind::Value | Kind::Enum | Kind::Object | Kind::Trait)
    }

    /// This type and all that are written inside it.
    pub fn nested(&self) -> impl Iterator<Item = &Self> {
        self.nested_but(|_| false)
    }

    pub fn is_counted_object(&self) -> bool {
        self.kind == Kind::Counted && self.args[0].kind == Kind::Object
    }

    /// The same, but for what is inside the types that are closed.
    pub fn nested_but(&self, is_closed: fn(&Self) -> bool) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.args.iter().rev().map(|arg| &**arg).filter(|_| !is_closed(next)));
            Some(next)
        })
    }
}

/// `module_path!` keeps the `r#` of raw identifiers.
pub(crate) fn plain_path(path: &str) -> String {
    path.replace("r#", "")
}

/// Each of `roots` is a static in the schema's section.
pub fn read_records(
    roots: impl Iterator<Item = SymbolId>,
    symbols: &SymbolTable,
    read_static: &dyn Fn(SymbolId) -> Result<Static>,
) -> Result<Vec<Record>> {
    let mut reader =
        Reader { symbols, read_static, statics: FxHashMap::default(), types: FxHashMap::default() };
    let records = roots.map(|symbol| {
        let record = reader.record(Place { symbol, offset: 0 });
        record.with_context(|| format!("cannot read the export `{}`", symbols.rust_name(symbol)))
    });
    records.collect()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    symbol: SymbolId,
    offset: u64,
}

impl Place {
    fn plus(self, bytes: usize) -> Self {
        Self { offset: self.offset + bytes as u64, ..self }
    }
}

struct Reader<'a> {
    symbols: &'a SymbolTable,
    read_static: &'a dyn Fn(SymbolId) -> Result<Static>,
    statics: FxHashMap<SymbolId, Rc<Static>>,
    types: FxHashMap<Place, Arc<RustType>>,
}

impl Reader<'_> {
    fn record(&mut self, at: Place) -> Result<Record> {
        macro_rules! field {
            ($name:ident) => {
                at.plus(offset_of!(schema::Record, $name))
            };
        }
        let version = self.word(field!(version))?;
        ensure!(
            version == VERSION,
            "it is described in format {version}, and this `cargo jvm` reads format {VERSION}\n\
             help: use the `jvm` crate that comes with this `cargo jvm`"
        );
        let json = self.text(field!(json))?;
        Ok(Record {
            item: serde_json::from_str(&json)?,
            json,
            module: plain_path(&self.text(field!(module))?),
            manifest_folder: self.text(field!(manifest_folder))?,
            types: self.list(field!(types), size_of::<usize>(), Self::type_behind)?,
            addresses: self.list(field!(addresses), size_of::<usize>(), Self::address)?,
            parts: self.lists_of_records(field!(parts))?,
            instances: self.lists_of_records(field!(instances))?.concat(),
        })
    }

    fn lists_of_records(&mut self, at: Place) -> Result<Vec<Vec<Record>>> {
        self.list(at, size_of::<&[u8]>(), |this, list| {
            this.list(list, size_of::<schema::Record>(), Self::record)
        })
    }

    fn type_behind(&mut self, pointer: Place) -> Result<Arc<RustType>> {
        let at = self.pointer(pointer)?.context("a type is null")?;
        if let Some(known) = self.types.get(&at) {
            return Ok(known.clone());
        }
        let kind = self.word(at.plus(offset_of!(schema::Type, kind)))?;
        let args = at.plus(offset_of!(schema::Type, args));
        let ty = Arc::new(RustType {
            kind: *Kind::ALL.get(kind as usize).context("a type is of an unknown kind")?,
            name: self.text(at.plus(offset_of!(schema::Type, name)))?,
            args: self.list(args, size_of::<usize>(), Self::type_behind)?,
            is_kept_for_good: self.word(at.plus(offset_of!(schema::Type, mark)))?
                == Mark::KeptForGood as u64,
        });
        self.types.insert(at, ty.clone());
        Ok(ty)
    }

    fn address(&mut self, pointer: Place) -> Result<Address> {
        let Some(at) = self.pointer(pointer)? else { return Ok(Address::Null) };
        if let Definition::Function { .. } = self.symbols[at.symbol].definition {
            return Ok(Address::Shim(at.symbol));
        }
        Ok(match self.pointer(at)? {
            Some(_) => Address::Text(self.text(at)?),
            None => Address::Bits(self.word(at)?),
        })
    }

    fn list<T>(
        &mut self,
        slice: Place,
        stride: usize,
        element: impl Fn(&mut Self, Place) -> Result<T>,
    ) -> Result<Vec<T>> {
        let Some((start, len)) = self.slice(slice)? else { return Ok(Vec::new()) };
        (0..len).map(|index| element(self, start.plus(index * stride))).collect()
    }

    fn text(&mut self, slice: Place) -> Result<String> {
        let Some((start, len)) = self.slice(slice)? else { return Ok(String::new()) };
        Ok(String::from_utf8(self.bytes(start, len)?)?)
    }

    /// An empty slice may point nowhere.
    fn slice(&mut self, at: Place) -> Result<Option<(Place, usize)>> {
        let len = self.word(at.plus(WORD as usize))? as usize;
        Ok(self.pointer(at)?.map(|start| (start, len)))
    }

    fn pointer(&mut self, at: Place) -> Result<Option<Place>> {
        let pointers = &self.content(at.symbol)?.pointers;
        let found = pointers.binary_search_by_key(&at.offset, |pointer| pointer.0).ok();
        Ok(found.map(|index| Place { symbol: pointers[index].1, offset: pointers[index].2 as u64 }))
    }

    fn word(&mut self, at: Place) -> Result<u64> {
        let bytes = self.bytes(at, WORD as usize)?;
        Ok(u64::from_le_bytes(bytes.try_into().expect("a word was asked for")))
    }

    fn bytes(&mut self, at: Place, len: usize) -> Result<Vec<u8>> {
        let content = self.content(at.symbol)?;
        let stored = content.bytes.iter().copied().skip(at.offset as usize);
        Ok(stored.chain(std::iter::repeat(0)).take(len).collect())
    }

    fn content(&mut self, symbol: SymbolId) -> Result<Rc<Static>> {
        if let Some(known) = self.statics.get(&symbol) {
            return Ok(known.clone());
        }
        ensure!(
            self.symbols[symbol].definition == Definition::Variable,
            "`{}` is not a static of the program",
            self.symbols.rust_name(symbol)
        );
        let content = Rc::new((self.read_static)(symbol)?);
        self.statics.insert(symbol, content.clone());
        Ok(content)
    }
}
