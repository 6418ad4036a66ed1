//@ again: LC_ALL=C
//@ again: LANGUAGE=de
#![allow(deprecated, clippy::nonsensical_open_options)]

use std::fs::{self, File, FileTimes, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{env, thread};

use programs::{Rng, Scratch, show};

fn main() -> io::Result<()> {
    let scratch = Scratch::enter();
    contents()?;
    positions()?;
    names(&scratch.0)?;
    attributes()?;
    locks()?;
    errors()
}

fn listing(folder: &str) -> io::Result<Vec<String>> {
    let describe = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        let kind = entry.file_type()?;
        Ok(format!("{:?} {} {} {}", entry.path(), kind.is_file(), kind.is_dir(), kind.is_symlink()))
    };
    let mut names = fs::read_dir(folder)?.map(describe).collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn contents() -> io::Result<()> {
    let mut random = Rng::new(1);
    let large = random.bytes(1_000_003);
    fs::write("large", &large)?;
    show!(fs::read("large")? == large, fs::copy("large", "copy"), fs::read("copy")? == large);
    fs::write("lines", "un\r\ndeux\ntrès")?;
    show!(BufReader::new(File::open("lines")?).lines().collect::<Vec<_>>());
    show!(fs::read_to_string("large").map(drop), fs::read("/dev/null"));

    let append = || OpenOptions::new().append(true).create(true).open("log");
    thread::scope(|scope| {
        for _ in 0..4 {
            let mut log = append().unwrap();
            scope.spawn(move || (0..200).for_each(|_| log.write_all(b"0123456789").unwrap()));
        }
    });
    show!(fs::read("log")? == b"0123456789".repeat(800));

    let mut gone = File::options().read(true).write(true).create_new(true).open("gone")?;
    fs::remove_file("gone")?;
    gone.write_all(b"still here")?;
    gone.rewind()?;
    show!(gone.metadata()?.len(), io::read_to_string(&gone), gone.sync_all(), gone.sync_data());
    Ok(())
}

fn positions() -> io::Result<()> {
    let mut file = File::options().read(true).write(true).create_new(true).open("seek")?;
    file.write_all(b"abcdef")?;
    let mut twin = file.try_clone()?;
    show!(file.seek(SeekFrom::Current(-2)), twin.stream_position(), io::read_to_string(&twin));
    show!(file.seek(SeekFrom::End(3)), file.write(b"z"), fs::read("seek"));
    show!(file.seek(SeekFrom::Current(-99)), file.seek(SeekFrom::Start(u64::MAX)));
    show!(file.set_len(2), file.stream_position(), file.read(&mut [0; 4]));
    show!(file.set_len(5), fs::read("seek"), file.read(&mut []), file.write(&[]));
    show!(file.seek(SeekFrom::Start(5 << 30)), file.write(b"far"), file.metadata()?.len());
    file.set_len(3)?;

    let mut both = File::options().read(true).append(true).open("seek")?;
    show!(io::read_to_string(&both), both.rewind(), both.write(b"!"), both.stream_position());
    show!(both.set_len(6), fs::read("seek"));
    Ok(())
}

fn names(root: &Path) -> io::Result<()> {
    fs::create_dir_all("dossier é/日本語/🦀")?;
    for name in ["a b", "naïve.txt", "日本語/100%", "日本語/🦀/?#", "back\\slash", "new\nline"]
    {
        fs::write(Path::new("dossier é").join(name), name)?;
    }
    fs::soft_link("naïve.txt", "dossier é/lien")?;
    fs::soft_link("日本語", "dossier é/raccourci")?;
    fs::soft_link("nowhere", "dossier é/cassé")?;
    fs::hard_link("dossier é/a b", "dossier é/dur")?;
    show!(listing("dossier é"), listing("dossier é/raccourci/"), fs::read_link("dossier é/lien"));
    show!(fs::read_to_string("dossier é/lien"), fs::read_to_string("dossier é/dur"));
    show!(fs::exists("dossier é/cassé"), fs::symlink_metadata("dossier é/cassé")?.is_symlink());
    show!(fs::canonicalize("dossier é/raccourci/🦀/../100%")?.strip_prefix(root));
    show!(fs::rename("dossier é/a b", "dossier é/naïve.txt"), fs::read("dossier é/lien"));

    env::set_current_dir("dossier é/raccourci")?;
    show!(env::current_dir()?.strip_prefix(root), listing("."), fs::read("../dur"));
    show!(std::path::absolute("x/./y")?.strip_prefix(root));
    env::set_current_dir(root)?;
    show!(fs::remove_dir_all("dossier é/raccourci"), listing("dossier é/日本語"));
    show!(fs::remove_dir_all("dossier é"), fs::exists("dossier é"));
    Ok(())
}

fn attributes() -> io::Result<()> {
    let file = File::create("facts")?;
    let moment = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    file.set_times(FileTimes::new().set_modified(moment).set_accessed(moment))?;
    file.set_modified(moment + Duration::from_secs(5))?;
    let facts = fs::metadata("facts")?;
    show!(facts.modified()?.duration_since(moment), facts.accessed()?.duration_since(moment));
    show!(facts.len(), facts.is_file(), fs::metadata(".")?.is_dir());

    let mut permissions = facts.permissions();
    show!(permissions.readonly());
    permissions.set_readonly(true);
    fs::set_permissions("facts", permissions)?;
    fs::copy("facts", "facts too")?;
    show!(file.metadata()?.permissions().readonly());
    show!(fs::metadata("facts too")?.permissions().readonly());
    Ok(())
}

fn locks() -> io::Result<()> {
    let (first, second) = (File::create("lock")?, File::open("lock")?);
    show!(first.lock(), second.try_lock(), second.try_lock_shared(), first.unlock());
    show!(first.lock_shared(), second.try_lock_shared(), first.try_lock());
    drop(second);
    show!(first.try_lock());
    Ok(())
}

fn errors() -> io::Result<()> {
    fs::create_dir_all("full/inner")?;
    fs::create_dir("empty")?;
    fs::write("plain", "x")?;
    fs::soft_link("loop", "loop")?;
    let long = "n".repeat(300);
    for name in ["absent", "absent/x", "", "plain/x", "plain/", "full", "loop", "nul\0", &long] {
        println!("{:.20?}", name);
        let kind = |result: io::Result<()>| result.map_err(|it| (it.kind(), it.raw_os_error()));
        show!(kind(fs::read(name).map(drop)), kind(fs::metadata(name).map(drop)));
        show!(kind(fs::read_dir(name).map(drop)), kind(fs::canonicalize(name).map(drop)));
        show!(kind(fs::read_link(name).map(drop)), kind(fs::remove_dir(name)));
        show!(kind(fs::copy(name, "target").map(drop)), kind(fs::exists(name).map(drop)));
    }
    show!(fs::create_dir("full"), fs::create_dir("absent/x"), fs::create_dir_all("plain/x"));
    show!(File::create("full").err(), File::create_new("plain").err(), File::create("a/b").err());
    show!(fs::remove_file("full"), fs::remove_file("absent"), fs::remove_dir_all("plain"));
    show!(fs::rename("absent", "x"), fs::rename("plain", "full"), fs::rename("full", "plain"));
    show!(fs::rename("empty", "full"), fs::rename("full", "full/inner/x"));
    show!(fs::hard_link("plain", "plain"), fs::soft_link("x", "plain"));
    show!(env::set_current_dir("plain"), env::set_current_dir("absent"));
    show!(File::open("plain")?.write(b"x"), File::create("plain")?.read(&mut [0]));
    show!(File::open("plain")?.set_len(0), fs::write("/dev/full", "x"));
    show!(File::options().open("plain").map_err(|error| error.kind()).err());
    show!(File::options().read(true).truncate(true).open("plain").map_err(|it| it.kind()).err());
    Ok(())
}
