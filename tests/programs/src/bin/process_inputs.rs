//! Arguments, the environment, the standard streams and time.
//@ args: plain "two words" "" --flag=größe 🦀 * @file -Dnot.a.property=1
//@ env: GREETING=grüß dich=🦀
//@ env: EMPTY=
//@ again: LC_ALL=C
//@ stdin: first line
//@ stdin: 1 2 3 40
//@ stdin:
//@ stdin: 日本語 and the rest

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use programs::show;

fn environment() {
    show!(env::args().skip(1).collect::<Vec<_>>(), env::args_os().len(), env::args().next_back());
    show!(env::var("GREETING"), env::var("EMPTY"), env::var("NOT_SET_ANYWHERE"));
    // SAFETY: no other thread runs.
    unsafe {
        env::set_var("ADDED", "é");
        env::remove_var("EMPTY");
    }
    let mut known: Vec<_> = env::vars_os()
        .filter(|(name, _)| name == "ADDED" || name == "EMPTY" || name == "GREETING")
        .collect();
    known.sort();
    show!(known, thread::spawn(|| env::var("ADDED")).join().unwrap());
}

fn streams() -> io::Result<()> {
    let (mut line, mut start, mut rest) = (String::new(), [0; 3], Vec::new());
    show!(io::stdin().read_line(&mut line)?, line);
    let mut input = io::stdin().lock();
    show!(input.by_ref().lines().take(2).collect::<io::Result<Vec<_>>>()?);
    show!(
        input.read_exact(&mut start)?,
        start,
        input.read_to_end(&mut rest)?,
        input.read(&mut start)?
    );
    show!(
        input.read_exact(&mut start).map_err(|error| error.kind()),
        input.is_terminal(),
        io::stdout().is_terminal()
    );
    let mut output = io::stdout().lock();
    output.write_all(&rest)?;
    output.write_all(b"not text: \xff\x00\r\n")?;
    output.write_all("a long line ".repeat(20_000).as_bytes())?;
    writeln!(output)?;
    writeln!(io::stderr(), "this stays out of stdout")
}

fn time() {
    let (start, pause) = (Instant::now(), Duration::from_micros(20_500));
    thread::sleep(pause);
    show!(
        start.elapsed() >= pause,
        (start + pause) - start,
        start.checked_duration_since(Instant::now())
    );
    show!((0..1000).map(|_| Instant::now()).is_sorted(), start.checked_add(Duration::MAX));
    let years = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / (365 * 86_400);
    show!(
        (50..500).contains(&years),
        (SystemTime::UNIX_EPOCH - pause).duration_since(SystemTime::UNIX_EPOCH)
    );
}

fn main() -> io::Result<()> {
    environment();
    streams()?;
    time();
    let seeded_hash = || thread::spawn(|| RandomState::new().hash_one(1)).join().unwrap();
    show!([seeded_hash(), seeded_hash()].windows(2).all(|hashes| hashes[0] != hashes[1]));
    print!("flushed at exit, with no newline");
    Ok(())
}
