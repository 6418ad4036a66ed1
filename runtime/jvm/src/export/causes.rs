//! An error's chain of `source`s, as the causes of its exception.

use std::error::Error as StdError;
use std::fmt::Display;
use std::{io, iter};

use super::string_of;
use crate::Error;
use crate::handle::Word;

/// A chain may be endless.
const MOST_CAUSES: usize = 100;

java_class!("org/rustlang/runtime/RustException" {
    "new" "(Ljava/lang/String;)V" => fn new_rust_exception(message: Word) -> Word;
});

java_class!("java/io/IOException" {
    "new" "(Ljava/lang/String;)V" => fn new_io_exception(message: Word) -> Word;
});

java_class!("java/lang/Throwable" {
    "virtual" "initCause:(Ljava/lang/Throwable;)Ljava/lang/Throwable;" =>
        fn init_cause(throwable: Word, cause: Word) -> Word;
});

pub type Source<'a> = Option<&'a (dyn StdError + 'static)>;

/// What gives the source of an `E`, if it is an error of std's kind.
pub type SourceOf<E> = Option<fn(&E) -> Source<'_>>;

pub(super) fn rust_exception(error: &dyn Display) -> Word {
    exception_with(&error.to_string())
}

pub(super) fn exception_with(message: &str) -> Word {
    new_rust_exception(string_of(message))
}

/// The throwable for `source`, with the causes below it.
#[inline]
pub(super) fn cause_for(source: Source<'_>) -> Word {
    source.map_or(Word::NULL, chain)
}

/// `cause` may be null.
#[inline]
pub(super) fn caused_by(throwable: Word, cause: Word) -> Word {
    if cause.is_null() { throwable } else { init_cause(throwable, cause) }
}

fn chain(first: &(dyn StdError + 'static)) -> Word {
    let (mut head, mut last) = (Word::NULL, Word::NULL);
    for error in iter::successors(Some(first), |&error| error.source()).take(MOST_CAUSES) {
        let own = throwable_in(error);
        let next = own.unwrap_or_else(|| match error.is::<io::Error>() {
            true => new_io_exception(string_of(&error.to_string())),
            false => rust_exception(&error),
        });
        if last.is_null() {
            head = next;
        } else {
            init_cause(last, next);
        }
        if own.is_some() {
            break;
        }
        last = next;
    }
    head
}

/// The Java throwable that an error only wraps.
pub(super) fn throwable_in(error: &(dyn StdError + 'static)) -> Option<Word> {
    let wrapped = error.downcast_ref::<io::Error>().and_then(|it| it.get_ref()?.downcast_ref());
    wrapped.or(error.downcast_ref::<Error>()).map(|throwable| throwable.word().to_local())
}

/// The throwable that the error wraps, or else a `RustException` with its causes.
pub(super) fn exception_for(error: &(dyn StdError + 'static)) -> Word {
    throwable_in(error)
        .unwrap_or_else(|| caused_by(rust_exception(&error), cause_for(error.source())))
}
