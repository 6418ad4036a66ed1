//! Every exported type by its Rust path, with its Java name and its place among the others.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use ironjar_java_model::ClassName;
use ironjar_schema::items::{self, Item, Label, Variant};
use ironjar_schema::{Kind, name_key};
use ironjar_symbols::SymbolId;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::declaration::Declaration;
use crate::instances;
use crate::model::{About, SEALED_RELEASE};
use crate::naming::{CrateNames, PRIVATE_PACKAGE};
use crate::options::Options;
use crate::records::{Record, RustType, plain_path};
use crate::types::Type;

pub struct Catalog<'a> {
    /// Sorted, and with the members of generic `impl` blocks.
    pub records: Vec<&'a Record>,
    pub exports: BTreeMap<&'a str, Export<'a>>,
    pub root_package: &'a str,
    /// Whether the crate has no annotations. Its unsigned integers then keep their bits.
    pub is_inferred: bool,
    crates: FxHashMap<(&'a str, &'a str), CrateNames>,
}

pub struct Export<'a> {
    /// The name in a [`RustType`].
    pub path: &'a str,
    pub kind: Kind,
    pub class: ClassName,
    pub about: About,
    /// The record that has the fields, if there are any.
    pub definition: &'a Record,
    /// Differs from `path` for the alias of a generic type.
    pub definition_path: String,
    /// A value struct is one variant.
    pub variants: &'a [Variant],
    pub is_java_enum: bool,
    pub is_record: bool,
    pub is_open: bool,
    pub shims: StandardShims,
    /// The enums of which this one is a subtype, each with the variant's position.
    pub outers: Vec<(&'a str, usize)>,
    /// The traits that it implements, or a trait's supertraits.
    pub traits: BTreeSet<&'a str>,
}

#[derive(Clone, Copy, Default)]
pub struct StandardShims {
    pub to_string: Option<SymbolId>,
    pub equals: Option<SymbolId>,
    pub hash_code: Option<SymbolId>,
    pub compare_to: Option<SymbolId>,
}

impl<'a> Export<'a> {
    pub fn key(&self) -> u64 {
        name_key(self.path)
    }

    pub fn ty(&self) -> Type {
        Type::class(self.class.clone(), Vec::new()).noted(self.kind)
    }

    pub fn field_types(
        &self,
        variant: &'a Variant,
    ) -> impl Iterator<Item = &'a RustType> + use<'a> {
        let definition = self.definition;
        variant.fields.iter().map(move |field| &*definition.types[field.ty])
    }

    pub fn all_field_types(&self) -> impl Iterator<Item = &'a RustType> {
        self.variants.iter().flat_map(|variant| self.field_types(variant))
    }

    /// The enum whose values stand for this variant, if it is a subtype.
    pub fn subtype(&self, variant: &'a Variant) -> Option<&'a RustType> {
        self.field_types(variant).next().filter(|_| variant.is_subtype).map(RustType::seen)
    }
}

impl<'a> Catalog<'a> {
    pub fn new(records: &'a [Record], options: &Options<'a>) -> Result<Self> {
        let members = records.iter().flat_map(|record| record.parts.iter().skip(1).flatten());
        let order = |record: &&'a Record| (&record.module, &record.json, &record.types);
        let mut instances = instances::used_by(records);
        instances.sort_by_key(order);
        instances.dedup_by(|a, b| order(a) == order(b));
        let mut records: Vec<&Record> = records.iter().chain(members).chain(instances).collect();
        records.retain(|record| match &record.item {
            Item::Function(it) => !it.label.is_of_field || record.optional_shim(it.shim).is_some(),
            _ => true,
        });
        records.sort_by_key(order);
        let mut catalog = Self {
            records: records.clone(),
            exports: BTreeMap::new(),
            root_package: options.package,
            is_inferred: records.iter().any(|record| record.is_inferred()),
            crates: FxHashMap::default(),
        };
        for record in records.iter().flat_map(|&record| with_definition(record)) {
            let key = (&*record.manifest_folder, record.crate_name());
            if let std::collections::hash_map::Entry::Vacant(slot) = catalog.crates.entry(key) {
                slot.insert((options.names_of_crate)(key.0, key.1)?);
            }
        }
        let is_alias = |record: &&Record| matches!(record.item, Item::TraitAlias { .. });
        let aliases = Vec::from_iter(records.iter().copied().filter(is_alias));
        records.iter().try_for_each(|record| catalog.add(record, &aliases))?;
        if let Some(record) = catalog.exports.values().find(|it| it.is_record) {
            ensure!(
                options.release >= SEALED_RELEASE,
                "{} is a record, which Java {} lacks\nhelp: set `release = {SEALED_RELEASE}` in `[package.metadata.jvm]`",
                record.about.origin,
                options.release
            );
        }
        catalog.check_all_are_exported()?;
        catalog.relate()?;
        catalog.check_subtypes()?;
        Ok(catalog)
    }

