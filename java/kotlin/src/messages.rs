//! The protobuf messages, with the fields that Ironjar uses. A name is an index into the string table.

use prost::Message;

#[derive(Clone, PartialEq, Message)]
pub struct Class {
    #[prost(int32, optional, tag = 1)]
    pub flags: Option<i32>,
    #[prost(int32, required, tag = 3)]
    pub name: i32,
    #[prost(int32, optional, tag = 4)]
    pub companion_name: Option<i32>,
    #[prost(message, repeated, tag = 6)]
    pub supertypes: Vec<Type>,
    #[prost(int32, repeated, tag = 7)]
    pub nested_names: Vec<i32>,
    #[prost(message, repeated, tag = 8)]
    pub constructors: Vec<Constructor>,
    #[prost(message, repeated, tag = 9)]
    pub functions: Vec<Function>,
    #[prost(message, repeated, tag = 10)]
    pub properties: Vec<Property>,
    #[prost(message, repeated, tag = 13)]
    pub enum_entries: Vec<EnumEntry>,
    #[prost(int32, repeated, tag = 16)]
    pub sealed_subclasses: Vec<i32>,
    #[prost(int32, optional, tag = 104)]
    pub jvm_flags: Option<i32>,
    #[prost(message, repeated, tag = 5)]
    pub type_params: Vec<TypeParameter>,
    #[prost(message, optional, tag = 30)]
    pub type_table: Option<TypeTable>,
}

