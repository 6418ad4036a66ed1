//! Texts from Java that Rust borrows with nothing to tell for how long.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use ironjar_schema::{Mark, Type};

use crate::export::{Arrival, Crossing, Departure, Within, glue, refuse};
use crate::export::{read_string, string_of};
use crate::handle::Word;

const MOST_BYTES: usize = 64 << 20;
/// About what the set and the allocator add to each text.
const OVERHEAD: usize = 64;

/// Each distinct text once, with the bytes that they take.
#[derive(Default)]
pub struct KeptTexts(Mutex<(BTreeSet<String>, usize)>);

impl KeptTexts {
    pub fn keep(&self, text: String) -> &str {
        let mut guard = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (texts, bytes) = &mut *guard;
        let kept: *const str = texts.get(&text).unwrap_or(&text).as_str();
        if !texts.contains(&text) {
            let needed = *bytes + text.len() + OVERHEAD;
            if needed > MOST_BYTES && !glue::is_inferred() {
                refuse(&format!(
                    "Rust keeps {} MB of distinct texts from Java as `&str`, which is the limit; \
                     use `String` in Rust",
                    MOST_BYTES >> 20
                ));
            }
            *bytes = needed;
            texts.insert(text);
        }
        // SAFETY: the set never changes or removes a string, and moving one does not move its text.
        unsafe { &*kept }
    }
}

/// Takes the place of `&'static str`. Each distinct text from Java is kept for good.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Interned(&'static str);

// SAFETY: the word is a `String`, and the text is never freed.
unsafe impl Crossing for Interned {
    const TYPE: &'static Type = &String::TYPE.marked(Mark::KeptForGood);

    type Holder = Self;

    fn hold(word: Word, _: &mut Arrival) -> Self {
        static KNOWN: KeptTexts = KeptTexts(Mutex::new((BTreeSet::new(), 0)));
        Self(KNOWN.keep(read_string(word)))
    }

    unsafe fn take(holder: &mut Self) -> Self {
        *holder
    }

    #[inline]
    fn lend(&self, _: &mut Departure) -> Word {
        string_of(self.0)
    }
}

impl fmt::Display for Interned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

// SAFETY: its reference is valid for ever.
unsafe impl Within<'_> for Interned {}
