//! `mmap`. A file is truly mapped, but for a private copy that may be written, which is on the heap.

use libc::{EINVAL, ENOMEM, ENOSYS, PROT_READ, PROT_WRITE};

use super::process::PAGE;
use super::{borrowed, fail, items, system_calls};
use crate::alloc::{GlobalAlloc, Layout, System};
use crate::collections::BTreeMap;
use crate::io;
use crate::sync::Arc;
use crate::sync::nonpoison::Mutex;
use crate::sys::fd::FileDesc;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;

runtime_calls!("FileMapping" {
    "map" => fn map(descriptor: Int, offset: Long, length: Long, is_shared: Boolean) -> Int;
    "address" => fn address_of(mapping: Int) -> Long;
    "isWritable" => fn is_writable(mapping: Int) -> Boolean;
    "sync" => fn sync(mapping: Int) -> Void;
});

enum Region {
    Heap { start: usize, layout: Layout, is_anonymous: bool },
    File(FileDesc),
}

impl Drop for Region {
    fn drop(&mut self) {
        if let Self::Heap { start, layout, .. } = *self {
            // SAFETY: `on_heap` made it.
            unsafe { System.dealloc(start as *mut u8, layout) }
        }
    }
}

/// What is still mapped, by its start, with its end. A region goes with its last piece.
static PIECES: Mutex<BTreeMap<usize, (usize, Arc<Region>)>> = Mutex::new(BTreeMap::new());

fn end_of(start: usize, length: usize) -> io::Result<usize> {
    let end = length.checked_next_multiple_of(PAGE).and_then(|it| start.checked_add(it));
    end.filter(|_| start % PAGE == 0).map_or(fail(EINVAL), Ok)
}

fn region_of(start: usize, length: usize) -> io::Result<Arc<Region>> {
    let end = end_of(start, length)?;
    match PIECES.lock().range(..=start).next_back() {
        Some((_, (its_end, region))) if end <= *its_end => Ok(region.clone()),
        _ => fail(ENOMEM),
    }
}

/// Nothing can make an access fault, nor run code.
fn check_protection(protection: i32) -> io::Result<()> {
    if protection == 0 || protection & !(PROT_READ | PROT_WRITE) != 0 {
        fail(ENOSYS)
    } else {
        Ok(())
    }
}

unsafe fn on_heap(size: usize, is_anonymous: bool) -> io::Result<(usize, Region)> {
    let Ok(layout) = Layout::from_size_align(size, PAGE) else { return fail(ENOMEM) };
    match System.alloc_zeroed(layout) as usize {
        0 => fail(ENOMEM),
        start => Ok((start, Region::Heap { start, layout, is_anonymous })),
    }
}

system_calls! {
    fn mmap(
        _hint: usize,
        length: usize,
        protection: i32,
        flags: i32,
        descriptor: i32,
        offset: u64,
    ) -> isize {
        check_protection(protection)?;
        let (size, is_shared, writes) =
            (end_of(0, length)?, flags & libc::MAP_SHARED != 0, protection & PROT_WRITE != 0);
        let (start, region) = match () {
            _ if length == 0 || offset % PAGE as u64 != 0 => return fail(EINVAL),
            _ if flags & (libc::MAP_FIXED | libc::MAP_FIXED_NOREPLACE) != 0 => return fail(ENOSYS),
            _ if flags & libc::MAP_ANONYMOUS != 0 => on_heap(size, true)?,
            _ if writes && !is_shared => {
                let (start, region) = on_heap(size, false)?;
                borrowed(descriptor)?.read_at(items(start as *mut u8, size), offset)?;
                (start, region)
            }
            _ => {
                let mapping =
                    FileDesc::new(map(descriptor, offset as i64, size as i64, is_shared)?);
                if writes && !is_writable(mapping.number())? {
                    return fail(libc::EACCES);
                }
                (address_of(mapping.number())? as usize, Region::File(mapping))
            }
        };
        PIECES.lock().insert(start, (start + size, Arc::new(region)));
        Ok(start as isize)
    }

    fn munmap(start: usize, length: usize) {
        let (end, mut removed) = (end_of(start, length)?, Vec::new());
        if length == 0 {
            return fail(EINVAL);
        }
        let mut pieces = PIECES.lock();
        while let Some((&from, (to, region))) =
            pieces.range(..end).next_back().filter(|it| it.1.0 > start)
        {
            let (to, region) = (*to, region.clone());
            pieces.remove(&from);
            let rests = [(from, start), (end, to)].into_iter().filter(|(from, to)| from < to);
            pieces.extend(rests.map(|(from, to)| (from, (to, region.clone()))));
            removed.push(region);
        }
        // Unmapping takes long, and so follows the unlocking.
        drop(pieces);
        Ok(())
    }

    fn mprotect(start: usize, length: usize, protection: i32) {
        check_protection(protection)?;
        match &*region_of(start, length)? {
            Region::File(it) if protection & PROT_WRITE != 0 && !is_writable(it.number())? => {
                fail(libc::EACCES)
            }
            _ => Ok(()),
        }
    }

    fn msync(start: usize, length: usize, flags: i32) {
        match &*region_of(start, length)? {
            Region::File(mapping) if flags & libc::MS_SYNC != 0 => sync(mapping.number()),
            _ => Ok(()),
        }
    }

    fn madvise(start: usize, length: usize, advice: i32) {
        match (advice, region_of(start, length).ok().as_deref()) {
            (libc::MADV_DONTNEED, Some(Region::Heap { is_anonymous: true, .. })) => {
                Ok(items(start as *mut u8, end_of(0, length)?).fill(0))
            }
            (libc::MADV_DONTNEED, Some(Region::File(_))) => Ok(()),
            // These change what the memory holds.
            (libc::MADV_DONTNEED | libc::MADV_REMOVE, _) => fail(ENOSYS),
            _ => Ok(()),
        }
    }

    fn posix_madvise(_: usize, _: usize, _: i32) {
        Ok(())
    }
}
