//! Java's try-with-resources.

use std::fmt;
use std::ops::Deref;

use super::jdk::java::lang::AutoCloseable;
use super::{Arg, Call, Class, Is, NullResult, Unlike, object_of};
use crate::Result;
use crate::error::catch;
use crate::handle::Word;

java_class!("java/lang/AutoCloseable" {
    "interface" "close:()V" => fn close(resource: Word);
});

/// An `AutoCloseable` that is closed when this drops. It dereferences to the object.
///
/// An exception from `close` then unwinds as a panic, or is suppressed by one that already does.
/// [`close`](Self::close) and [`using`] give it as an error.
#[must_use = "dropping it closes the resource"]
pub struct Closing<C: Class> {
    resource: C,
    is_open: bool,
}

impl<C: Class> Closing<C> {
    pub fn new(resource: C) -> Self
    where
        C: Is<AutoCloseable>,
    {
        Self { resource, is_open: true }
    }

    pub fn close(self) -> Result<()> {
        catch(|| drop(self))
    }

    /// Gives up the duty to close it.
    pub fn leave_open(mut this: Self) -> C
    where
        C: Clone,
    {
        this.is_open = false;
        this.resource.clone()
    }
}

/// Runs `body` and closes the resource. If both fail, the error of `body` suppresses the other.
pub fn using<C: Class + Is<AutoCloseable>, T>(
    resource: C,
    body: impl FnOnce(&C) -> Result<T>,
) -> Result<T> {
    let resource = Closing::new(resource);
    match (body(&resource), resource.close()) {
        (Err(error), Err(later)) if !error.is_same(&later) => {
            error.add_suppressed(later)?;
            Err(error)
        }
        (Ok(_), Err(error)) => Err(error),
        (outcome, _) => outcome,
    }
}

/// Guards what a call gives: `let file = FileReader::new(path).closing()?`.
pub trait ClosingResult<C: Class> {
    /// Null is an error, as for [`NullResult::non_null`].
    #[track_caller]
    fn closing(self) -> Result<Closing<C>>;
}

impl<C: Class + Is<AutoCloseable>, R: NullResult<C>> ClosingResult<C> for R {
    fn closing(self) -> Result<Closing<C>> {
        self.non_null().map(Closing::new)
    }
}

impl<C: Class> Drop for Closing<C> {
    fn drop(&mut self) {
        if self.is_open {
            close(Call::handle(object_of(&self.resource)));
        }
    }
}

impl<C: Class> Deref for Closing<C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.resource
    }
}

impl<C: Class> fmt::Debug for Closing<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(object_of(&self.resource), f)
    }
}

impl<S, C: Class> Unlike<S> for Closing<C> {}

#[diagnostic::do_not_recommend]
impl<T, C: Class + Arg<T>> Arg<T> for Closing<C> {
    const CLASSES: &'static [u64] = C::CLASSES;

    #[inline]
    fn lend(this: &Self, call: &mut Call) -> Word {
        C::lend(this, call)
    }
}
