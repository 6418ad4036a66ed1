//! The bits of the messages' `flags`.

pub const HAS_ANNOTATIONS: i32 = 1;

// Visibility. None of these means internal.
pub const VISIBILITY: i32 = 7 << 1;
pub const PROTECTED: i32 = 2 << 1;
pub const PUBLIC: i32 = 3 << 1;

// Modality. None of these means final.
pub const MODALITY: i32 = 3 << 4;
pub const OPEN: i32 = 1 << 4;
pub const ABSTRACT: i32 = 2 << 4;
pub const SEALED: i32 = 3 << 4;

pub mod class {
    // Kinds. None of these means a plain class.
    pub const KIND: i32 = 7 << 6;
    pub const INTERFACE: i32 = 1 << 6;
    pub const ENUM: i32 = 2 << 6;
    pub const ANNOTATION: i32 = 4 << 6;
    pub const OBJECT: i32 = 5 << 6;
    pub const COMPANION: i32 = 6 << 6;

    pub const DATA: i32 = 1 << 10;
    pub const VALUE: i32 = 1 << 13;
    pub const FUN: i32 = 1 << 14;

    /// In `jvm_flags`: an interface has default methods, and no `DefaultImpls`.
    pub const HAS_JVM_DEFAULTS: i32 = 1;
}

pub mod constructor {
    pub const SECONDARY: i32 = 1 << 4;
}

pub mod function {
    pub const SYNTHESIZED: i32 = 3 << 6;
    pub const OPERATOR: i32 = 1 << 8;
    pub const SUSPEND: i32 = 1 << 13;
}

pub mod property {
    pub const VAR: i32 = 1 << 8;
    pub const HAS_GETTER: i32 = 1 << 9;
    pub const HAS_SETTER: i32 = 1 << 10;
    pub const CONST: i32 = 1 << 11;
    pub const HAS_CONSTANT: i32 = 1 << 13;

    /// In an accessor's flags: it has a body or annotations of its own.
    pub const NOT_DEFAULT: i32 = 1 << 6;
    /// In `jvm_flags`: the field of an interface's companion is in the interface.
    pub const MOVED_FROM_COMPANION: i32 = 1;
}

pub mod parameter {
    pub const HAS_DEFAULT: i32 = 1 << 1;
}

pub mod ty {
    pub const SUSPEND: i32 = 1;
    /// `T & Any`
    pub const DEFINITELY_NON_NULL: i32 = 1 << 1;
}
