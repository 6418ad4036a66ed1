//! Instructions that have no operand in the code, and branch conditions.

use super::flow::StackType;

macro_rules! ops {
    ($($name:ident = $code:literal, $pops:literal -> $push:tt;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Op { $($name = $code),* }

        impl Op {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// How many values it takes, and what it leaves.
            pub(crate) fn effect(self) -> (usize, Option<StackType>) {
                match self { $(Self::$name => ($pops, ops!(@push $push))),* }
            }
        }
    };
    (@push _) => { None };
    (@push $ty:ident) => { Some(StackType::$ty) };
}

ops! {
    IAdd = 96, 2 -> Int; LAdd = 97, 2 -> Long; FAdd = 98, 2 -> Float; DAdd = 99, 2 -> Double;
    ISub = 100, 2 -> Int; LSub = 101, 2 -> Long; FSub = 102, 2 -> Float; DSub = 103, 2 -> Double;
    IMul = 104, 2 -> Int; LMul = 105, 2 -> Long; FMul = 106, 2 -> Float; DMul = 107, 2 -> Double;
    IDiv = 108, 2 -> Int; LDiv = 109, 2 -> Long; FDiv = 110, 2 -> Float; DDiv = 111, 2 -> Double;
    IRem = 112, 2 -> Int; LRem = 113, 2 -> Long; FRem = 114, 2 -> Float; DRem = 115, 2 -> Double;
    INeg = 116, 1 -> Int; LNeg = 117, 1 -> Long; FNeg = 118, 1 -> Float; DNeg = 119, 1 -> Double;
    IShl = 120, 2 -> Int; LShl = 121, 2 -> Long; IShr = 122, 2 -> Int; LShr = 123, 2 -> Long;
    IUshr = 124, 2 -> Int; LUshr = 125, 2 -> Long;
    IAnd = 126, 2 -> Int; LAnd = 127, 2 -> Long; IOr = 128, 2 -> Int; LOr = 129, 2 -> Long;
    IXor = 130, 2 -> Int; LXor = 131, 2 -> Long;
    I2L = 133, 1 -> Long; I2F = 134, 1 -> Float; I2D = 135, 1 -> Double;
    L2I = 136, 1 -> Int; L2F = 137, 1 -> Float; L2D = 138, 1 -> Double;
    F2I = 139, 1 -> Int; F2L = 140, 1 -> Long; F2D = 141, 1 -> Double;
    D2I = 142, 1 -> Int; D2L = 143, 1 -> Long; D2F = 144, 1 -> Float;
    I2B = 145, 1 -> Int; I2C = 146, 1 -> Int; I2S = 147, 1 -> Int;
    LCmp = 148, 2 -> Int; FCmpL = 149, 2 -> Int; FCmpG = 150, 2 -> Int;
    DCmpL = 151, 2 -> Int; DCmpG = 152, 2 -> Int;
    IALoad = 46, 2 -> Int; LALoad = 47, 2 -> Long; FALoad = 48, 2 -> Float; DALoad = 49, 2 -> Double;
    BALoad = 51, 2 -> Int; SALoad = 53, 2 -> Int;
    IAStore = 79, 3 -> _; LAStore = 80, 3 -> _; FAStore = 81, 3 -> _; DAStore = 82, 3 -> _;
    BAStore = 84, 3 -> _; SAStore = 86, 3 -> _;
    ArrayLength = 190, 1 -> Int; ObjectArrayStore = 83, 3 -> _;
}

/// What a conditional jump tests. `Zero*` take one `int`, `Int*` two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Condition {
    ZeroEq = 153,
    ZeroNe,
    ZeroLt,
    ZeroGe,
    ZeroGt,
    ZeroLe,
    IntEq,
    IntNe,
    IntLt,
    IntGe,
    IntGt,
    IntLe,
    Same,
    NotSame,
    Null = 198,
    NonNull,
}

impl Condition {
    pub fn negated(self) -> Self {
        use Condition::*;
        const OPPOSITES: [(Condition, Condition); 8] = [
            (ZeroEq, ZeroNe),
            (ZeroLt, ZeroGe),
            (ZeroGt, ZeroLe),
            (IntEq, IntNe),
            (IntLt, IntGe),
            (IntGt, IntLe),
            (Same, NotSame),
            (Null, NonNull),
        ];
        OPPOSITES
            .into_iter()
            .flat_map(|(a, b)| [(a, b), (b, a)])
            .find_map(|(this, opposite)| (this == self).then_some(opposite))
            .expect("every condition has an opposite")
    }

    pub(crate) fn operands(self) -> usize {
        if (Self::IntEq as u8..=Self::NotSame as u8).contains(&(self as u8)) { 2 } else { 1 }
    }
}
