//! Null as a result: the exception that names the method, and the ways to and from an `Option`.

use std::cell::Cell;
use std::panic::Location;

use super::{Nullable, Type};
use crate::error::catch;
use crate::export::string_of;
use crate::handle::{Scope, Word};
use crate::{Error, Result};

java_class!("java/lang/NullPointerException" {
    "new" "(Ljava/lang/String;)V" => fn new_exception(message: Word) -> Word;
});

thread_local! {
    /// The link name of what last gave null, if it has one. A `None` has no room for it.
    static LAST_NULL: Cell<&'static str> = const { Cell::new("") };
}

#[inline]
pub(super) fn note_null(link_name: &'static str) {
    LAST_NULL.set(link_name);
}

/// What a call gives, whose import gave null.
#[inline]
pub(super) fn null_from<T: Nullable>(link_name: &'static str) -> Result<T> {
    note_null(link_name);
    T::NULL.ok_or_else(|| unexpected_null(link_name))
}

#[cold]
fn unexpected_null(link_name: &str) -> Error {
    let advice = "which its bindings rule out; `or_null()` gives an Option";
    Error { is_null_result: true, ..exception(link_name, advice) }
}

#[cold]
#[track_caller]
fn refused_null() -> Error {
    exception(LAST_NULL.get(), &format!("which {} refuses", Location::caller()))
}

fn exception(link_name: &str, rest: &str) -> Error {
    let member = match link_name.rsplit(':').collect::<Vec<_>>()[..] {
        [_descriptor, name, class, ..] => format!("{}.{name}", class.replace('/', ".")),
        _ => "Java".to_owned(),
    };
    let _scope = Scope::open();
    let made = catch(|| new_exception(string_of(&format!("{member} gave null, {rest}"))));
    made.map_or_else(|error| error, Error::new)
}

/// Says whether null is a result, right after the call: `map.get("a").non_null()?`.
///
/// Both methods work whether or not the bindings give an `Option`.
pub trait NullResult<T>: Sized {
    /// Gives null as a `NullPointerException` that names the method.
    #[track_caller]
    fn non_null(self) -> Result<T> {
        match self.or_null()? {
            Some(value) => Ok(value),
            None => Err(refused_null()),
        }
    }

    /// Gives null as `None`.
    fn or_null(self) -> Result<Option<T>>;
}

impl<T: Type> NullResult<T> for Result<T> {
    #[inline]
    fn non_null(self) -> Self {
        self
    }

    #[inline]
    fn or_null(self) -> Result<Option<T>> {
        self.map(Some).or_else(|error| if error.is_null_result { Ok(None) } else { Err(error) })
    }
}

impl<T: Type> NullResult<T> for Result<Option<T>> {
    #[inline]
    fn or_null(self) -> Self {
        self
    }
}

/// For a field.
impl<T: Type> NullResult<T> for Option<T> {
    #[inline]
    fn or_null(self) -> Result<Self> {
        Ok(self)
    }
}