/// The top-level declarations of one file.
#[derive(Clone, PartialEq, Message)]
pub struct Package {
    #[prost(message, repeated, tag = 3)]
    pub functions: Vec<Function>,
    #[prost(message, repeated, tag = 4)]
    pub properties: Vec<Property>,
    #[prost(message, optional, tag = 30)]
    pub type_table: Option<TypeTable>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Constructor {
    #[prost(int32, optional, tag = 1)]
    pub flags: Option<i32>,
    #[prost(message, repeated, tag = 2)]
    pub params: Vec<Parameter>,
    #[prost(message, optional, tag = 100)]
    pub signature: Option<Signature>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Function {
    #[prost(int32, optional, tag = 9)]
    pub flags: Option<i32>,
    #[prost(int32, required, tag = 2)]
    pub name: i32,
    #[prost(message, optional, tag = 3)]
    pub result: Option<Type>,
    #[prost(message, repeated, tag = 4)]
    pub type_params: Vec<TypeParameter>,
    #[prost(message, optional, tag = 5)]
    pub receiver: Option<Type>,
    #[prost(message, repeated, tag = 6)]
    pub params: Vec<Parameter>,
    #[prost(message, optional, tag = 100)]
    pub signature: Option<Signature>,
    #[prost(int32, optional, tag = 7)]
    pub result_id: Option<i32>,
    #[prost(int32, optional, tag = 8)]
    pub receiver_id: Option<i32>,
    #[prost(message, optional, tag = 30)]
    pub type_table: Option<TypeTable>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Property {
    #[prost(int32, optional, tag = 11)]
    pub flags: Option<i32>,
    #[prost(int32, required, tag = 2)]
    pub name: i32,
    #[prost(message, optional, tag = 3)]
    pub ty: Option<Type>,
    #[prost(int32, optional, tag = 7)]
    pub getter_flags: Option<i32>,
    #[prost(message, optional, tag = 100)]
    pub signature: Option<PropertySignature>,
    #[prost(int32, optional, tag = 101)]
    pub jvm_flags: Option<i32>,
    #[prost(int32, optional, tag = 8)]
    pub setter_flags: Option<i32>,
    #[prost(message, optional, tag = 6)]
    pub setter_param: Option<Parameter>,
    #[prost(int32, optional, tag = 9)]
    pub type_id: Option<i32>,
    #[prost(message, repeated, tag = 4)]
    pub type_params: Vec<TypeParameter>,
    #[prost(message, optional, tag = 5)]
    pub receiver: Option<Type>,
    #[prost(int32, optional, tag = 10)]
    pub receiver_id: Option<i32>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Parameter {
    #[prost(int32, optional, tag = 1)]
    pub flags: Option<i32>,
    #[prost(int32, required, tag = 2)]
    pub name: i32,
    #[prost(message, optional, tag = 3)]
    pub ty: Option<Type>,
    #[prost(int32, optional, tag = 5)]
    pub type_id: Option<i32>,
}

#[derive(Clone, PartialEq, Message)]
pub struct EnumEntry {
    #[prost(int32, optional, tag = 1)]
    pub name: Option<i32>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Type {
    #[prost(int32, optional, tag = 1)]
    pub flags: Option<i32>,
    #[prost(message, repeated, tag = 2)]
    pub args: Vec<TypeArgument>,
    #[prost(bool, optional, tag = 3)]
    pub is_nullable: Option<bool>,
    #[prost(int32, optional, tag = 6)]
    pub class_name: Option<i32>,
    /// The `id` of a type parameter.
    #[prost(int32, optional, tag = 7)]
    pub variable: Option<i32>,
    /// The name of a type parameter of the same declaration, in place of its `id`.
    #[prost(int32, optional, tag = 9)]
    pub variable_name: Option<i32>,
    /// Present on a type that was inferred from Java, and so says nothing about null.
    #[prost(int32, optional, tag = 4)]
    pub flexibility: Option<i32>,
}

#[derive(Clone, PartialEq, Message)]
pub struct TypeParameter {
    #[prost(int32, required, tag = 1)]
    pub id: i32,
    #[prost(int32, required, tag = 2)]
    pub name: i32,
    #[prost(bool, optional, tag = 3)]
    pub is_reified: Option<bool>,
    #[prost(message, repeated, tag = 5)]
    pub bounds: Vec<Type>,
    #[prost(int32, repeated, tag = 6)]
    pub bound_ids: Vec<i32>,
}

/// The types that the `_id` fields index.
#[derive(Clone, PartialEq, Message)]
pub struct TypeTable {
    #[prost(message, repeated, tag = 1)]
    pub types: Vec<Type>,
    /// The types from this index on are nullable.
    #[prost(int32, optional, tag = 2)]
    pub first_nullable: Option<i32>,
}

#[derive(Clone, PartialEq, Message)]
pub struct TypeArgument {
    #[prost(message, optional, tag = 2)]
    pub ty: Option<Type>,
}

/// Of a method or a field, on the JVM.
#[derive(Clone, PartialEq, Message)]
pub struct Signature {
    #[prost(int32, optional, tag = 1)]
    pub name: Option<i32>,
    #[prost(int32, optional, tag = 2)]
    pub descriptor: Option<i32>,
}

#[derive(Clone, PartialEq, Message)]
pub struct PropertySignature {
    #[prost(message, optional, tag = 1)]
    pub field: Option<Signature>,
    #[prost(message, optional, tag = 3)]
    pub getter: Option<Signature>,
    /// The empty method that carries the property's annotations.
    #[prost(message, optional, tag = 2)]
    pub annotations: Option<Signature>,
    #[prost(message, optional, tag = 4)]
    pub setter: Option<Signature>,
}

/// Says how to read the annotation's strings.
#[derive(Clone, PartialEq, Message)]
pub struct StringTable {
    #[prost(message, repeated, tag = 1)]
    pub records: Vec<StringRecord>,
}

#[derive(Clone, PartialEq, Message)]
pub struct StringRecord {
    /// How many strings it covers.
    #[prost(int32, optional, tag = 1)]
    pub range: Option<i32>,
    #[prost(int32, optional, tag = 2)]
    pub predefined: Option<i32>,
    #[prost(int32, optional, tag = 3)]
    pub operation: Option<i32>,
    /// A start and an end, in UTF-16 units.
    #[prost(int32, repeated, tag = 4)]
    pub substring: Vec<i32>,
    /// A character, and the one that replaces it.
    #[prost(int32, repeated, tag = 5)]
    pub replacement: Vec<i32>,
    #[prost(string, optional, tag = 6)]
    pub text: Option<String>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Module {
    #[prost(message, repeated, tag = 1)]
    pub packages: Vec<PackageParts>,
}

#[derive(Clone, PartialEq, Message)]
pub struct PackageParts {
    /// Dotted.
    #[prost(string, required, tag = 1)]
    pub package: String,
    /// Simple names.
    #[prost(string, repeated, tag = 2)]
    pub facades: Vec<String>,
}
