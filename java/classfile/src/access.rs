//! Access flags (JVMS 4.1, 4.5, 4.6).

pub const PUBLIC: u16 = 0x0001;
pub const PRIVATE: u16 = 0x0002;
pub const PROTECTED: u16 = 0x0004;
pub const STATIC: u16 = 0x0008;
pub const FINAL: u16 = 0x0010;
pub const SUPER: u16 = 0x0020;
pub const BRIDGE: u16 = 0x0040;
pub const TRANSIENT: u16 = 0x0080;
pub const VARARGS: u16 = 0x0080;
pub const NATIVE: u16 = 0x0100;
pub const INTERFACE: u16 = 0x0200;
pub const ABSTRACT: u16 = 0x0400;
pub const SYNTHETIC: u16 = 0x1000;
pub const ANNOTATION: u16 = 0x2000;
pub const ENUM: u16 = 0x4000;

/// In the order of source code.
pub const MODIFIERS: [(u16, &str); 7] = [
    (PUBLIC, "public"),
    (PROTECTED, "protected"),
    (PRIVATE, "private"),
    (ABSTRACT, "abstract"),
    (STATIC, "static"),
    (FINAL, "final"),
    (TRANSIENT, "transient"),
];
