//! Reading and filling Java's collections. Each is copied to an array first, so that nothing Java
//! does meanwhile can matter.

use super::boxing::{give_boxed, hold_boxed};
use super::view::View;
use super::{Arrival, Crossing, Departure};
use crate::handle::{Mark, Word};

/// How many elements' handles may gather before they are ended.
const BATCH: usize = 64;

runtime_class!("Sequences" {
    "C-unwind" "listElements" => safe fn list_elements(list: Word) -> Word;
    "C" "length" => safe fn length(array: Word) -> usize;
    "C" "get" => pub(super) safe fn element(array: Word, index: usize) -> Word;
    "C-unwind" "newList" => safe fn empty_list(capacity: usize) -> Word;
    "C-unwind" "append" => safe fn append(list: Word, element: Word);
    "C-unwind" "writeBackList" => pub(crate) safe fn write_back(new: Word, target: Word, old_len: usize);
});

/// Runs `hold` on each index, and ends the handles that no holder keeps.
#[inline(always)]
fn for_each_index(len: usize, arrival: &mut Arrival, mut hold: impl FnMut(usize, &mut Arrival)) {
    let mut index = 0;
    while index < len {
        let (mark, kept) = (Mark::here(), arrival.kept());
        loop {
            hold(index, arrival);
            index += 1;
            if index == len || index % BATCH == 0 {
                break;
            }
        }
        if arrival.kept() == kept {
            mark.reset();
        }
    }
}

/// Holds each run of `stride` elements of an `Object[]`. `hold` gets the run's first index.
#[inline(always)]
pub(super) fn hold_each<H>(
    array: Word,
    stride: usize,
    arrival: &mut Arrival,
    mut hold: impl FnMut(usize, &mut Arrival) -> H,
) -> Vec<H> {
    let len = length(array) / stride;
    let mut holders = Vec::<H>::with_capacity(len);
    // SAFETY: there is room for each, and they come in order.
    for_each_index(len, arrival, |index, arrival| unsafe {
        holders.as_mut_ptr().add(index).write(hold(index * stride, arrival));
        holders.set_len(index + 1);
    });
    holders
}

/// `T` is plain.
#[inline(always)]
pub(super) fn view_of_list<T: Crossing>(list: Word, arrival: &mut Arrival) -> View {
    let array = list_elements(list);
    let mut view = View::new::<T>(length(array));
    let values = view.take::<T>();
    for_each_index(values.len(), arrival, |index, arrival| {
        let mut holder = hold_boxed::<T>(element(array, index), arrival);
        // SAFETY: there is room, and a plain value has no object to wait for.
        unsafe { values.cast::<T>().add(index).write(T::take(&mut holder)) }
    });
    view
}

/// Runs `add` on each value, and ends the handles that it makes.
#[inline]
pub(crate) fn add_each<T>(values: impl Iterator<Item = T>, mut add: impl FnMut(T)) {
    let mark = Mark::here();
    for (index, value) in values.enumerate() {
        add(value);
        if index % BATCH == BATCH - 1 {
            mark.reset();
        }
    }
    mark.reset();
}

#[inline]
pub(crate) fn hold_list<T: Crossing>(list: Word, arrival: &mut Arrival) -> Vec<T::Holder> {
    let array = list_elements(list);
    hold_each(array, 1, arrival, |index, arrival| hold_boxed::<T>(element(array, index), arrival))
}

pub(crate) fn new_list<T: Crossing>(
    values: impl ExactSizeIterator<Item = T>,
    departure: &mut Departure,
) -> Word {
    list_of(values, |value| give_boxed(value, departure))
}

#[inline]
pub(crate) fn list_of<T>(
    values: impl ExactSizeIterator<Item = T>,
    mut write: impl FnMut(T) -> Word,
) -> Word {
    let list = empty_list(values.len());
    add_each(values, |value| append(list, write(value)));
    list
}