    pub fn names(&self, record: &'a Record) -> &CrateNames {
        &self.crates[&(&*record.manifest_folder, record.crate_name())]
    }

    /// Every type that is written anywhere in the API.
    pub fn all_types(&self) -> impl Iterator<Item = (&'a Record, &'a RustType)> {
        let records = self.records.iter().flat_map(|&record| with_definition(record));
        records.flat_map(|record| {
            record.types.iter().flat_map(|ty| ty.nested()).map(move |ty| (record, ty))
        })
    }

    /// Whether a function other than a constructor gives this class, or something that holds it.
    pub fn gives(&self, class: &ClassName) -> bool {
        let results = self.records.iter().filter_map(|record| match &record.item {
            Item::Function(it) if !it.label.is_constructor => Some(&record.types[it.result]),
            Item::Constant(it) => Some(&record.types[it.ty]),
            _ => None,
        });
        results
            .flat_map(|ty| ty.nested())
            .any(|ty| ty.is_exported() && self.export(ty).class == *class)
    }

    pub fn export(&self, ty: &RustType) -> &Export<'a> {
        &self.exports[&*ty.seen().name]
    }

    /// The enums of which this one is a subtype, at any distance. Each comes before its own.
    pub fn ancestors(&self, export: &Export<'a>) -> Vec<&Export<'a>> {
        self.closure(export, |export| export.outers.iter().map(|outer| outer.0).collect())
    }

    /// The supertraits of a trait, at any distance.
    pub fn supertraits(&self, export: &Export<'a>) -> Vec<&Export<'a>> {
        self.closure(export, |export| export.traits.iter().copied().collect())
    }

    fn closure(
        &self,
        start: &Export<'a>,
        next: impl Fn(&Export<'a>) -> Vec<&'a str>,
    ) -> Vec<&Export<'a>> {
        let (mut pending, mut seen, mut found) = (next(start), FxHashSet::default(), Vec::new());
        while let Some(path) = pending.pop() {
            if seen.insert(path) {
                found.push(&self.exports[path]);
                pending.extend(next(&self.exports[path]));
            }
        }
        found
    }

    /// The exported types that hold, at any depth of fields, a type for which `is_wanted` holds.
    pub fn holders(&self, is_wanted: impl Fn(&RustType) -> bool) -> FxHashSet<&'a str> {
        self.holders_but(|_| false, is_wanted)
    }

    /// The same, with no look inside the types that are closed.
    pub fn holders_but(
        &self,
        is_closed: fn(&RustType) -> bool,
        is_wanted: impl Fn(&RustType) -> bool,
    ) -> FxHashSet<&'a str> {
        let mut users: FxHashMap<&str, Vec<&'a str>> = FxHashMap::default();
        let mut pending = Vec::new();
        for export in self.exports.values() {
            for ty in export.all_field_types().flat_map(|ty| ty.nested_but(is_closed)) {
                if is_wanted(ty) {
                    pending.push(export.path);
                } else if ty.is_exported() {
                    users.entry(&ty.name).or_default().push(export.path);
                }
            }
        }
        let mut holders = FxHashSet::default();
        while let Some(path) = pending.pop() {
            if holders.insert(path) {
                pending.extend(users.remove(path).unwrap_or_default());
            }
        }
        holders
    }

    /// Refuses a class that would lie among the runtime's.
    pub fn check_package(&self, class: &ClassName, about: &About) -> Result<()> {
        ensure!(
            class.package != format!("{}.{PRIVATE_PACKAGE}", self.root_package),
            "{} cannot be in the package `{}`, which holds the compiled Rust\n\
             help: choose another with `package = \"..\"`",
            about.origin,
            class.package
        );
        Ok(())
    }

    fn add(&mut self, record: &'a Record, aliases: &[&'a Record]) -> Result<()> {
        let (label, ty, shims) = match &record.item {
            Item::Class(class) => (&class.label, class.ty, standard_shims(record, class)),
            Item::Trait(item) => {
                let to_string = item.to_string.and_then(|index| record.optional_shim(index));
                (&item.label, item.ty, StandardShims { to_string, ..StandardShims::default() })
            }
            _ => return Ok(()),
        };
        let ty = record.types[ty].seen();
        let definition = with_definition(record).last().unwrap_or(record);
        let (own_label, variants, is_java_enum): (&Label, &[Variant], bool) = match &definition.item
        {
            Item::Struct(fields) => (&fields.label, std::slice::from_ref(fields), false),
            Item::Enum(item) => (&item.label, &item.variants, item.is_java_enum),
            _ => (label, &[], false),
        };
        let path = plain_path(&ty.name);
        let mut about = About::item(&path, label).declaring(Declaration::of(&path, label, &[])?);
        if about.docs.is_empty() {
            about.docs.clone_from(&own_label.docs);
        }
        let (namer, name) = match ty.args.is_empty() {
            true => (record, label.clone()),
            false => instances::naming(ty, (record, label), aliases)?,
        };
        let export = Export {
            path: &ty.name,
            kind: ty.kind,
            class: self.names(namer).type_class(&namer.module, &name)?,
            about,
            definition,
            definition_path: format!("{}::{}", definition.module, own_label.rust_name),
            variants,
            is_java_enum,
            is_record: own_label.is_record,
            is_open: label.is_open || own_label.is_open,
            shims,
            outers: Vec::new(),
            traits: BTreeSet::new(),
        };
        self.check_package(&export.class, &export.about)?;
        if let Some(twin) = self.exports.insert(&ty.name, export) {
            bail!(
                "two exported types have the path {}\n\
                 help: rename one; if they are from two versions of a crate, depend on one only",
                twin.about.origin
            );
        }
        Ok(())
    }

    fn check_all_are_exported(&self) -> Result<()> {
        let is_missing = |ty: &RustType| ty.is_exported() && !self.exports.contains_key(&*ty.name);
        if let Some((record, ty)) = self.all_types().find(|(_, ty)| is_missing(ty)) {
            let help = if ty.args.is_empty() {
                ""
            } else {
                "\nhelp: put `#[jvm::export]` on an alias of its `dyn` type"
            };
            bail!(
                "an export in `{}` uses `{}`, which is not exported{help}",
                record.module,
                ty.name
            );
        }
        Ok(())
    }

    fn relate(&mut self) -> Result<()> {
        let mut implemented = Vec::new();
        for record in &self.records {
            let name = |index: usize| &*record.types[index].seen().name;
            match &record.item {
                Item::Implements { class, interface } => {
                    implemented.push((name(*class), name(*interface)));
                }
                Item::Trait(item) => implemented
                    .extend(item.supertraits.iter().map(|&above| (name(item.ty), name(above)))),
                _ => {}
            }
        }
        let mut subtypes = Vec::new();
        for export in self.exports.values() {
            for (position, variant) in export.variants.iter().enumerate() {
                let Some(inner) = export.subtype(variant) else { continue };
                ensure!(
                    inner.kind == Kind::Enum,
                    "`{}::{}` is a subtype, but does not hold an exported enum",
                    export.path,
                    variant.label.rust_name
                );
                subtypes.push((&*inner.name, (export.path, position)));
            }
        }
        for (path, interface) in implemented {
            self.export_mut(path)?.traits.insert(interface);
        }
        for (path, outer) in subtypes {
            self.export_mut(path)?.outers.push(outer);
        }
        Ok(())
    }

    fn export_mut(&mut self, path: &str) -> Result<&mut Export<'a>> {
        self.exports.get_mut(path).with_context(|| {
            format!("an exported trait is implemented for `{path}`, which is not an exported type")
        })
    }

    /// A Java value must stand for one Rust value of each enum that it belongs to.
    fn check_subtypes(&self) -> Result<()> {
        for export in self.exports.values() {
            let mut seen = FxHashSet::from_iter([export.path]);
            let mut pending = export.outers.clone();
            while let Some((outer, _)) = pending.pop() {
                ensure!(
                    seen.insert(outer),
                    "`{outer}` has `{}` among its subtypes twice, so Java could not tell which \
                     variant a value is\nhelp: take `#[jvm::subtype]` off one of the variants",
                    export.path
                );
                pending.extend(&self.exports[outer].outers);
            }
        }
        Ok(())
    }
}

/// The record, and then the one with its fields, if it has any.
fn with_definition(record: &Record) -> impl Iterator<Item = &Record> {
    [record].into_iter().chain(record.parts.first().and_then(|part| part.first()))
}

fn standard_shims(record: &Record, class: &items::Class) -> StandardShims {
    StandardShims {
        to_string: record.optional_shim(class.to_string),
        equals: record.optional_shim(class.equals),
        hash_code: record.optional_shim(class.hash_code),
        compare_to: record.optional_shim(class.compare_to),
    }
}
