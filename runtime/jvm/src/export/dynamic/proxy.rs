//! A Java object as an implementation of exported traits.

use std::fmt;
use std::marker::PhantomData;
use std::sync::OnceLock;

use ironjar_schema::Type;

use super::{Dynamic, instance_of};
use crate::export::{Access, Arrival, Crossing, Departure, KeptTexts, Within, text_of};
use crate::handle::{Kept, Word};

/// Every exported trait is implemented for it, and so supertraits need nothing more. `D` is the
/// trait whose interface the object was checked to have.
pub struct Proxy<D: ?Sized>(Kept, OnceLock<Box<KeptTexts>>, PhantomData<fn(&D)>);

impl<D: ?Sized> Proxy<D> {
    #[inline]
    pub fn new(object: Kept) -> Self {
        Self(object, OnceLock::new(), PhantomData)
    }

    /// Not a method, so that it hides none of a trait's.
    #[inline]
    pub fn object(this: &Self) -> &Kept {
        &this.0
    }

    /// Lends what a Java method gave for as long as the proxy lives.
    pub fn lend_text(this: &Self, text: String) -> &str {
        this.1.get_or_init(Box::default).keep(text)
    }
}

// SAFETY: the word implements the interface. Only `hold_borrowed` ties the proxy to the call.
unsafe impl<D: ?Sized + Dynamic> Crossing for Proxy<D> {
    const TYPE: &'static Type = D::TYPE;

    type Holder = Option<Kept>;

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Option<Kept> {
        arrival.meet_java_object();
        Some(Kept::global(instance_of::<D>(word)))
    }

    #[inline]
    fn hold_borrowed(word: Word, arrival: &mut Arrival, access: Access) -> Option<Kept> {
        // Through a `&mut`, the proxy could be swapped for one that outlives the call.
        if access == Access::Exclusive {
            return Self::hold(word, arrival);
        }
        Some(arrival.keep(instance_of::<D>(word)))
    }

    #[inline]
    unsafe fn take(holder: &mut Option<Kept>) -> Self {
        Self::new(holder.take().expect("a holder is taken once"))
    }

    fn lend(&self, _: &mut Departure) -> Word {
        self.0.word().to_local()
    }
}

// SAFETY: it has no references.
unsafe impl<D: ?Sized> Within<'_> for Proxy<D> {}

impl<D: ?Sized> Clone for Proxy<D> {
    fn clone(&self) -> Self {
        Self::new(self.0.clone())
    }
}

impl<D: ?Sized> fmt::Display for Proxy<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&text_of(self.0.word()))
    }
}

impl<D: ?Sized> fmt::Debug for Proxy<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<D: ?Sized> std::error::Error for Proxy<D> {}
