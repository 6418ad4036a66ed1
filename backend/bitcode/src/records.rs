//! The numbers of LLVM's blocks and records, as of LLVM 22.

/// Records that are read get a constant. Those that are refused get only a name.
macro_rules! records {
    ($($kind:ident $place:literal {
        $($constant:ident = $code:literal),* ; $($refused:literal $name:literal),*
    })*) => {$(
        pub mod $kind {
            $(pub const $constant: u64 = $code;)*

            pub fn refusal(code: u64) -> crate::Error {
                crate::Error::Unsupported(match code {
                    $($refused => concat!("LLVM's ", $name).to_owned(),)*
                    _ => format!(
                        "the unknown {} record {code}, which is damaged or from a newer LLVM",
                        $place
                    ),
                })
            }
        }
    )*};
}

records! {
    module "module" {
        VERSION = 1, TRIPLE = 2, DATA_LAYOUT = 3, ASSEMBLY = 4, SECTION_NAME = 5, VARIABLE = 7,
        FUNCTION = 8, COMDAT = 12, SYMBOLS_OFFSET = 13, ALIAS = 14, SOURCE_NAME = 16, HASH = 17;
        11 "`gc`", 18 "`ifunc`"
    }
    ty "type" {
        COUNT = 1, VOID = 2, FLOAT = 3, DOUBLE = 4, LABEL = 5, OPAQUE = 6, INT = 7, HALF = 10,
        ARRAY = 11, VECTOR = 12, QUAD = 14, METADATA = 16, STRUCT = 18, STRUCT_NAME = 19,
        NAMED_STRUCT = 20, FUNCTION = 21, TOKEN = 22, POINTER = 25;
        5 "type `label`", 6 "opaque structs", 8 "typed pointers, from before LLVM 15",
        13 "type `x86_fp80`", 15 "type `ppc_fp128`", 22 "type `token`", 23 "type `bfloat`",
        24 "type `x86_amx`", 26 "target extension types"
    }
    constant "constant" {
        SET_TYPE = 1, NULL = 2, UNDEF = 3, INT = 4, WIDE_INT = 5, FLOAT = 6, AGGREGATE = 7,
        STRING = 8, C_STRING = 9, BINARY = 10, CAST = 11, LABEL = 21, DATA = 22, POISON = 26,
        ASSEMBLY = 30, OFFSET = 32;
        14 "constant `extractelement`", 15 "constant `insertelement`",
        16 "constant `shufflevector`", 27 "`dso_local_equivalent`",
        29 "`no_cfi`", 30 "inline assembly as a value", 31 "`getelementptr inrange`",
        33 "`ptrauth`", 34 "`ptrauth`"
    }
    instruction "instruction" {
        BLOCK_COUNT = 1, BINARY = 2, CAST = 3, EXTRACT_LANE = 6, INSERT_LANE = 7, SHUFFLE = 8,
        RETURN = 10, BRANCH = 11, SWITCH = 12, INVOKE = 13, UNREACHABLE = 15, PHI = 16,
        ALLOCA = 19, LOAD = 20, EXTRACT_MEMBER = 26, INSERT_MEMBER = 27, COMPARE = 28,
        SELECT = 29, GOTO = 31, SAME_PLACE = 33, CALL = 34, PLACE = 35, FENCE = 36, RESUME = 39,
        ATOMIC_LOAD = 41, OFFSET = 43, STORE = 44, ATOMIC_STORE = 45, COMPARE_EXCHANGE = 46,
        LANDING_PAD = 47, OPERAND_BUNDLE = 55, NEGATE = 56, FREEZE = 58, ATOMIC_UPDATE = 59,
        DEBUG_VALUE = 61, DEBUG_DECLARE = 62, DEBUG_ASSIGN = 63, DEBUG_SIMPLE_VALUE = 64,
        DEBUG_LABEL = 65, DEBUG_DECLARE_VALUE = 66;
        23 "`va_arg`", 48 "`cleanupret`", 49 "`catchret`", 50 "`catchpad`",
        51 "`cleanuppad`", 52 "`catchswitch`", 57 "`callbr`", 60 "`blockaddress`"
    }
}

/// Metadata changes no result, so an unknown node is passed over.
pub mod node {
    pub const VALUE: u64 = 2;
    pub const LIST: u64 = 3;
    pub const NAME: u64 = 4;
    pub const LOCATION: u64 = 7;
    pub const NAMED_LIST: u64 = 10;
    pub const BASIC_TYPE: u64 = 15;
    pub const DERIVED_TYPE: u64 = 17;
    pub const COMPOSITE_TYPE: u64 = 18;
    pub const SUBPROGRAM: u64 = 21;
    pub const STRINGS: u64 = 35;
    pub const GLOBAL_ATTACHMENT: u64 = 36;
    pub const INDEX_OFFSET: u64 = 38;
}

pub mod block {
    pub const INFO: u64 = 0;
    pub const MODULE: u64 = 8;
    pub const ATTRIBUTE_LISTS: u64 = 9;
    pub const ATTRIBUTE_GROUPS: u64 = 10;
    pub const CONSTANTS: u64 = 11;
    pub const FUNCTION: u64 = 12;
    pub const METADATA: u64 = 15;
    pub const ATTACHMENTS: u64 = 16;
    pub const TYPES: u64 = 17;
    pub const STRINGS: u64 = 23;
}
