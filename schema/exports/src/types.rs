//! Rust types, as far as Java's view of them depends on it.

/// A tree. Exported types are leaves that go by name, so recursive ones end too.
#[repr(C)]
#[derive(Debug)]
pub struct Type {
    pub kind: Kind,
    /// An exported type's Rust path, or a Java class's name with slashes. Else empty.
    pub name: &'static str,
    pub args: &'static [&'static Type],
    pub mark: Mark,
}

/// What sets a type apart from others that Java sees alike.
#[repr(u64)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Plain,
    /// A `Mutable` whose target can change its length.
    Growable,
    /// A reference to a copy that is not `Send`.
    Confined,
    /// A `&'static str` or an `fn` pointer: one from Java is never freed.
    KeptForGood,
    /// A value whose class is a Java record, and so never changes.
    Frozen,
    /// An object whose type has a lifetime parameter.
    Borrowing,
}

macro_rules! kinds {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[repr(u64)]
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Kind { $($(#[$doc])* $name),* }

        impl Kind {
            /// In the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

kinds! {
    /// `void` as a result. As an argument of another type it is `Void`, and always null.
    Unit,
    Bool,
    I8, U8, I16, U16, I32, U32, I64, U64, F32, F64,
    /// `usize`.
    Size,
    Char,
    String,
    Duration,
    Path,
    /// A serializable class that exists already and crosses by its content, with its type arguments.
    JavaValue,
    /// A JSON value as an `Object`, which may be null.
    Json,
    /// A primitive array: `[element]`.
    Array,
    /// `[element]`.
    List,
    /// `[element]`.
    Set,
    /// `[key, value]`.
    Map,
    /// `[content]`.
    Option,
    /// One to twelve members.
    Tuple,
    /// Only as what a function, closure, iterator, future or stream gives: `[value, error]`.
    /// The error is an exported type, a `JavaClass`, `Displayed`, or `Unit` if there can be none.
    Result,
    /// An error that becomes a `RustException`.
    Displayed,
    /// `&T`, which Java sees as `T`: `[T]`.
    Shared,
    /// `&mut T`, likewise.
    Mutable,
    /// `Box<T>`, or a foreign type that is mapped onto `T`, likewise.
    Boxed,
    /// `Arc<T>` or `Rc<T>`, likewise.
    Counted,
    /// A functional interface: `[result, parameters..]`, with at most six parameters.
    Closure,
    /// `[item]`. A `RustIterator` as the result of a function, and a plain `Iterator` elsewhere.
    Iterator,
    /// An exported struct whose fields cross.
    Value,
    /// An exported enum.
    Enum,
    /// An exported type whose state stays in Rust.
    Object,
    /// An exported trait. A generic one has its type arguments, and then its associated types.
    Trait,
    /// A class that exists already, with its type arguments.
    JavaClass,
    /// `[output]`, which is a `Result`.
    Future,
    /// `[item]`, likewise.
    Stream,
}

/// What the 64-bit word holds that stands for a Java value.
///
/// A primitive is in the low bits, a float as its raw bits. From Java the other bits are zero; to
/// Java they are ignored. A reference is a handle, and null is 0.
#[repr(u8)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Repr {
    /// The word is 0.
    Void = b'V',
    Boolean = b'Z',
    Byte = b'B',
    Short = b'S',
    Int = b'I',
    Long = b'J',
    Float = b'F',
    Double = b'D',
    Reference = b'L',
}

impl Kind {
    /// `None` if Java sees the type's first argument in its place.
    pub const fn repr(self) -> Option<Repr> {
        Some(match self {
            Self::Result | Self::Shared | Self::Mutable | Self::Boxed | Self::Counted => {
                return None;
            }
            Self::Unit => Repr::Void,
            Self::Bool => Repr::Boolean,
            Self::I8 => Repr::Byte,
            Self::I16 => Repr::Short,
            Self::U8 | Self::U16 | Self::I32 | Self::Char => Repr::Int,
            Self::U32 | Self::I64 | Self::U64 | Self::Size => Repr::Long,
            Self::F32 => Repr::Float,
            Self::F64 => Repr::Double,
            _ => Repr::Reference,
        })
    }

    /// The kind that has the same bits and no sign to lose, as the element of an array has.
    pub const fn signed(self) -> Self {
        match self {
            Self::U8 => Self::I8,
            Self::U16 => Self::I16,
            Self::U32 => Self::I32,
            Self::U64 | Self::Size => Self::I64,
            other => other,
        }
    }

    /// Whether Java has it in a larger primitive than its bits need.
    pub const fn is_widened(self) -> bool {
        matches!(self, Self::U8 | Self::U16 | Self::U32)
    }
}

impl Type {
    pub const fn leaf(kind: Kind) -> Self {
        Self::of(kind, &[])
    }

    pub const fn of(kind: Kind, args: &'static [&'static Type]) -> Self {
        Self { kind, name: "", args, mark: Mark::Plain }
    }

    pub const fn named(kind: Kind, name: &'static str) -> Self {
        Self { kind, name, args: &[], mark: Mark::Plain }
    }

    /// `name` has slashes.
    pub const fn java_value(name: &'static str) -> Self {
        Self::named(Kind::JavaValue, name)
    }

    pub const fn with_args(self, args: &'static [&'static Type]) -> Self {
        Self { args, ..self }
    }

    pub const fn marked(&self, mark: Mark) -> Self {
        Self { mark, ..*self }
    }

    /// The type that Java sees, below any references and boxes.
    pub const fn seen(&self) -> &Self {
        if self.kind.repr().is_some() { self } else { self.args[0].seen() }
    }

    pub const fn repr(&self) -> Repr {
        self.seen().kind.repr().unwrap()
    }

    /// What selects the type in a [`crate::glue`] import.
    pub const fn key(&self) -> u64 {
        if !matches!(self.kind, Kind::Closure) {
            return name_key(self.name);
        }
        let mut kinds = [Kind::Unit; 8];
        let mut index = 0;
        while index < self.args.len() {
            kinds[index] = self.args[index].seen().kind;
            index += 1;
        }
        closure_key(kinds.split_at(index).0)
    }
}

/// The key of an exported type: the FNV-1a hash of its Rust path.
pub const fn name_key(name: &str) -> u64 {
    let (mut hash, mut rest) = (0xcbf2_9ce4_8422_2325_u64, name.as_bytes());
    while let [byte, after @ ..] = rest {
        hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
        rest = after;
    }
    hash
}

/// The key of every closure with this result and these parameters, the result first. A widened kind
/// has a letter of its own, since the linker decides whether it is widened.
pub const fn closure_key(mut kinds: &[Kind]) -> u64 {
    let mut key = 0;
    while let [kind, after @ ..] = kinds {
        let letter = kind.signed().repr().unwrap() as u8;
        key =
            key << 8 | if kind.is_widened() { letter.to_ascii_lowercase() } else { letter } as u64;
        kinds = after;
    }
    key
}
