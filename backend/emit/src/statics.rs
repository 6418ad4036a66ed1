//! Lays out statics and thread-locals, and writes `data.bin`. docs/internals/memory.md has the format.

use ironjar_links::runtime::GUARD;
use ironjar_symbols::{Static, SymbolId};
use rustc_hash::FxHashMap;

use crate::Error;
use crate::method::Address;

/// Keeps every offset, and the runtime's array of the initial bytes, within an `int`.
const LARGEST_IMAGE: u64 = i32::MAX as u64 - 64;

/// Thread-locals come first, so that their offsets in the image are those in a thread's block.
/// Statics that are all zero come last, and take no room in the file.
pub(super) fn lay_out(
    statics: &[Static],
    is_checked: bool,
    addresses: &mut FxHashMap<SymbolId, Address>,
) -> Result<Vec<u8>, Error> {
    let mut order: Vec<&Static> = statics.iter().collect();
    order.sort_by_cached_key(|item| {
        (!item.is_thread_local, item.is_zero(), u64::MAX - item.alignment)
    });
    let mut known = FxHashMap::default();
    let mut placed = Vec::new();
    let (mut size, mut thread_local_size) = (0_u64, 0);
    for item in order {
        let mut place = || {
            let offset = match is_checked {
                true => (size + GUARD).next_multiple_of(item.alignment.max(8)),
                false => size.next_multiple_of(item.alignment),
            };
            size = offset.saturating_add(item.size).min(LARGEST_IMAGE + 1);
            placed.push((offset, item));
            offset
        };
        // Stricter alignments were placed first, so an equal constant's place always suits.
        let is_shared = item.is_mergeable && !item.is_thread_local;
        let offset = if is_shared {
            *known.entry((item.size, &item.bytes, &item.pointers)).or_insert_with(place)
        } else {
            place()
        };
        if item.is_thread_local {
            thread_local_size = size;
        }
        let address = if item.is_thread_local { Address::Number } else { Address::Static };
        addresses.insert(item.symbol, address(offset as i64));
        addresses.extend(item.labels.iter().map(|&(id, at)| (id, address((offset + at) as i64))));
    }
    size += if is_checked { 2 * GUARD } else { 0 };
    if size > LARGEST_IMAGE {
        return Err(Error::TooManyStatics);
    }

    let (image, relocations) = initial_bytes(&placed, addresses);
    let alignment = |only_thread_locals: bool| {
        let included = statics.iter().filter(|item| item.is_thread_local || !only_thread_locals);
        included.map(|item| item.alignment).fold(16, u64::max)
    };
    let number = |number: u64| (number as u32).to_be_bytes();
    let header =
        [size, alignment(false), 0, thread_local_size, alignment(true), image.len() as u64];
    let mut data: Vec<u8> = header.into_iter().flat_map(number).collect();
    data.extend(image);
    data.extend([relocations.len() as u64].into_iter().chain(relocations).flat_map(number));
    if is_checked {
        data.push(1);
        let extents = placed.iter().flat_map(|(offset, item)| [*offset, item.size]);
        data.extend([placed.len() as u64].into_iter().chain(extents).flat_map(number));
    }
    Ok(data)
}

/// Also gives the offsets of the words that point into the image.
fn initial_bytes(
    placed: &[(u64, &Static)],
    addresses: &FxHashMap<SymbolId, Address>,
) -> (Vec<u8>, Vec<u64>) {
    let (mut image, mut relocations) = (Vec::new(), Vec::new());
    for &(start, item) in placed.iter().filter(|(_, item)| !item.is_zero()) {
        image.resize(start as usize, 0);
        image.extend(&item.bytes);
        for &(offset, symbol, addend) in &item.pointers {
            let position = (start + offset) as usize;
            let address = addresses[&symbol];
            let (Address::Static(number) | Address::Number(number)) = address;
            image.resize(image.len().max(position + 8), 0);
            image[position..position + 8]
                .copy_from_slice(&number.wrapping_add(addend).to_le_bytes());
            relocations.extend(matches!(address, Address::Static(_)).then_some(start + offset));
        }
    }
    (image, relocations)
}
