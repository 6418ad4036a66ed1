//! The part of LLVM's C API that we use, looked up at run time.

use std::ffi::{c_char, c_int, c_uint, c_void};
use std::path::Path;

use libloading::Library;

/// Any of LLVM's opaque references.
pub type Ref = *mut c_void;
type Bool = c_int;
type DiagnosticHandler = extern "C" fn(Ref, Ref);

macro_rules! api {
    ($($name:ident($($param:ty),*) $(-> $result:ty)?;)*) => {
        #[allow(non_snake_case)]
        pub struct Api {
            $(pub $name: unsafe extern "C" fn($($param),*) $(-> $result)?,)*
        }

        impl Api {
            pub fn load(path: &Path) -> Result<Self, libloading::Error> {
                // SAFETY: the file is LLVM, whose headers give these signatures. It is never
                // unloaded, so the function pointers stay valid.
                unsafe {
                    let library: &Library = Box::leak(Box::new(Library::new(path)?));
                    Ok(Self { $($name: *library.get(concat!("LLVM", stringify!($name)))?,)* })
                }
            }
        }
    };
}

api! {
    ContextCreate() -> Ref;
    ContextDispose(Ref);
    ContextSetDiagnosticHandler(Ref, DiagnosticHandler, Ref);
    ContextSetDiscardValueNames(Ref, Bool);
    CreateMemoryBufferWithMemoryRangeCopy(*const u8, usize, *const c_char) -> Ref;
    GetBitcodeModuleInContext2(Ref, Ref, *mut Ref) -> Bool;
    GetModuleDataLayout(Ref) -> Ref;
    GetModuleInlineAsm(Ref, *mut usize) -> *const c_char;
    DisposeMessage(*mut c_char);
    PrintValueToString(Ref) -> *mut c_char;
    PrintTypeToString(Ref) -> *mut c_char;

    CreateFunctionPassManagerForModule(Ref) -> Ref;
    RunFunctionPassManager(Ref, Ref) -> Bool;
    DisposePassManager(Ref);

    GetFirstFunction(Ref) -> Ref;
    GetNextFunction(Ref) -> Ref;
    GetFirstGlobal(Ref) -> Ref;
    GetNextGlobal(Ref) -> Ref;
    GetFirstGlobalAlias(Ref) -> Ref;
    GetNextGlobalAlias(Ref) -> Ref;
    AliasGetAliasee(Ref) -> Ref;
    GetValueName2(Ref, *mut usize) -> *const c_char;
    GetLinkage(Ref) -> c_int;
    GetSection(Ref) -> *const c_char;
    IsDeclaration(Ref) -> Bool;
    IsThreadLocal(Ref) -> Bool;
    IsGlobalConstant(Ref) -> Bool;
    GetUnnamedAddress(Ref) -> c_int;
    GetInitializer(Ref) -> Ref;
    GlobalGetValueType(Ref) -> Ref;
    GetAlignment(Ref) -> c_uint;

    TypeOf(Ref) -> Ref;
    GetTypeKind(Ref) -> c_int;
    GetIntTypeWidth(Ref) -> c_uint;
    IntTypeInContext(Ref, c_uint) -> Ref;
    GetElementType(Ref) -> Ref;
    GetVectorSize(Ref) -> c_uint;
    GetArrayLength2(Ref) -> u64;
    CountStructElementTypes(Ref) -> c_uint;
    StructGetTypeAtIndex(Ref, c_uint) -> Ref;
    GetReturnType(Ref) -> Ref;
    IsFunctionVarArg(Ref) -> Bool;
    ABISizeOfType(Ref, Ref) -> u64;
    ABIAlignmentOfType(Ref, Ref) -> c_uint;
    OffsetOfElement(Ref, Ref, c_uint) -> u64;

    GetValueKind(Ref) -> c_int;
    GetOperand(Ref, c_uint) -> Ref;
    GetNumOperands(Ref) -> c_int;
    GetConstOpcode(Ref) -> c_int;
    ConstIntGetZExtValue(Ref) -> u64;
    ConstIntGetSExtValue(Ref) -> i64;
    ConstBitCast(Ref, Ref) -> Ref;
    GetAggregateElement(Ref, c_uint) -> Ref;
    GetRawDataValues(Ref, *mut usize) -> *const u8;
    GetInlineAsmAsmString(Ref, *mut usize) -> *const c_char;

    GetFirstParam(Ref) -> Ref;
    GetNextParam(Ref) -> Ref;
    GetFirstBasicBlock(Ref) -> Ref;
    GetNextBasicBlock(Ref) -> Ref;
    GetFirstInstruction(Ref) -> Ref;
    GetNextInstruction(Ref) -> Ref;
    GetInstructionOpcode(Ref) -> c_int;
    GetICmpPredicate(Ref) -> c_int;
    GetICmpSameSign(Ref) -> Bool;
    GetFCmpPredicate(Ref) -> c_int;
    GetGEPSourceElementType(Ref) -> Ref;
    GetAllocatedType(Ref) -> Ref;
    GetOrdering(Ref) -> c_int;
    GetVolatile(Ref) -> c_int;
    GetAtomicRMWBinOp(Ref) -> c_int;
    GetNumIndices(Ref) -> c_uint;
    GetIndices(Ref) -> *const c_uint;
    GetNumMaskElements(Ref) -> c_uint;
    GetMaskValue(Ref, c_uint) -> c_int;
    GetIncomingBlock(Ref, c_uint) -> Ref;
    GetNumSuccessors(Ref) -> c_uint;
    GetSuccessor(Ref, c_uint) -> Ref;
    GetSwitchCaseValue(Ref, c_uint) -> Ref;
    GetCalledValue(Ref) -> Ref;
    GetCalledFunctionType(Ref) -> Ref;
    CountParamTypes(Ref) -> c_uint;
    GetNumArgOperands(Ref) -> c_uint;
    GetEnumAttributeKindForName(*const u8, usize) -> c_uint;
    GetCallSiteEnumAttribute(Ref, c_uint, c_uint) -> Ref;
    GetEnumAttributeAtIndex(Ref, c_uint, c_uint) -> Ref;

    GetMDKindIDInContext(Ref, *const u8, c_uint) -> c_uint;
    GetMetadata(Ref, c_uint) -> Ref;
    GetSubprogram(Ref) -> Ref;
    DISubprogramGetLine(Ref) -> c_uint;
    InstructionGetDebugLoc(Ref) -> Ref;
    DILocationGetInlinedAt(Ref) -> Ref;
    DILocationGetLine(Ref) -> c_uint;
    DILocationGetScope(Ref) -> Ref;
    DIScopeGetFile(Ref) -> Ref;
    DIFileGetDirectory(Ref, *mut c_uint) -> *const c_char;
    DIFileGetFilename(Ref, *mut c_uint) -> *const c_char;
}

