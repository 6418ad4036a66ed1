//! What code for Unix does with folders, which a JAR must also allow on Windows.

use std::fs::File;
use std::path::Path;
use std::{env, io};

use programs::show;

fn main() -> io::Result<()> {
    let folder = File::open(".")?;
    show!(folder.sync_all(), folder.metadata()?.is_dir());
    // SQLite builds its paths so.
    show!(Path::new(&format!("/{}", env::current_dir()?.display())).is_dir());
    Ok(())
}
