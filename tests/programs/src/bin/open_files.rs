//! An open file stays the same file, and keeps its lock, whatever is done by name.
//@ again: LC_ALL=C
#![allow(deprecated)]

use std::fs::{self, File, FileTimes};
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, SystemTime};
use std::{env, thread};

use programs::{Scratch, show};

fn main() -> io::Result<()> {
    if env::args().len() > 1 {
        return try_locks();
    }
    let _scratch = Scratch::enter();
    after_renames()?;
    while_replaced()?;
    locks()?;
    streams()?;
    removal_among_links()
}

fn moment(seconds: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::new(seconds, 123_456_000)
}

fn after_renames() -> io::Result<()> {
    fs::create_dir("où")?;
    let mut file = File::options().append(true).create_new(true).open("où/first")?;
    let changes: [fn() -> io::Result<()>; 4] = [
        || fs::rename("où/first", "où/second"),
        || fs::rename("où", "là"),
        || Command::new("mv").args(["là/second", "third"]).status().map(drop),
        || fs::remove_file("third"),
    ];
    for (change, round) in changes.into_iter().zip(1..) {
        change()?;
        // A stranger takes the old name.
        _ = fs::write("où/first", "stranger");
        show!(file.set_times(FileTimes::new().set_modified(moment(round)).set_accessed(moment(9))));
        show!(file.metadata()?.modified(), file.metadata()?.accessed());
        file.write_all(b"more")?;
        show!(file.metadata()?.modified()? > moment(1_000_000), file.set_len(10 * round));
        let mut permissions = file.metadata()?.permissions();
        permissions.set_readonly(round % 2 == 1);
        show!(file.set_permissions(permissions), file.metadata()?.permissions().readonly());
        show!(file.metadata()?.len(), file.try_lock(), file.unlock());
    }
    let stranger = fs::metadata("là/first")?;
    show!(stranger.len(), stranger.permissions().readonly(), stranger.modified()? > moment(99));
    Ok(())
}

/// Each version has its own time, which must be the one that its reader is told.
fn while_replaced() -> io::Result<()> {
    let publish = |version: u64| {
        let name = format!("version {version}");
        fs::write(&name, version.to_string())?;
        File::open(&name)?.set_modified(moment(version))?;
        fs::hard_link(name, "next")?;
        fs::rename("next", "current")
    };
    publish(0)?;
    thread::scope(|scope| {
        let writer = scope.spawn(|| (1..500).try_for_each(publish));
        let mut mismatches = 0;
        while !writer.is_finished() {
            let file = File::open("current")?;
            let version = io::read_to_string(&file)?.parse().unwrap();
            mismatches += u32::from(file.metadata()?.modified()? != moment(version));
        }
        show!(mismatches, writer.join().unwrap());
        Ok(())
    })
}

/// The other process: for each name, it says which locks it could take.
fn try_locks() -> io::Result<()> {
    for name in io::stdin().lines() {
        let file = File::open(name?)?;
        let taken = (file.try_lock_shared().is_ok(), file.try_lock().is_ok());
        drop(file);
        println!("{taken:?}");
    }
    Ok(())
}

fn ask(rival: &mut Child, name: &str) -> io::Result<String> {
    writeln!(rival.stdin.as_mut().unwrap(), "{name}")?;
    BufReader::new(rival.stdout.as_mut().unwrap()).lines().next().unwrap()
}

fn locks() -> io::Result<()> {
    let mut rival = Command::new(env::current_exe()?);
    let mut rival = rival.arg("rival").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    fs::write("lock", "owner")?;
    fs::hard_link("lock", "alias")?;
    let (earlier, file) = (File::open("lock")?, File::open("lock")?);
    file.lock()?;
    drop(earlier);
    show!(ask(&mut rival, "lock"));
    show!(fs::read("lock"), fs::read("alias"), fs::copy("lock", "copy"), ask(&mut rival, "lock"));
    show!(fs::write("lock", "new"), fs::read_dir("lock").err(), ask(&mut rival, "lock"));
    show!(File::open("lock")?.try_lock(), file.lock(), ask(&mut rival, "lock"));
    show!(file.set_modified(moment(7)), file.metadata()?.modified(), ask(&mut rival, "lock"));
    show!(Command::new("cat").stdin(File::open("lock")?).output()?.stdout);
    let log = || File::options().append(true).open("lock");
    show!(Command::new("echo").stdout(log()?).status()?.code(), fs::read("lock"));
    drop(file.try_clone()?);
    show!(fs::rename("lock", "moved"), ask(&mut rival, "moved"));

    let count_open = || fs::read_dir("/dev/fd").map(Iterator::count);
    let before = count_open()?;
    (0..500).try_for_each(|_| fs::read("moved").map(drop))?;
    show!(count_open()? <= before, ask(&mut rival, "moved"));

    let second = File::open("moved")?;
    show!(file.lock_shared(), second.lock_shared(), ask(&mut rival, "moved"));
    drop(file);
    show!(ask(&mut rival, "moved"));
    drop(second);
    show!(ask(&mut rival, "moved"), count_open()? < before, rival.wait()?.code());
    Ok(())
}

fn streams() -> io::Result<()> {
    Command::new("mkfifo").arg("fifo").status()?;
    let writer = thread::spawn(|| fs::write("fifo", "through"));
    let mut fifo = File::open("fifo")?;
    show!(io::read_to_string(&fifo), writer.join().unwrap(), fifo.stream_position());
    show!(fifo.metadata()?.is_file(), fs::read_dir("fifo").err(), fifo.write(b"x"));
    let mut null = File::create("/dev/null")?;
    show!(null.write(b"abc"), null.stream_position(), null.is_terminal(), null.sync_all());
    show!(File::open("/dev/ptmx")?.is_terminal(), File::open("/dev/zero")?.read(&mut [1; 9]));

    let mut large = File::options().read(true).write(true).create_new(true).open("large")?;
    show!(large.write(&vec![1; 700_000]), large.rewind(), large.read(&mut vec![0; 900_000]));
    Ok(())
}

/// Another thread keeps swapping a folder of the tree for a link that leads out of it.
fn removal_among_links() -> io::Result<()> {
    let fill = |folder: &str| {
        fs::create_dir_all(folder)?;
        (0..20).try_for_each(|number| fs::write(format!("{folder}/{number}"), ""))
    };
    fill("outside")?;
    for _ in 0..100 {
        fill("tree/inner")?;
        fs::soft_link("../outside", "link")?;
        let is_done = AtomicBool::new(false);
        thread::scope(|scope| {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    for (away, back) in [("aside", "link"), ("link", "aside")] {
                        _ = fs::rename("tree/inner", away);
                        _ = fs::rename(back, "tree/inner");
                    }
                }
            });
            thread::sleep(Duration::from_micros(200));
            _ = fs::remove_dir_all("tree");
            is_done.store(true, Relaxed);
        });
        for name in ["tree", "link", "aside"] {
            _ = fs::remove_dir_all(name);
        }
    }
    show!(fs::read_dir("outside")?.count());

    fill(&["deep"; 300].join("/"))?;
    show!(fs::remove_dir_all("deep"), fs::exists("deep"), fs::remove_dir_all("deep"));
    Ok(())
}
