//! Refuses what Java could pass and Rust could never free, wherever it is in the graph of types.

use anyhow::{Result, bail};
use ironjar_schema::Kind;
use ironjar_schema::items::{Function, Item, Owner};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::catalog::Catalog;
use crate::records::{Record, RustType, plain_path};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Way {
    ToJava,
    FromJava,
    /// From Java as `this` or as an error, which Rust has nearly always made. Its texts are then
    /// Rust's own few, and the `jvm` crate refuses an endless supply.
    Back,
}

struct Search<'a> {
    catalog: &'a Catalog<'a>,
    /// By the trait's path.
    methods: FxHashMap<&'a str, Vec<(&'a Record, &'a Function)>>,
    seen: FxHashSet<(&'a str, Way)>,
    pending: Vec<(&'a RustType, Way, Place<'a>)>,
}

/// The module or the type, and the name in it.
type Place<'a> = (&'a str, &'a str);

pub fn check(catalog: &Catalog) -> Result<()> {
    if catalog.is_inferred {
        return Ok(());
    }
    let mut search = Search {
        catalog,
        methods: FxHashMap::default(),
        seen: FxHashSet::default(),
        pending: Vec::new(),
    };
    catalog.records.iter().for_each(|record| search.start(record));
    while let Some((ty, way, place)) = search.pending.pop() {
        search.visit(ty, way, place)?;
    }
    Ok(())
}

impl<'a> Search<'a> {
    fn start(&mut self, record: &'a Record) {
        match &record.item {
            Item::Function(function) => match function.owner {
                Owner::Trait { interface, .. } => {
                    let methods = self.methods.entry(&record.types[interface].seen().name);
                    methods.or_default().push((record, function));
                }
                Owner::Type(class) | Owner::Implementation { class, .. } => {
                    if function.has_receiver {
                        let place = (&*record.module, &*function.label.rust_name);
                        self.pending.push((&record.types[class], Way::Back, place));
                    }
                    self.call(record, function, Way::ToJava);
                }
                Owner::Module { .. } => self.call(record, function, Way::ToJava),
            },
            Item::Constant(constant) => {
                let place = (&*record.module, &*constant.label.rust_name);
                self.pending.push((&record.types[constant.ty], Way::ToJava, place));
            }
            Item::Class(class) => {
                let shims = [class.to_string, class.equals, class.compare_to];
                if shims.iter().any(|&shim| record.optional_shim(shim).is_some()) {
                    let place = (&*record.module, &*class.label.rust_name);
                    self.pending.push((&record.types[class.ty], Way::Back, place));
                }
            }
            _ => {}
        }
    }

    /// `way` is that of the result.
    fn call(&mut self, record: &'a Record, function: &'a Function, way: Way) {
        let place = (&*record.module, &*function.label.rust_name);
        self.pending.push((&record.types[function.result], way, place));
        let params = function.params.iter().map(|param| &*record.types[param.ty]);
        self.pending.extend(params.map(|ty| (ty, way.opposite(), place)));
    }

    fn visit(&mut self, ty: &'a RustType, way: Way, place: Place<'a>) -> Result<()> {
        if ty.is_kept_for_good {
            let path = plain_path(&format!("{}::{}", place.0, place.1));
            match (ty.kind, way) {
                (Kind::String, Way::FromJava) => bail!(
                    "`{path}` gets a `&'static str` from Java, which could never be freed\n\
                     help: use `String`, or `Cow<'static, str>`"
                ),
                (Kind::Closure, Way::FromJava | Way::Back) => bail!(
                    "`{path}` gets an `fn` pointer from Java, whose lambda could never be freed\n\
                     help: use `impl Fn` or `Box<dyn Fn>`"
                ),
                _ => {}
            }
        }
        for (index, arg) in ty.args.iter().enumerate() {
            let way = match ty.kind {
                Kind::Closure if index > 0 => way.opposite(),
                Kind::Result if index > 0 && way == Way::FromJava => Way::Back,
                // What is changed in a copy goes both ways.
                Kind::Mutable
                    if !matches!(arg.seen().kind, Kind::Closure | Kind::Trait | Kind::Iterator) =>
                {
                    self.pending.push((arg, way.opposite(), place));
                    way
                }
                _ => way,
            };
            self.pending.push((arg, way, place));
        }
        if ty.is_exported() {
            self.enter(&ty.name, way);
        }
        Ok(())
    }

    fn enter(&mut self, path: &'a str, way: Way) {
        if !self.seen.insert((path, way)) {
            return;
        }
        let export = &self.catalog.exports[path];
        for variant in export.variants {
            for (field, ty) in variant.fields.iter().zip(export.field_types(variant)) {
                self.pending.push((ty, way, (export.path, &field.label.rust_name)));
            }
        }
        if export.kind == Kind::Trait {
            for (record, function) in self.methods.get(path).cloned().unwrap_or_default() {
                self.call(record, function, way);
            }
            export.traits.iter().for_each(|above| self.enter(above, way));
        }
    }
}

impl Way {
    fn opposite(self) -> Self {
        if self == Self::ToJava { Self::FromJava } else { Self::ToJava }
    }
}
