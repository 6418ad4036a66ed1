//@ env: TZ=Europe/Paris

use std::collections::HashSet;
use std::io::{self, Seek, Write};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use chrono::TimeZone;
use programs::show;

fn main() -> io::Result<()> {
    randomness();
    zones();
    named_zones();
    processors_and_traces();
    same_files()?;
    temporary_files()?;
    locks_and_channels();
    tokio::runtime::Builder::new_multi_thread().enable_all().build()?.block_on(tasks())
}

fn randomness() {
    let distinct = |draw: fn() -> u128| (0..50).map(|_| draw()).collect::<HashSet<_>>().len();
    show!(distinct(rand::random), distinct(|| uuid::Uuid::new_v4().as_u128()));
    show!(distinct(|| getrandom::u64().unwrap().into()));
    show!(distinct(|| {
        let mut bytes = [0; 16];
        old_getrandom::getrandom(&mut bytes).unwrap();
        u128::from_le_bytes(bytes)
    }));
}

fn zones() {
    for seconds in [1_700_000_000, 1_720_000_000] {
        let moment = time::OffsetDateTime::from_unix_timestamp(seconds).unwrap();
        show!(chrono::Local.timestamp_opt(seconds, 0), time::UtcOffset::local_offset_at(moment));
    }
    for (month, day) in [(1, 1), (3, 31), (10, 27)] {
        let local = chrono::Local.with_ymd_and_hms(2024, month, day, 2, 30, 0);
        let mut offsets = [local.earliest(), local.latest()].map(|it| it.map(|it| it.timestamp()));
        offsets.sort();
        show!(offsets);
    }
    show!((chrono::Utc::now().timestamp() - time::OffsetDateTime::now_utc().unix_timestamp()) > -9);
}

fn named_zones() {
    use jiff::tz::{self, TimeZone};
    show!(jiff::Timestamp::from_second(1_720_000_000).unwrap().to_zoned(TimeZone::system()));
    show!(iana_time_zone::get_timezone().is_ok(), tz::db().get("No/Where").is_err());
    show!(tz::db().available().all(|name| tz::db().get(name.as_str()).is_ok()));
    // Each has a kind of rule that the others lack.
    let names = "europe/paris America/New_York Asia/Jerusalem Africa/Cairo America/Nuuk \
        America/Santiago Australia/Lord_Howe America/Sao_Paulo Asia/Kolkata Etc/GMT+5";
    for name in names.split(' ') {
        let zone = tz::db().get(name).unwrap();
        for year in [1996, 2024, 2101, 2102] {
            let start = jiff::civil::date(year, 1, 1).to_zoned(zone.clone()).unwrap();
            let changes = zone.following(start.timestamp()).take(2).filter(|it| {
                zone.to_offset(it.timestamp() - jiff::SignedDuration::from_secs(1)) != it.offset()
            });
            show!(start, Vec::from_iter(changes.map(|it| (it.timestamp(), it.offset()))));
        }
    }
    let summer = jiff::civil::date(2101, 7, 1).in_tz("America/New_York").unwrap();
    show!(summer.strftime("%Z").to_string());
}

#[inline(never)]
fn processors_and_traces() {
    show!(num_cpus::get() > 1 || thread::available_parallelism().unwrap().get() == 1);
    show!(format!("{:?}", backtrace::Backtrace::new()).contains("processors_and_traces"));
}

fn same_files() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let [file, link, other] = ["file", "link", "other"].map(|name| folder.path().join(name));
    fs::write(&file, "")?;
    fs::write(&other, "")?;
    fs::hard_link(&file, &link)?;
    show!(same_file::is_same_file(&file, link)?, same_file::is_same_file(&file, other)?);
    #[allow(deprecated)]
    fs::soft_link(".", folder.path().join("loop"))?;
    let walk = walkdir::WalkDir::new(&folder).follow_links(true).sort_by_file_name().into_iter();
    show!(Vec::from_iter(walk.map(|it| it.err().map(|error| error.loop_ancestor().is_some()))));
    let (sender, receiver) = std::sync::mpsc::channel();
    ignore::WalkBuilder::new(&folder).build_parallel().run(|| {
        Box::new(|entry| {
            sender.send(entry.is_ok()).unwrap();
            ignore::WalkState::Continue
        })
    });
    show!(Vec::from_iter(receiver.try_iter()));
    Ok(())
}

fn temporary_files() -> io::Result<()> {
    let mut nameless = tempfile::tempfile()?;
    nameless.write_all(b"kept")?;
    nameless.rewind()?;
    show!(io::read_to_string(nameless));

    let folder = tempfile::tempdir()?;
    let (path, target) = (folder.path().to_owned(), folder.path().join("é"));
    let mut named = tempfile::NamedTempFile::new_in(&folder)?;
    named.write_all(b"named")?;
    show!(io::read_to_string(named.reopen()?), named.persist(&target).is_ok(), fs::read(&target));
    let second = tempfile::NamedTempFile::new_in(&folder)?;
    show!(second.persist_noclobber(&target).map_err(|failure| failure.error.kind()).err());
    drop(folder);
    show!(path.exists());
    Ok(())
}

fn locks_and_channels() {
    let (count, changed) = (parking_lot::Mutex::new(0), parking_lot::Condvar::new());
    let (sender, receiver) = crossbeam::channel::bounded(2);
    thread::scope(|scope| {
        for turn in 0..4 {
            let (count, changed, sender) = (&count, &changed, sender.clone());
            scope.spawn(move || {
                let mut count = count.lock();
                changed.wait_while(&mut count, |count| *count != turn);
                sender.send(turn).unwrap();
                *count += 1;
                changed.notify_all();
            });
        }
        show!(receiver.iter().take(4).collect::<Vec<_>>());
    });
    let briefly = Duration::from_millis(5);
    show!(changed.wait_for(&mut count.lock(), briefly), receiver.recv_timeout(briefly));
}

async fn tasks() -> io::Result<()> {
    let (sender, mut receiver) = tokio::sync::mpsc::channel(1);
    let total = Arc::new(tokio::sync::Mutex::new(0));
    for number in 1..=20 {
        let (sender, total) = (sender.clone(), Arc::clone(&total));
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_millis(number)).await;
            *total.lock().await += number;
            sender.send(number).await
        });
    }
    drop(sender);
    let mut received = 0;
    while let Some(number) = receiver.recv().await {
        received += number;
    }
    show!(received, *total.lock().await, tokio::task::spawn_blocking(|| 7).await?);
    show!(tokio::time::timeout(Duration::from_millis(5), std::future::pending::<()>()).await);
    show!(tokio::fs::read("/dev/null").await);
    Ok(())
}
