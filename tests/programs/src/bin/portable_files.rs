//! What holds on each system, so that it can also be compared with a native build for Windows.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{env, thread};

use programs::{Rng, Scratch, kind, show, slashes};

fn main() -> io::Result<()> {
    let scratch = Scratch::enter();
    contents()?;
    names(&scratch.0)?;
    while_open()?;
    locks()?;
    trees()?;
    errors()
}

fn listing(folder: &str) -> io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(slashes(entry?.path())));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn contents() -> io::Result<()> {
    let large = Rng::new(1).bytes(1_000_003);
    fs::write("large", &large)?;
    show!(
        fs::read("large")? == large,
        fs::copy("large", "copy").is_ok(),
        fs::read("copy")? == large
    );

    let append = || File::options().append(true).create(true).open("log");
    thread::scope(|scope| {
        let mut log = append().unwrap();
        scope.spawn(move || (0..200).for_each(|_| log.write_all(b"0123456789").unwrap()));
    });
    append()?.write_all(b"end")?;
    show!(fs::metadata("log")?.len());

    let mut file = File::options().read(true).write(true).create_new(true).open("seek")?;
    file.write_all(b"abcdef")?;
    show!(file.seek(SeekFrom::End(3))?, file.write(b"z")?, fs::read("seek")?);
    show!(file.set_len(2)?, file.read(&mut [0; 4])?, file.set_len(4)?, file.metadata()?.len());

    let moment = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    file.set_modified(moment)?;
    show!(fs::metadata("seek")?.modified()? == moment, file.metadata()?.modified()? == moment);
    Ok(())
}

fn names(root: &Path) -> io::Result<()> {
    fs::create_dir_all("dossier é/日本語")?;
    for name in ["a b", "naïve.txt", "日本語/100%"] {
        fs::write(Path::new("dossier é").join(name), name)?;
    }
    fs::hard_link("dossier é/a b", "dossier é/dur")?;
    show!(listing("dossier é")?, fs::read_to_string("dossier é/dur")?);
    let canonical = fs::canonicalize("dossier é/日本語/../a b")?;
    show!(canonical.strip_prefix(root).map(slashes), fs::read_to_string(&canonical)?);
    show!(kind(fs::read_to_string(r"dossier é\a b")));
    let verbatim = format!(r"\\?\{}", env::current_dir()?.join("large").display());
    show!(kind(fs::metadata(verbatim.replace('/', r"\")).map(|it| it.len())));

    env::set_current_dir("dossier é/日本語")?;
    show!(listing(".")?, fs::read_to_string("../a b")?);
    env::set_current_dir(root)
}

fn while_open() -> io::Result<()> {
    let mut file = File::options().read(true).write(true).create_new(true).open("before")?;
    file.write_all(b"one")?;
    show!(kind(fs::rename("before", "after")), file.write(b" two")?, file.metadata()?.len());
    show!(fs::read_to_string("after")?, fs::exists("before")?);
    show!(kind(fs::remove_file("after")), file.rewind()?, io::read_to_string(&file)?);
    drop(file);
    show!(fs::exists("after")?);

    fs::write("old", "old")?;
    fs::write("new", "new")?;
    show!(kind(fs::rename("new", "old")), fs::read_to_string("old")?);
    Ok(())
}

fn locks() -> io::Result<()> {
    let open = || File::options().read(true).write(true).create(true).truncate(false).open("lock");
    let (first, second) = (open()?, open()?);
    show!(first.lock()?, second.try_lock().is_ok(), second.try_lock_shared().is_ok());
    drop(first);
    show!(second.try_lock_shared().is_ok(), open()?.try_lock_shared().is_ok());
    show!(open()?.try_lock().is_ok());
    Ok(())
}

fn trees() -> io::Result<()> {
    fs::create_dir_all("tree/a/b/c")?;
    for name in ["tree/x", "tree/a/x", "tree/a/b/c/x", "tree/a/kept"] {
        fs::write(name, name)?;
    }
    show!(kind(fs::remove_dir("tree")), kind(fs::rename("tree/a/b", "tree/b")));
    show!(kind(fs::remove_dir_all("tree")), fs::exists("tree")?);
    Ok(())
}

fn errors() -> io::Result<()> {
    fs::create_dir_all("full/inner")?;
    fs::write("plain", "x")?;
    for name in ["absent", "absent/x", "nul\0"] {
        show!(name, kind(fs::read(name)), kind(fs::metadata(name).map(drop)));
        show!(kind(fs::read_dir(name).map(drop)), kind(fs::canonicalize(name)));
        show!(kind(fs::remove_file(name)), kind(fs::remove_dir_all(name)));
    }
    show!(kind(fs::create_dir("full")), kind(fs::create_dir("absent/x")));
    show!(kind(File::create_new("plain").map(drop)), kind(File::create("absent/x").map(drop)));
    show!(kind(fs::rename("absent", "x")), fs::read_dir("plain").is_err());
    show!(fs::read("full").is_err(), fs::remove_file("full").is_err());
    show!(File::open("plain")?.write(b"x").is_err(), kind(env::set_current_dir("absent")));
    Ok(())
}
