//! What the macros can tell from an item's tokens.

use serde::{Deserialize, Serialize};

/// A position in the record's `types`.
pub type TypeIndex = usize;
/// A position in the record's `addresses`.
pub type AddressIndex = usize;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Item {
    Function(Function),
    Constant(Constant),
    Class(Class),
    /// The fields of a value struct. Only as a part of a [`Class`].
    Struct(Variant),
    /// Only as a part of a [`Class`].
    Enum(Enum),
    Trait(Trait),
    /// An exported alias of a generic trait's `dyn` type, which names its interface.
    TraitAlias {
        label: Label,
        interface: TypeIndex,
    },
    /// An exported `impl Trait for T`. Its methods have records of their own.
    Implements {
        class: TypeIndex,
        interface: TypeIndex,
    },
}

/// What an item or a member is called, and what its author says of it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    /// Without `r#`. An unnamed field has its position.
    pub rust_name: String,
    /// From `name = ".."`: the Java name as it is.
    pub name: Option<String>,
    /// From `package = ".."`: the whole dotted package.
    pub package: Option<String>,
    /// Markdown.
    pub docs: String,
    /// The note of `#[deprecated]`, which may be empty.
    pub deprecated: Option<String>,
    /// From `java = ".."`: a declaration, or only annotations.
    pub java: Option<String>,
    /// From `service = ".."`.
    pub service: Option<String>,
    /// From `constructor`. An object's shim then gives the cell, and not an instance around it.
    pub is_constructor: bool,
    /// From `this`: the first parameter is the Java object that the method was called on.
    pub takes_this: bool,
    /// From `inferred`: the attribute is not the author's, whose crate has none.
    pub is_inferred: bool,
    /// From `record`.
    pub is_record: bool,
    /// From `open`.
    pub is_open: bool,
    /// From `getter` or `setter`. `name` is then that of the property.
    pub accessor: Option<Accessor>,
    /// Whether the accessor is that of an object's `pub` field. It is left out if its shim is null.
    pub is_of_field: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Accessor {
    Getter,
    Setter,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Owner {
    /// The class of the record's module, or else the one that is named.
    Module { class: Option<String> },
    /// An inherent `impl` block.
    Type(TypeIndex),
    /// An `impl Trait for T` block. The Java name is that of the trait's method.
    Implementation { class: TypeIndex, interface: TypeIndex },
    /// A trait's own declaration. The function's `shim` serves the trait's Rust implementations.
    Trait {
        interface: TypeIndex,
        /// The shim behind the Java default method, if the method has a body.
        default: Option<AddressIndex>,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Function {
    pub label: Label,
    pub owner: Owner,
    /// Whether the shim takes `this` before the parameters.
    pub has_receiver: bool,
    pub params: Vec<Param>,
    /// Always a `Result` type.
    pub result: TypeIndex,
    /// Whether the result is a future that the shim has polled once. The shim then gives the
    /// runtime's `Task` or `Failure`, or else the boxed output.
    pub is_polled: bool,
    pub shim: AddressIndex,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Param {
    pub rust_name: String,
    pub ty: TypeIndex,
    /// From `java = ".."`: annotations.
    pub java: Option<String>,
    /// From `#[jvm::default]`: a shim that takes nothing and gives the value.
    pub default: Option<AddressIndex>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Constant {
    pub label: Label,
    pub owner: Owner,
    pub ty: TypeIndex,
    /// Takes nothing and gives the value.
    pub shim: AddressIndex,
    /// Where the value itself lies, if its type is written as a primitive or as `&str`.
    pub value: Option<AddressIndex>,
}

/// An exported struct, enum or alias.
///
/// The record's first list of parts has the [`Item::Struct`] or [`Item::Enum`] of its definition,
/// and is empty for an object. The other lists have the members of a generic `impl` block, and the
/// accessors of an object's fields.
///
/// The addresses below are null if the type lacks the trait.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Class {
    pub label: Label,
    pub ty: TypeIndex,
    /// `Display`: takes `this` and gives a `String`.
    pub to_string: AddressIndex,
    /// `PartialEq`: takes two of the type and gives a `boolean`. Null too where a value or an enum
    /// derives it, as Java then compares the fields.
    pub equals: AddressIndex,
    /// `Hash`: takes `this` and gives an `int`.
    pub hash_code: AddressIndex,
    /// `Ord`: takes two of the type and gives an `int`.
    pub compare_to: AddressIndex,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Enum {
    pub label: Label,
    pub is_java_enum: bool,
    pub variants: Vec<Variant>,
}

/// A variant, or a whole struct.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Variant {
    pub label: Label,
    /// Without those that are skipped.
    pub fields: Vec<Field>,
    /// `#[jvm::subtype]`: the one field is an enum, whose values stand for this variant.
    pub is_subtype: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Field {
    pub label: Label,
    pub ty: TypeIndex,
    /// As for a [`Param`].
    pub default: Option<AddressIndex>,
}

/// Its methods have records of their own.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Trait {
    pub label: Label,
    pub ty: TypeIndex,
    pub supertraits: Vec<TypeIndex>,
    /// `Display` as a supertrait: the `toString` shim of Rust implementations.
    pub to_string: Option<AddressIndex>,
}
