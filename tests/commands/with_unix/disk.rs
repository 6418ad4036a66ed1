//! tantivy, and other crates that map, lock, watch and walk files.

use std::fs::{self, File};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use notify::Watcher;
use tantivy::collector::{Count, TopDocs};
use tantivy::query::QueryParser;
use tantivy::schema::{STORED, Schema, TEXT, Value};
use tantivy::{Index, IndexWriter, TantivyDocument, doc};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn search(folder: &std::path::Path) -> Result<()> {
    let mut schema = Schema::builder();
    let body = schema.add_text_field("body", TEXT | STORED);
    let index = Index::create_in_dir(folder, schema.build())?;
    let mut writer: IndexWriter = index.writer_with_num_threads(2, 40_000_000)?;
    println!("{}", index.writer::<TantivyDocument>(20_000_000).is_err());
    let bar = indicatif::ProgressBar::new(3000);
    for number in 0..3000 {
        writer
            .add_document(doc!(body => format!("note{number} a{} b{}", number % 7, number % 11)))?;
        if number % 1000 == 999 {
            writer.commit()?;
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    writer.merge(&index.searchable_segment_ids()?).wait()?;
    writer.wait_merging_threads()?;

    let index = Index::open_in_dir(folder)?;
    let (searcher, parser) =
        (index.reader()?.searcher(), QueryParser::for_index(&index, vec![body]));
    println!("{}", searcher.search(&parser.parse_query("a3 AND b5")?, &Count)?);
    for (score, place) in
        searcher.search(&parser.parse_query("note1234")?, &TopDocs::with_limit(3))?
    {
        let found: TantivyDocument = searcher.doc(place)?;
        println!("{score} {:?}", found.get_first(body).and_then(|it| it.as_str()));
    }
    Ok(())
}

fn map(path: &std::path::Path) -> Result<()> {
    fs::write(path, [1; 10_000])?;
    let file = File::options().read(true).write(true).open(path)?;
    let mut shared = unsafe { memmap2::MmapMut::map_mut(&file) }?;
    let mut private = unsafe { memmap2::MmapOptions::new().map_copy(&file) }?;
    let seen = unsafe { memmap2::MmapOptions::new().offset(4097).map(&File::open(path)?) }?;
    private[5000] = 9;
    shared[4100..4200].fill(2);
    shared.copy_within(4090..4150, 9000);
    unsafe { AtomicU64::from_ptr(shared.as_mut_ptr().cast()) }.fetch_add(5, Ordering::SeqCst);
    shared.flush()?;
    std::os::unix::fs::FileExt::write_at(&file, b"xy", 4097)?;
    let sum = |bytes: &[u8]| bytes.iter().map(|&it| u32::from(it)).sum::<u32>();
    println!("{:?} {} {} {}", &seen[..5], sum(&seen), private[5000], sum(&fs::read(path)?));
    let mut anonymous = memmap2::MmapMut::map_anon(5000)?;
    anonymous[4999] = 3;
    println!("{} {}", sum(&anonymous.make_read_only()?), seen.make_mut().is_err());
    Ok(())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("index"))?;
    search(&path("index"))?;
    map(&path("mapped"))?;

    fs::create_dir_all(path("tree/inner"))?;
    std::os::unix::fs::symlink("..", path("tree/inner/up"))?;
    let walk = walkdir::WalkDir::new(path("tree")).follow_links(true).into_iter();
    println!(
        "{:?}",
        Vec::from_iter(walk.map(|it| it.is_err_and(|it| it.loop_ancestor().is_some())))
    );

    let (sender, events) = std::sync::mpsc::channel();
    let config = notify::Config::default().with_poll_interval(Duration::from_millis(50));
    let mut watcher = notify::RecommendedWatcher::new(sender, config)?;
    watcher.watch(&path("index"), notify::RecursiveMode::NonRecursive)?;
    fs::write(path("index/new"), "")?;
    println!("{}", events.iter().flatten().any(|it| it.paths.contains(&path("index/new"))));
    Ok(())
}
