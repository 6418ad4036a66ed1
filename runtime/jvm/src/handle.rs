//! How Rust holds Java values.

use crate::imports::stack_pointer;

/// A Java value: a primitive's bits or a handle, as `ironjar_schema::Repr` describes.
///
/// The runtime checks every handle, so a stale one throws and harms no memory.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Word(pub(crate) u64);

runtime_class!("Handles" {
    "C" "newGlobal" => safe fn new_global(object: Word) -> u64;
    "C" "release" => safe fn release(handle: u64);
    "C" "mark" => safe fn mark(sp: u64) -> u64;
    "C" "reset" => safe fn reset(mark: u64, sp: u64);
    "C" "get" => safe fn local_of(handle: u64) -> Word;
});

impl Word {
    pub const NULL: Self = Self(0);

    #[inline]
    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    /// The same object, under a handle that outlasts this one's owner.
    #[inline]
    pub(crate) fn to_local(self) -> Self {
        local_of(self.0)
    }
}

/// A handle that lasts for as long as this value is needed: a local one if the current call
/// outlasts it, and else a global one.
#[derive(Debug)]
pub struct Kept {
    word: Word,
    is_global: bool,
}

impl Kept {
    #[inline]
    pub(crate) fn local(word: Word) -> Self {
        Self { word, is_global: false }
    }

    #[inline]
    pub(crate) fn global(word: Word) -> Self {
        Self { word: Word(new_global(word)), is_global: true }
    }

    /// Takes over a global handle.
    #[inline]
    pub(crate) fn adopt(word: Word) -> Self {
        Self { word, is_global: true }
    }

    #[inline]
    pub(crate) fn into_global(self) -> Self {
        if self.is_global { self } else { Self::global(self.word) }
    }

    #[inline]
    pub fn word(&self) -> Word {
        self.word
    }

    /// Gives up a global handle.
    pub(crate) fn leak(self) -> u64 {
        std::mem::ManuallyDrop::new(self).word.0
    }
}

impl Clone for Kept {
    fn clone(&self) -> Self {
        Self::global(self.word)
    }
}

impl Drop for Kept {
    #[inline]
    fn drop(&mut self) {
        if self.is_global {
            release(self.word.0);
        }
    }
}

/// A place in the call's table of local handles.
#[derive(Clone, Copy)]
pub(crate) struct Mark(u64);

impl Mark {
    #[inline]
    pub fn here() -> Self {
        Self(mark(stack_pointer()))
    }

    /// Ends the local handles that were made since.
    #[inline]
    pub fn reset(self) {
        reset(self.0, stack_pointer());
    }
}

/// Runs `work`, and then ends the raw pointers that hand-written imports gave during it.
///
/// Such a pointer otherwise lasts until the enclosing call from Java returns, so a long loop needs
/// a scope around its body. Generated bindings need none.
#[inline]
pub fn scope<T>(work: impl FnOnce() -> T) -> T {
    let _scope = cfg!(target_os = "jvm").then(Scope::open);
    work()
}

/// Ends the local handles that were made during its life.
pub(crate) struct Scope(Mark);

impl Scope {
    #[inline]
    pub fn open() -> Self {
        Self(Mark::here())
    }
}

impl Drop for Scope {
    #[inline]
    fn drop(&mut self) {
        self.0.reset();
    }
}
