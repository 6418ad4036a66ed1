//! The strings of an annotation, as its records say to read them.

use std::iter;

use crate::declarations::Text;
use crate::messages::{StringRecord, StringTable};

/// The classes under `kotlin/` that a record can name by their index.
const PREDEFINED: &str = "Any Nothing Unit Throwable Number Byte Double Float Int Long Short \
    Boolean Char CharSequence String Comparable Enum Array ByteArray DoubleArray FloatArray \
    IntArray LongArray ShortArray BooleanArray CharArray Cloneable Annotation \
    collections/Iterable collections/MutableIterable collections/Collection \
    collections/MutableCollection collections/List collections/MutableList collections/Set \
    collections/MutableSet collections/Map collections/MutableMap collections/Map.Entry \
    collections/MutableMap.MutableEntry collections/Iterator collections/MutableIterator \
    collections/ListIterator collections/MutableListIterator";

// The operations that give a class's name.
const FROM_BINARY_NAME: i32 = 1;
const FROM_DESCRIPTOR: i32 = 2;

pub fn resolve(table: &StringTable, strings: &[String]) -> Vec<Text> {
    let mut resolved: Vec<Text> = Vec::with_capacity(strings.len());
    for record in &table.records {
        let rest = &strings[resolved.len()..];
        let count = usize::try_from(record.range.unwrap_or(1)).unwrap_or(0).min(rest.len());
        match record.text.clone().or_else(|| predefined(record.predefined?)) {
            Some(own) => resolved.extend(iter::repeat_n(edited(record, &own), count)),
            None => resolved.extend(rest[..count].iter().map(|text| edited(record, text))),
        }
    }
    resolved.extend(strings[resolved.len()..].iter().map(|text| Text::from(&**text)));
    resolved
}

fn predefined(index: i32) -> Option<String> {
    PREDEFINED.split(' ').nth(index.try_into().ok()?).map(|name| format!("kotlin/{name}"))
}

fn edited(record: &StringRecord, text: &str) -> Text {
    let mut text = text.to_owned();
    if let [start, end, ..] = record.substring[..] {
        let units: Vec<u16> = text.encode_utf16().collect();
        text = units.get(start as usize..end as usize).map_or(text, String::from_utf16_lossy);
    }
    if let [from, to, ..] = record.replacement[..]
        && let (Some(from), Some(to)) = (char::from_u32(from as u32), char::from_u32(to as u32))
    {
        text = text.replace(from, &to.to_string());
    }
    match record.operation {
        Some(FROM_BINARY_NAME) => text.replace('$', "."),
        Some(FROM_DESCRIPTOR) => {
            let name = text.strip_prefix('L').and_then(|name| name.strip_suffix(';'));
            name.unwrap_or(&text).replace('$', ".")
        }
        _ => text,
    }
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_edit_their_strings() {
        let record = StringRecord::default;
        let records = vec![
            StringRecord { predefined: Some(39), ..record() },
            StringRecord { range: Some(2), operation: Some(FROM_DESCRIPTOR), ..record() },
            StringRecord { substring: vec![1, 4], replacement: vec![98, 47], ..record() },
            StringRecord { text: Some("a$b".into()), operation: Some(1), ..record() },
            StringRecord { range: Some(i32::MAX), substring: vec![-1, 99], ..record() },
        ];
        let strings = ["", "La/B$C;", "LD;", "éabcd", "", "kept"].map(String::from);
        let entry = "kotlin/collections/MutableMap.MutableEntry";
        let expected = [entry, "a/B.C", "D", "a/c", "a.b", "kept"].map(Text::from);
        assert_eq!(resolve(&StringTable { records }, &strings), expected);
    }
}
