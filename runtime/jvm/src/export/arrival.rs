//! The state of one conversion from Java: its depth, and the objects that it borrows.

use std::mem::ManuallyDrop;

use super::slot::{self, Header};
use super::{glue, refuse, while_dropping};
use crate::handle::{Kept, Word};
use crate::imports::stack_pointer;

/// How deep exported values may nest. It also stops cyclic ones.
const DEEPEST: u32 = 1000;

/// Marks a borrow that outlasts the call.
const LEASE: i32 = 4;

runtime_class!("Cell" {
    "C-unwind" "address" => safe fn address(cell: Word) -> usize;
    "C-unwind" "acquire" => safe fn acquire(cell: Word, mode: i32, sp: u64);
    "C" "release" => unsafe fn release(cell: Word, mode: i32, moved: bool, sp: u64) -> bool;
});

runtime_class!("Identities" {
    "C-unwind" "refuse" => safe fn refuse_sharing(is_shared: bool) -> !;
});

runtime_class!("Aliases" {
    "C-unwind" "create" => safe fn new_aliases() -> Word;
    "C-unwind" "add" => safe fn add_alias(aliases: Word, object: Word, is_mutable: bool);
});

/// The numbers are the runtime's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Shared = 0,
    Exclusive = 1,
    Move = 2,
}

/// What a call needs of an object that may be in an `Arc`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Demand {
    Nothing,
    /// That nothing else shares it.
    Alone,
    /// That it is in one.
    Counted,
}

/// It must outlive the holders that it made.
pub struct Arrival {
    depth: u32,
    /// How many local handles the holders rely on.
    kept: usize,
    /// Whether the holders outlast the call.
    is_lasting: bool,
    /// How many Java objects it has met that Rust may change in place.
    java_objects: usize,
    /// Null unless two arguments could be one Java object, with one of them `&mut`.
    aliases: Word,
    /// Most calls borrow one object, which then needs no allocation.
    only: ManuallyDrop<Option<Borrow>>,
    #[allow(clippy::box_collection, reason = "lets the optimiser keep the rest in locals")]
    many: ManuallyDrop<Option<Box<Vec<Borrow>>>>,
}

struct Borrow {
    cell: Kept,
    header: *mut Header,
    mode: i32,
    demand: Demand,
    is_acquired: bool,
}

impl Default for Arrival {
    #[inline]
    fn default() -> Self {
        Self::new(false, false)
    }
}

impl Arrival {
    #[inline]
    pub fn new(may_alias: bool, is_lasting: bool) -> Self {
        let aliases = if may_alias { new_aliases() } else { Word::NULL };
        let (only, many) = (ManuallyDrop::new(None), ManuallyDrop::new(None));
        Self { depth: 0, kept: 0, is_lasting, java_objects: 0, aliases, only, many }
    }

    /// Starts on the fields of an exported value.
    #[inline]
    pub fn descend(&mut self) {
        self.depth += 1;
        if self.depth > DEEPEST {
            refuse_depth();
        }
    }

    #[inline]
    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    /// Borrows the objects in the order of their addresses, so that two calls cannot deadlock.
    #[inline]
    pub fn acquire(&mut self) {
        if let Some(borrow) = &mut *self.only {
            borrow.acquire();
        }
        if let Some(borrows) = &mut *self.many {
            acquire_all(borrows);
        }
    }

    #[inline]
    pub(crate) fn keep(&mut self, word: Word) -> Kept {
        if self.is_lasting {
            return Kept::global(word);
        }
        self.kept += 1;
        Kept::local(word)
    }

    #[inline]
    pub(crate) fn kept(&self) -> usize {
        self.kept
    }

    #[inline]
    pub fn meet_java_object(&mut self) {
        self.java_objects += 1;
    }

    #[inline]
    pub(crate) fn java_objects(&self) -> usize {
        self.java_objects
    }

    #[inline]
    pub(crate) fn is_lasting(&self) -> bool {
        self.is_lasting
    }

    /// How many objects it has met.
    pub(crate) fn objects(&self) -> usize {
        usize::from(self.only.is_some()) + self.many.as_ref().map_or(0, |many| many.len())
    }

    /// Notes the Java object behind a reference to a copy.
    #[inline]
    pub(crate) fn copies(&mut self, object: Word, access: Access) {
        if !self.aliases.is_null() {
            add_alias(self.aliases, object, access == Access::Exclusive);
        }
    }

    /// Gives the object's header, which may be read once `acquire` has returned.
    #[inline]
    pub(crate) fn borrow(&mut self, cell: Word, access: Access) -> *mut Header {
        self.borrow_if(cell, access, Demand::Nothing)
    }

    /// As `borrow`, and `acquire` refuses an object that does not meet the demand.
    #[inline]
    pub(crate) fn borrow_if(&mut self, cell: Word, access: Access, demand: Demand) -> *mut Header {
        let header = std::ptr::with_exposed_provenance_mut(address(cell));
        let mode = access as i32 | if self.is_lasting { LEASE } else { 0 };
        let borrow = Borrow { cell: self.keep(cell), header, mode, demand, is_acquired: false };
        if self.only.is_none() && self.many.is_none() {
            *self.only = Some(borrow);
        } else {
            *self.many = Some(add(self.many.take(), self.only.take(), borrow));
        }
        header
    }
}

#[cold]
fn refuse_depth() -> ! {
    refuse(&format!("a value is cyclic, or nested more than {DEEPEST} deep"))
}

impl Drop for Arrival {
    /// Inlined, so that a call with one object keeps it in a local, and needs no frame.
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(many) = self.many.take() {
            drop_apart(many);
        }
        drop(self.only.take());
    }
}

#[inline(never)]
pub(super) fn drop_apart<T>(_: T) {}

#[allow(clippy::box_collection)]
fn add(many: Option<Box<Vec<Borrow>>>, only: Option<Borrow>, new: Borrow) -> Box<Vec<Borrow>> {
    let mut borrows = many.unwrap_or_default();
    borrows.extend(only);
    borrows.push(new);
    borrows
}

fn acquire_all(borrows: &mut [Borrow]) {
    borrows.sort_unstable_by_key(|borrow| borrow.header);
    borrows.iter_mut().for_each(Borrow::acquire);
}

impl Borrow {
    #[inline]
    fn acquire(&mut self) {
        acquire(self.cell.word(), self.mode, stack_pointer());
        self.is_acquired = true;
        if self.demand != Demand::Nothing && glue::has_counted() {
            // SAFETY: it has just been borrowed.
            unsafe { check(self.header, self.demand) }
        }
    }
}

#[inline(never)]
unsafe fn check(header: *mut Header, demand: Demand) {
    // SAFETY: the caller has borrowed the object.
    match (demand, unsafe { Header::is_alone(header) }) {
        (Demand::Alone, Some(false)) => refuse_sharing(true),
        (Demand::Counted, None) => refuse_sharing(false),
        _ => {}
    }
}

impl Drop for Borrow {
    #[inline]
    fn drop(&mut self) {
        let header = self.header;
        // SAFETY: an acquired object stays allocated, and the runtime lets one caller free it.
        unsafe {
            if self.is_acquired {
                let is_moved = self.mode & !LEASE == Access::Move as i32 && (*header).is_taken;
                if release(self.cell.word(), self.mode, is_moved, stack_pointer()) {
                    free(header);
                }
            }
        }
    }
}

#[cold]
unsafe fn free(header: *mut Header) {
    // SAFETY: the caller is the object's last user.
    while_dropping(|| unsafe { slot::free(header) });
}
