/// The entries of a parallel walk, on portable `std::fs`.
impl DirEntryRaw {
    fn from_entry_os(depth: usize, entry: &fs::DirEntry, ty: fs::FileType) -> Result<Self, Error> {
        Ok(Self { path: entry.path(), ty, follow_link: false, depth })
    }

    fn from_path(depth: usize, path: PathBuf, follow_link: bool) -> Result<Self, Error> {
        let metadata = fs::metadata(&path).map_err(|error| Error::Io(error).with_path(&path))?;
        Ok(Self { path, ty: metadata.file_type(), follow_link, depth })
    }
}
