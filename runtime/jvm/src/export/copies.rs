//! The copies behind a call's `&` arguments, which the runtime frees if the call is abandoned.
//! The function cannot have moved or changed them, as it may have its other arguments.

use std::hint::black_box;

use ironjar_schema::{Kind, Type};

use super::view;
use crate::imports::{stack_pointer, watch_word};

/// One argument's holder.
#[derive(Clone, Copy)]
pub struct Copied(Option<(*mut (), DropFn)>);

type DropFn = unsafe fn(*mut ());

impl Copied {
    #[inline(always)]
    pub fn of<H>(holder: *mut H, is_copy: bool) -> Self {
        // SAFETY: `drop_copies` passes the holder, once.
        let drop: DropFn = |holder| unsafe { holder.cast::<H>().drop_in_place() };
        Self((is_copy && std::mem::needs_drop::<H>()).then_some((holder.cast(), drop)))
    }
}

pub const fn is_copy(ty: &Type) -> bool {
    match ty.kind {
        Kind::Option => is_copy(ty.args[0]),
        Kind::Shared => {
            !matches!(ty.args[0].kind, Kind::Object | Kind::Trait | Kind::Closure | Kind::JavaClass)
                && !is_written_back(ty)
        }
        _ => false,
    }
}

const fn is_written_back(ty: &Type) -> bool {
    let (mut args, mut is_found) = (ty.args, matches!(ty.kind, Kind::Mutable));
    while let [first, rest @ ..] = args {
        is_found |= is_written_back(first);
        args = rest;
    }
    is_found
}

/// The runtime reads the first field, so that what drops the copies runs below their frame.
#[repr(C)]
pub struct Watch {
    stack_pointer: u64,
    copies: *const [Copied],
}

/// While it lives, the stack knows the watch.
pub struct Watching(Option<*mut *const Watch>);

impl Watch {
    #[inline(always)]
    pub fn new(copies: &[Copied]) -> Self {
        Self { stack_pointer: stack_pointer(), copies }
    }

    /// # Safety
    /// The watch, its copies and their holders outlive the result, and do not change meanwhile.
    #[inline(always)]
    pub unsafe fn start(&self, has_any: bool) -> Watching {
        // SAFETY: every stack has that word, and only its one shim uses it.
        Watching(has_any.then(|| unsafe {
            let word = watch_word().cast::<*const Watch>();
            word.write(self);
            // The optimiser must take all of it for read.
            black_box(());
            word
        }))
    }
}

impl Drop for Watching {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(word) = self.0 {
            // SAFETY: as in `start`.
            unsafe { word.write(std::ptr::null()) }
        }
    }
}

/// # Safety
/// The stack's call was abandoned, and nothing can use its arguments any more. `watch` may be null.
#[cfg_attr(target_os = "jvm", unsafe(export_name = "__ironjar_dropCopies"))]
#[cfg_attr(not(target_os = "jvm"), allow(dead_code))]
unsafe extern "C-unwind" fn drop_copies(watch: *const Watch) {
    // SAFETY: the caller's promise.
    unsafe {
        let copies = watch.as_ref().map_or(&[][..], |watch| &*watch.copies);
        copies.iter().filter_map(|it| it.0).for_each(|(holder, drop)| drop(holder));
        view::free_all();
    }
}