/// `LLVMOpcode`.
pub mod opcode {
    use std::ffi::c_int;

    macro_rules! numbers {
        ($($name:ident = $value:literal),*) => { $(pub const $name: c_int = $value;)* };
    }

    numbers! {
        RET = 1, BR = 2, SWITCH = 3, INVOKE = 5, UNREACHABLE = 7, ADD = 8, FADD = 9, SUB = 10,
        FSUB = 11, MUL = 12, FMUL = 13, UDIV = 14, SDIV = 15, FDIV = 16, UREM = 17, SREM = 18,
        FREM = 19, SHL = 20, LSHR = 21, ASHR = 22, AND = 23, OR = 24, XOR = 25, ALLOCA = 26,
        LOAD = 27, STORE = 28, GEP = 29, TRUNC = 30, ZEXT = 31, SEXT = 32, FP_TO_UI = 33,
        FP_TO_SI = 34, UI_TO_FP = 35, SI_TO_FP = 36, FP_TRUNC = 37, FP_EXT = 38, PTR_TO_INT = 39,
        INT_TO_PTR = 40, BITCAST = 41, ICMP = 42, FCMP = 43, PHI = 44, CALL = 45, SELECT = 46,
        EXTRACT_ELEMENT = 50, INSERT_ELEMENT = 51, SHUFFLE_VECTOR = 52, EXTRACT_VALUE = 53,
        INSERT_VALUE = 54, FENCE = 55, CMPXCHG = 56, ATOMIC_RMW = 57, RESUME = 58,
        LANDING_PAD = 59, FNEG = 66, FREEZE = 68, PTR_TO_ADDR = 69
    }

    /// `LLVMValueKind`.
    pub mod value {
        use std::ffi::c_int;

        numbers! {
            ARGUMENT = 0, FUNCTION = 5, ALIAS = 6, VARIABLE = 8, EXPRESSION = 10, ARRAY = 11,
            STRUCT = 12, VECTOR = 13, UNDEF = 14, ZERO = 15, DATA_ARRAY = 16, DATA_VECTOR = 17,
            INT = 18, FLOAT = 19, NULL = 20, METADATA = 22, INLINE_ASM = 23, INSTRUCTION = 24,
            POISON = 25
        }
    }

    /// `LLVMTypeKind`.
    pub mod ty {
        use std::ffi::c_int;

        numbers! {
            VOID = 0, HALF = 1, FLOAT = 2, DOUBLE = 3, QUAD = 5, INT = 8, STRUCT = 10, ARRAY = 11,
            POINTER = 12, VECTOR = 13, METADATA = 14
        }
    }
}
