//! Folders: listing them, and changing their entries.

use libc::{AT_FDCWD, O_DIRECTORY};

use super::files::{Name, at, shorthands};
use super::{c_functions, fail, give_text, items, memory, system_calls, text};
use crate::ffi::OsString;
use crate::os::fd::IntoRawFd;
use crate::path::{Path, PathBuf};
use crate::sys::AsInner;
use crate::sys::fd::FileDesc;
use crate::sys::fs::jvm as fs;
use crate::sys::pal::descriptor::close_or_fail;
use crate::sys::pal::os::{name_of, path_of};
use crate::{io, mem, ptr};

/// C's `DIR`.
pub struct Listing {
    descriptor: i32,
    /// Read at the first entry.
    names: Option<(PathBuf, Vec<OsString>)>,
    next: usize,
    entry: libc::dirent,
}

impl Listing {
    unsafe fn of(descriptor: i32) -> *mut Self {
        Box::into_raw(Box::new(Self { descriptor, names: None, next: 0, entry: mem::zeroed() }))
    }

    fn read(descriptor: i32) -> io::Result<(PathBuf, Vec<OsString>)> {
        let (folder, mut names) =
            (path_of(fs::current_name(descriptor)?), vec![".".into(), "..".into()]);
        for entry in fs::readdir(&folder)? {
            names.push(entry?.file_name());
        }
        Ok((folder, names))
    }
}

system_calls! {
    fn opendir(name: Name) -> *mut Listing {
        let folder =
            FileDesc::new(fs::open_descriptor(text(name).as_encoded_bytes(), O_DIRECTORY, 0)?);
        Ok(Listing::of(folder.into_raw_fd()))
    }

    fn fdopendir(descriptor: i32) -> *mut Listing {
        let is_folder = super::borrowed(descriptor)?.file_attr()?.file_type().is_dir();
        if is_folder { Ok(Listing::of(descriptor)) } else { fail(libc::ENOTDIR) }
    }

    fn readdir(listing: &mut Listing) -> *mut libc::dirent {
        let (folder, names) = match &mut listing.names {
            Some(known) => known,
            none => none.insert(Listing::read(listing.descriptor)?),
        };
        while let Some(name) = names.get(listing.next) {
            listing.next += 1;
            let facts = match fs::lstat(&Path::join(folder, name)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                facts => {
                    facts.map_or((u64::MAX, 0), |it| (it.as_inner().st_ino, it.as_inner().st_mode))
                }
            };
            let entry = &mut listing.entry;
            (entry.d_ino, entry.d_type, entry.d_off) =
                (facts.0, (facts.1 >> 12) as u8, listing.next as i64);
            entry.d_reclen = size_of::<libc::dirent>() as u16;
            give_text(name.as_encoded_bytes(), &mut entry.d_name, libc::EOVERFLOW)?;
            return Ok(ptr::from_mut(entry));
        }
        Ok(ptr::null_mut())
    }

    fn closedir(listing: Box<Listing>) {
        close_or_fail(listing.descriptor)
    }

    fn mkdirat(folder: i32, name: Name, mode: i32) {
        fs::create_folder(name_of(&at(folder, name)?)?, mode)
    }

    fn unlinkat(folder: i32, name: Name, flags: i32) {
        let remove = if flags & libc::AT_REMOVEDIR != 0 { fs::rmdir } else { fs::unlink };
        remove(&at(folder, name)?)
    }

    fn renameat(folder: i32, name: Name, new_folder: i32, new_name: Name) {
        fs::rename(&at(folder, name)?, &at(new_folder, new_name)?)
    }

    fn linkat(folder: i32, name: Name, new_folder: i32, new_name: Name, flags: i32) {
        let original = at(folder, name)?;
        let original = if flags & libc::AT_SYMLINK_FOLLOW != 0 {
            fs::canonicalize(&original)?
        } else {
            original
        };
        fs::link(&original, &at(new_folder, new_name)?)
    }

    fn symlinkat(target: Name, folder: i32, name: Name) {
        fs::symlink(text(target).as_ref(), &at(folder, name)?)
    }

    fn readlinkat(folder: i32, name: Name, buffer: *mut u8, room: usize) -> isize {
        let target = fs::readlink(&at(folder, name)?)?;
        Ok(io::Write::write(&mut items(buffer, room), name_of(&target)?)? as isize)
    }

    fn realpath(name: Name, buffer: *mut u8) -> *mut u8 {
        let path = fs::canonicalize(text(name).as_ref())?;
        if buffer.is_null() {
            return memory::copy_of(name_of(&path)?, 0);
        }
        give_text(name_of(&path)?, items(buffer, libc::PATH_MAX as usize), libc::ENAMETOOLONG)
            .map(|()| buffer)
    }
}

shorthands! {
    mkdir(name: Name, mode: i32) = mkdirat(AT_FDCWD, name, mode);
    unlink(name: Name) = unlinkat(AT_FDCWD, name, 0);
    rmdir(name: Name) = unlinkat(AT_FDCWD, name, libc::AT_REMOVEDIR);
    rename(name: Name, new_name: Name) = renameat(AT_FDCWD, name, AT_FDCWD, new_name);
    link(name: Name, new_name: Name) = linkat(AT_FDCWD, name, AT_FDCWD, new_name, 0);
    symlink(target: Name, name: Name) = symlinkat(target, AT_FDCWD, name);
    dirfd(listing: &Listing) = listing.descriptor;
}

c_functions! {
    fn readlink(name: Name, buffer: *mut u8, room: usize) -> isize {
        readlinkat(AT_FDCWD, name, buffer, room)
    }

    fn rewinddir(listing: &mut Listing) {
        (listing.names, listing.next) = (None, 0);
    }

    fn telldir(listing: &Listing) -> usize {
        listing.next
    }

    fn seekdir(listing: &mut Listing, place: usize) {
        listing.next = place;
    }
}
