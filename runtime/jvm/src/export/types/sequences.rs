//! Vectors, slices, arrays and deques. Their element type chooses a primitive array or a `List`.

use std::collections::VecDeque;

use ironjar_schema::{Kind, Type};

use crate::export::crossing::{is_plain, receive_unchecked};
use crate::export::view::{self, View};
use crate::export::{Access, Arrival, Crossing, Departure, Owner, Referent, Within, lists, refuse};
use crate::handle::Word;

/// # Safety
/// As for [`Crossing::put_back`].
#[inline]
unsafe fn put_back_all<T: Crossing>(
    values: impl IntoIterator<Item = T>,
    holders: &mut [T::Holder],
) {
    if matches!(T::SEQUENCE.kind, Kind::Array) {
        return;
    }
    for (value, holder) in values.into_iter().zip(holders) {
        // SAFETY: each value was taken from the holder at its position.
        unsafe { value.put_back(holder) }
    }
}

#[cold]
fn refuse_length(found: usize, wanted: usize) -> ! {
    refuse(&format!("an array or list has {found} elements, where Rust needs {wanted}"))
}

// SAFETY: the elements cross by their own implementation.
unsafe impl<T: Crossing> Crossing for Vec<T> {
    const TYPE: &'static Type = T::SEQUENCE;
    const CAN_GROW: bool = true;

    /// With their number, as taking may use them up.
    type Holder = (Vec<T::Holder>, usize);

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        let holders = T::hold_all(word, arrival);
        let len = holders.len();
        (holders, len)
    }

    #[inline]
    unsafe fn take((holders, _): &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        unsafe { T::take_all(holders) }
    }

    #[inline]
    unsafe fn put_back(self, (holders, _): &mut Self::Holder) {
        // SAFETY: the caller's promise.
        unsafe { put_back_all(self, holders) }
    }

    #[inline]
    fn lend(&self, departure: &mut Departure) -> Word {
        T::lend_all(self, departure)
    }

    #[inline]
    fn give(self, departure: &mut Departure) -> Word {
        T::give_all(self, departure)
    }

    #[inline]
    fn write_back(self, target: Word, &(_, len): &Self::Holder) {
        T::write_back_all(self, target, len);
    }
}

impl<T: Crossing> Referent for [T] {
    type Owner = Vec<T>;
}

impl<T: Crossing> Owner<[T]> for Vec<T> {
    const IS_VIEW: bool = true;
    const VIEW_ACCESS: Option<Access> = match T::SEQUENCE.kind {
        Kind::Array if T::IS_ANY_BITS => Some(Access::Exclusive),
        Kind::List if is_plain::<T>() && align_of::<T>() <= view::ALIGNMENT => Some(Access::Shared),
        _ => None,
    };

    #[inline(always)]
    fn hold_view(word: Word, arrival: &mut Arrival, access: Access) -> View {
        if !T::IS_ANY_BITS {
            return lists::view_of_list::<T>(word, arrival);
        }
        View::of_array::<T>(word, (access == Access::Exclusive).then(|| arrival.keep(word)))
    }

    #[inline(always)]
    fn target_in(view: &mut View) -> *mut [T] {
        view.take()
    }

    #[inline]
    unsafe fn target(this: *mut Self) -> *mut [T] {
        // SAFETY: the caller's promise.
        unsafe { (*this).as_mut_slice() }
    }

    fn into_box(self) -> Box<[T]> {
        self.into()
    }

    fn from_box(target: Box<[T]>) -> Self {
        target.into()
    }

    #[inline]
    fn lend_target(target: &[T], departure: &mut Departure) -> Word {
        T::lend_all(target, departure)
    }

    unsafe fn lend_target_mut(target: *mut [T], departure: &mut Departure) -> Word {
        // SAFETY: the caller's promise.
        unsafe {
            let word = T::lend_all(&*target, departure);
            departure.read_back_later(word, move |word| {
                let mut changed: Self = receive_unchecked(word);
                if changed.len() != target.len() {
                    refuse_length(changed.len(), target.len());
                }
                (*target).swap_with_slice(&mut changed);
            });
            word
        }
    }
}

// SAFETY: as for `Vec`.
unsafe impl<T: Crossing, const N: usize> Crossing for [T; N] {
    const TYPE: &'static Type = T::SEQUENCE;

    type Holder = Vec<T::Holder>;

    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        let holders = T::hold_all(word, arrival);
        if holders.len() != N {
            refuse_length(holders.len(), N);
        }
        holders
    }

    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        std::array::from_fn(|index| unsafe { T::take(&mut holder[index]) })
    }

    unsafe fn put_back(self, holder: &mut Self::Holder) {
        // SAFETY: the caller's promise.
        unsafe { put_back_all(self, holder) }
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        T::lend_all(self, departure)
    }

    fn give(self, departure: &mut Departure) -> Word {
        T::give_all(self.into(), departure)
    }

    fn write_back(self, target: Word, _: &Self::Holder) {
        T::write_back_all(self.into(), target, N);
    }
}

// SAFETY: it is always a `List`, whose elements cross by their own implementation.
unsafe impl<T: Crossing> Crossing for VecDeque<T> {
    const TYPE: &'static Type = &Type::of(Kind::List, &[T::TYPE]);

    type Holder = Vec<T::Holder>;

    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        lists::hold_list::<T>(word, arrival)
    }

    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        holder.iter_mut().map(|holder| unsafe { T::take(holder) }).collect()
    }

    unsafe fn put_back(self, holder: &mut Self::Holder) {
        // SAFETY: the caller's promise.
        unsafe { put_back_all(self, holder) }
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        lists::new_list(self.iter(), departure)
    }

    fn give(self, departure: &mut Departure) -> Word {
        lists::new_list(self.into_iter(), departure)
    }

    fn write_back(self, target: Word, holder: &Self::Holder) {
        lists::write_back(self.give(&mut Departure::default()), target, holder.len());
    }
}

// SAFETY: its only references are its elements'.
unsafe impl<'a, T: Within<'a>> Within<'a> for Vec<T> {}

// SAFETY: likewise.
unsafe impl<'a, T: Within<'a>, const N: usize> Within<'a> for [T; N] {}

// SAFETY: likewise.
unsafe impl<'a, T: Within<'a>> Within<'a> for VecDeque<T> {}
