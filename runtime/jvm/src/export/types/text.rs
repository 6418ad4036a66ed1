//! Strings and paths.

use std::borrow::Cow;
use std::mem;
use std::path::{Path, PathBuf};

use ironjar_schema::{Kind, Type};

use crate::export::strings::utf8;
use crate::export::view::View;
use crate::export::{
    Access, Arrival, Crossing, Departure, Owner, Referent, Within, read_string, refuse, string_of,
};
use crate::handle::Word;

runtime_class!("Values" {
    "C-unwind" "pathText" => safe fn path_text(path: Word) -> Word;
    "C-unwind" "path" => safe fn new_path(text: Word) -> Word;
});

fn path_of(path: &Path) -> Word {
    let refuse = || refuse(&format!("the path {path:?} is not Unicode, as Java's must be"));
    new_path(string_of(path.to_str().unwrap_or_else(refuse)))
}

macro_rules! texts {
    ($($owned:ty, $target:ty: $kind:ident, $read:expr, $write:expr, $into_box:ident, { $($view:tt)* };)*) => {$(
        // SAFETY: the word is of that class, and the text is copied.
        unsafe impl Crossing for $owned {
            const TYPE: &'static Type = &Type::leaf(Kind::$kind);

            type Holder = Self;

            #[inline]
            fn hold(word: Word, _: &mut Arrival) -> Self {
                $read(word)
            }

            #[inline]
            unsafe fn take(holder: &mut Self) -> Self {
                mem::take(holder)
            }

            #[inline]
            unsafe fn take_all(holders: &mut Vec<Self>) -> Vec<Self> {
                mem::take(holders)
            }

            #[inline]
            fn lend(&self, _: &mut Departure) -> Word {
                $write(self)
            }
        }

        // SAFETY: it has no references.
        unsafe impl Within<'_> for $owned {}

        impl Referent for $target {
            type Owner = $owned;
        }

        impl Owner<$target> for $owned {
            $($view)*

            #[inline]
            unsafe fn target(this: *mut Self) -> *mut $target {
                // SAFETY: the caller's promise.
                unsafe { &mut **this }
            }

            fn into_box(self) -> Box<$target> {
                self.$into_box()
            }

            fn from_box(target: Box<$target>) -> Self {
                target.into()
            }

            #[inline]
            fn lend_target(target: &$target, _: &mut Departure) -> Word {
                $write(target)
            }
        }
    )*};
}

texts! {
    String, str: String, read_string, string_of, into_boxed_str, {
        const VIEW_ACCESS: Option<Access> = Some(Access::Shared);

        #[inline(always)]
        fn hold_view(string: Word, _: &mut Arrival, _: Access) -> View {
            View::of_array::<u8>(utf8(string), None)
        }

        #[inline(always)]
        fn target_in(view: &mut View) -> *mut str {
            view.take::<u8>() as *mut str
        }
    };
    PathBuf, Path: Path, |path| read_string(path_text(path)).into(), path_of, into_boxed_path, {};
}

// SAFETY: it crosses as its owned form does.
unsafe impl<T> Crossing for Cow<'_, T>
where
    T: ?Sized + ToOwned<Owned: Owner<T>>,
{
    const TYPE: &'static Type = T::Owned::TYPE;

    type Holder = <T::Owned as Crossing>::Holder;

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        T::Owned::hold(word, arrival)
    }

    #[inline]
    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        Cow::Owned(unsafe { T::Owned::take(holder) })
    }

    unsafe fn put_back(self, holder: &mut Self::Holder) {
        // SAFETY: the caller's promise.
        unsafe { self.into_owned().put_back(holder) }
    }

    #[inline]
    fn lend(&self, departure: &mut Departure) -> Word {
        T::Owned::lend_target(self, departure)
    }

    #[inline]
    fn give(self, departure: &mut Departure) -> Word {
        match self {
            // Anything else may hold objects, which Java could not keep if they were only lent.
            Cow::Borrowed(_) if matches!(Self::TYPE.kind, Kind::String | Kind::Array) => {
                self.lend(departure)
            }
            _ => self.into_owned().give(departure),
        }
    }
}

// SAFETY: one from Java is always `Cow::Owned`.
unsafe impl<'a, T: ?Sized + ToOwned<Owned: Within<'a>>> Within<'a> for Cow<'_, T> {}
