//! Writes the annotated copy, with every line where it was, and finds the item behind an error.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;

use super::items::{Crate, Item, Kind, State};

/// For each file of the copy, the bytes and the index of each exported item, in order.
pub struct Places(BTreeMap<PathBuf, Vec<(Range<usize>, usize)>>);

pub fn write(source: &Crate, copy: &Path) -> Result<Places> {
    let mut by_file = vec![Vec::new(); source.files.len()];
    for (index, item) in source.items.iter().enumerate() {
        by_file[item.file].push((index, item));
    }
    let mut places = BTreeMap::new();
    for (file, items) in source.files.iter().zip(by_file) {
        let mut original = file.text.clone();
        let unexported = items.iter().filter(|it| !it.1.is_live()).flat_map(|it| &it.1.subtypes);
        for bytes in unexported.chain(&file.registrations) {
            original.replace_range(bytes.clone(), &" ".repeat(bytes.len()));
        }
        // Each insertion's place in the original, and how far it has moved what follows.
        let (mut text, mut shifts, mut copied) = (String::new(), vec![(0, 0)], 0);
        for (_, item) in &items {
            text.extend([&original[copied..item.bytes.start], &attribute(item, source)]);
            copied = item.bytes.start;
            shifts.push((copied + 1, text.len() - copied));
        }
        std::fs::write(copy.join(&file.path), text + &original[copied..])?;
        let moved = |at: usize| at + shifts[shifts.partition_point(|it| it.0 <= at) - 1].1;
        let live = items.iter().filter(|it| it.1.is_live());
        let ranges =
            live.map(|(index, item)| (moved(item.bytes.start)..moved(item.bytes.end), *index));
        places.insert(file.path.clone(), ranges.collect());
    }
    Ok(Places(places))
}

fn attribute(item: &Item, source: &Crate) -> String {
    match (&item.kind, &item.state) {
        (Kind::Member(block), State::LeftOut(_)) if source.items[*block].is_live() => {
            "#[::jvm::skip] ".into()
        }
        (Kind::Member(_), _) | (_, State::LeftOut(_) | State::Ignored) => String::new(),
        (Kind::Static(class), _) => format!("#[::jvm::export(inferred, class = {class:?})] "),
        (_, State::ExportedAsObject) => "#[::jvm::export(inferred, object)] ".into(),
        _ => "#[::jvm::export(inferred)] ".into(),
    }
}

impl Places {
    /// The innermost exported item that one of rustc's diagnostics points into.
    pub fn blame(&self, diagnostic: &Value, copy: &Path) -> Option<usize> {
        let spans =
            diagnostic["spans"].as_array()?.iter().filter(|span| span["is_primary"] == true);
        let call_sites =
            |span| std::iter::successors(Some(span), |it: &&Value| it["expansion"].get("span"));
        spans.flat_map(call_sites).find_map(|span| {
            let file = Path::new(span["file_name"].as_str()?).strip_prefix(copy).ok()?;
            let at = span["byte_start"].as_u64()? as usize;
            self.0.get(file)?.iter().rfind(|(bytes, _)| bytes.contains(&at)).map(|it| it.1)
        })
    }
}
