//! The imports that reach generated classes. `ironjar_schema::glue` describes them.
//!
//! Pass the key as a constant at the call itself: a debug build inlines nothing.

use super::Crossing;
use crate::handle::Word;

crate::__import!("C-unwind", "jvm:api:cast", pub safe fn cast(key: u64, object: Word) -> Word);
crate::__import!("C", "jvm:api:cell", pub safe fn cell(key: u64, object: Word) -> Word);
crate::__import!("C-unwind", "jvm:api:wrap", pub safe fn wrap(key: u64, cell: Word) -> Word);
crate::__import!("C-unwind", "jvm:api:index", pub safe fn index(key: u64, value: Word) -> Word);
crate::__import!("C-unwind", "jvm:api:exception",
    pub safe fn exception(key: u64, message: Word, error: Word) -> Word);
crate::__import!("C", "jvm:api:error", pub safe fn error(key: u64, throwable: Word) -> Word);
crate::__import!("C", "jvm:api:inferred", safe fn inferred(key: u64) -> Word);
crate::__import!("C", "jvm:api:counted", safe fn counted(key: u64) -> Word);

/// Whether the API has this object in an `Arc`.
#[inline(always)]
pub fn is_counted<T: Crossing>() -> bool {
    !counted(const { T::TYPE.key() }).is_null()
}

/// Whether the API has any object, or any `self`, in an `Arc`.
#[inline(always)]
pub fn has_counted() -> bool {
    !counted(0).is_null()
}

/// Whether the API is that of a crate with no annotations.
#[inline(always)]
pub fn is_inferred() -> bool {
    !inferred(0).is_null()
}

/// Calls the glue import `OPERATION:MODULE::NAME`, where the module is the caller's.
#[doc(hidden)]
#[macro_export]
macro_rules! __glue {
    ($abi:tt $operation:literal $name:literal ($key:expr $(, $param:ident = $word:expr)*)) => {{
        $crate::__import!(
            $abi,
            concat!("jvm:api:", $operation, ":", module_path!(), "::", $name),
            safe fn glue(key: u64 $(, $param: $crate::__private::Word)*) -> $crate::__private::Word
        );
        glue($key $(, $word)*)
    }};
}
