// Slices that are views of Java arrays, and numbers behind handles, as the `jvm` crate makes them.
// Natively they are plain Rust.

use crate::prelude::{Mix, black_box, catch};

pub trait Element: Mix + Copy {
    const REPR: i32;

    fn of(number: u64) -> Self;
}

macro_rules! elements {
    ($($ty:ty = $repr:literal),*) => {$(
        impl Element for $ty {
            const REPR: i32 = $repr as i32;

            fn of(number: u64) -> Self {
                (number as i16 >> (number >> 60)) as $ty
            }
        }
    )*};
}

elements!(u8 = 'B', i8 = 'B', u16 = 'S', i16 = 'S', u32 = 'I', i32 = 'I', u64 = 'J', i64 = 'J');
elements!(f32 = 'F', f64 = 'D');

fn numbers<T: Element>(len: usize, seed: u64) -> Vec<T> {
    (1..=len as u64).map(|it| T::of((it + seed).wrapping_mul(0x9E37_79B9_7F4A_7C15))).collect()
}

/// Runs `work` on slices of several lengths. What it stores before a panic counts too.
pub fn on_slices<A: Element, B: Element>(work: impl Fn(&mut [A], &[B], usize) -> u64 + Copy) {
    for (first, second, number) in [(0, 0, 0), (1, 2, 1), (9, 9, 9), (20, 13, 5), (16, 40, 17)] {
        let (mut target, source) = (numbers::<A>(first, 1), numbers::<B>(second, 2));
        catch(|| machine::view(&mut target, &source, black_box(number), work).mix());
        target.mix();
    }
}

/// Passes handles around a loop, in scopes. Each bit of `choices` decides one step.
#[inline(never)]
pub fn juggle<const CHOICES: u64>(rounds: u64) {
    use machine::{boxed, mark, reset, unboxed};
    let start = mark();
    let (mut kept, mut other) = (0, boxed(CHOICES));
    for round in 0..rounds {
        match (CHOICES >> (2 * round)) & 3 {
            0 => (kept, other) = (other, kept),
            1 => kept = boxed(round),
            2 if other != 0 => other = boxed(unboxed(other) ^ round),
            _ => other = if CHOICES & 1 == 0 { 0 } else { black_box(boxed(!round)) },
        }
        (if kept == 0 { 7 } else { unboxed(kept) }).mix();
    }
    reset(start);
    (mark() - start).mix();
}

#[cfg(not(target_os = "jvm"))]
mod machine {
    pub fn view<A, B>(
        a: &mut [A],
        b: &[B],
        n: usize,
        work: impl Fn(&mut [A], &[B], usize) -> u64,
    ) -> u64 {
        work(a, b, n)
    }

    pub fn boxed(number: u64) -> u64 {
        Box::into_raw(Box::new(number)) as u64
    }

    pub fn unboxed(handle: u64) -> u64 {
        unsafe { *(handle as *const u64) }
    }

    pub fn mark() -> u64 {
        0
    }

    pub fn reset(_: u64) {}
}

#[cfg(target_os = "jvm")]
mod machine {
    use super::{Element, black_box};

    unsafe extern "C" {
        #[link_name = "jvm:runtime:PrimitiveArrays.create"]
        fn create(repr: i32, from: *const u8, len: usize) -> u64;
        #[link_name = "jvm:runtime:PrimitiveArrays.copyToRust"]
        fn copy_to_rust(array: u64, repr: i32, to: *const u8, start: usize, len: usize);
        #[link_name = "jvm:runtime:ArrayViews.fill"]
        fn fill(array: u64, repr: i32, view: *mut u8);
        #[link_name = "jvm:runtime:ArrayViews.storeBack"]
        fn store_back(array: u64, repr: i32, view: *mut u8);
        #[link_name = "jvm:runtime:Boxes.box"]
        safe fn box_bits(bits: u64, repr: i32) -> u64;
        #[link_name = "jvm:runtime:Boxes.unbox"]
        safe fn unbox_bits(object: u64, repr: i32) -> u64;
        #[link_name = "jvm:runtime:Handles.mark"]
        safe fn mark_handles(sp: u64) -> u64;
        #[link_name = "jvm:runtime:Handles.reset"]
        safe fn reset_handles(mark: u64, sp: u64);
        safe fn __ironjar_stack_pointer() -> u64;
    }

    #[unsafe(no_mangle)]
    #[inline(never)]
    extern "C" fn __ironjar_allocateView(bytes: usize) -> *mut u8 {
        black_box(vec![0_u64; bytes / 8 + 1].leak().as_mut_ptr().cast())
    }

    #[unsafe(no_mangle)]
    #[inline(never)]
    extern "C" fn __ironjar_freeView(view: *mut u8) {
        black_box(view);
    }

    /// LLVM would otherwise make them private.
    #[used]
    static KEPT: (extern "C" fn(usize) -> *mut u8, extern "C" fn(*mut u8)) =
        (__ironjar_allocateView, __ironjar_freeView);

    /// The array's own elements are stored back at its end, and then those go to `origin`.
    struct View<T: Element>(u64, *mut u8, Option<*const [T]>);

    impl<T: Element> View<T> {
        #[inline(always)]
        unsafe fn of(slice: *const [T], is_mutable: bool) -> Self {
            unsafe {
                let array = create(T::REPR, slice.cast(), slice.len());
                let start = __ironjar_allocateView(slice.len() * size_of::<T>());
                fill(array, T::REPR, start);
                Self(array, start, is_mutable.then_some(slice))
            }
        }
    }

    impl<T: Element> Drop for View<T> {
        #[inline(always)]
        fn drop(&mut self) {
            if let Some(origin) = self.2 {
                unsafe {
                    store_back(self.0, T::REPR, self.1);
                    copy_to_rust(self.0, T::REPR, origin.cast(), 0, origin.len());
                }
            }
            __ironjar_freeView(self.1);
        }
    }

    #[inline(never)]
    pub fn view<A: Element, B: Element>(
        a: &mut [A],
        b: &[B],
        n: usize,
        work: impl Fn(&mut [A], &[B], usize) -> u64,
    ) -> u64 {
        unsafe {
            let (len, target, source) = (a.len(), View::of(&raw mut *a, true), View::of(b, false));
            let target = std::slice::from_raw_parts_mut(target.1.cast(), len);
            work(target, std::slice::from_raw_parts(source.1.cast(), b.len()), n)
        }
    }

    #[inline(always)]
    pub fn boxed(number: u64) -> u64 {
        box_bits(number, 'J' as i32)
    }

    #[inline(always)]
    pub fn unboxed(handle: u64) -> u64 {
        unbox_bits(handle, 'J' as i32)
    }

    #[inline(always)]
    pub fn mark() -> u64 {
        mark_handles(__ironjar_stack_pointer())
    }

    #[inline(always)]
    pub fn reset(mark: u64) {
        reset_handles(mark, __ironjar_stack_pointer())
    }
}
