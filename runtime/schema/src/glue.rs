//! The imports by which Rust reaches the classes that the linker writes.
//!
//! Every argument and the result are 64-bit words, as [`crate::Repr`] describes them. The first
//! argument is a [`crate::Type::key`]. It picks the class, so that generic Rust can serve several.
//! It is nearly always a constant, but LLVM may merge two calls. A key that fits no class is
//! unreachable.
//!
//! | link name after [`PREFIX`] | arguments after the key | gives |
//! |---|---|---|
//! | `cast` | object | the object; throws `ClassCastException` if it is not null and not of the type |
//! | `cell` | object | the `Cell` of an exported object, or of a trait's Rust implementation |
//! | `wrap` | cell | a new exported object, Rust implementation of a trait, or functional interface |
//! | `index` | enum | its variant's position, or -1 for a foreign implementation |
//! | `exception` | message or null, error | a new `EException` |
//! | `error` | throwable | the error of an `EException`; null for any other throwable |
//! | `invoke` | functional interface, its arguments | its result |
//! | `inferred` | nothing; the key is 0 | whether the API is that of a crate with no annotations |
//! | `variant:V:PATH` | enum | as `cast`, for the class of variant `V` |
//! | `new:V:PATH` | each field | a value struct or a variant |
//! | `get:V:F:PATH` | value | field `F` |
//! | `set:V:F:PATH` | value, the field's new content | nothing |
//! | `call:NAME:PATH` | implementation, its arguments | the result of the trait's method with that Rust name |
//!
//! `V` and `F` are positions in the description, and `V` is 0 for a struct. `PATH` is the Rust path
//! of the definition, which for a generic type differs from the alias that the key stands for.

pub const PREFIX: &str = "jvm:api:";
