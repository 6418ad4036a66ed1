//! Searching, splitting, case mapping and encodings.

use std::ffi::{CString, OsString};
use std::hint::black_box;
use std::path::Path;

use programs::{Rng, each, show};

macro_rules! operations {
    ($texts:ident, |$text:ident| $($result:expr),+ $(,)?) => {
        $(each(stringify!($result), &$texts, |digest, $text| digest.add($result));)+
    };
}

fn main() {
    let mut rng = Rng::new(13);
    let owned: Vec<String> = [0, 1, 2, 5, 30, 2000].map(|words| rng.text(words)).into();
    let texts: Vec<&str> = owned.iter().map(String::as_str).collect();
    operations!(
        texts,
        |text| (text.chars().count(), text.is_ascii(), text.lines().count()),
        text.char_indices().rev().collect::<Vec<_>>(),
        (text.to_uppercase(), text.to_lowercase(), text.to_ascii_uppercase()),
        (
            text.find("größe 42"),
            text.rfind('🦀'),
            text.contains("of the"),
            text.find(char::is_numeric)
        ),
        text.match_indices("the").collect::<Vec<_>>(),
        text.split_whitespace().rev().collect::<Vec<_>>().join("|"),
        text.rsplitn(5, ['a', '語']).collect::<Vec<_>>(),
        text.replace("iron", "Eisen").trim_matches(|c: char| !c.is_alphabetic()),
        text.escape_default().to_string(),
        String::from_utf16(&text.encode_utf16().collect::<Vec<u16>>()).ok(),
        (0..20).map(|end| text.get(..end)).collect::<Vec<_>>(),
    );
    let noise = rng.bytes(3000);
    each("invalid UTF-8", &noise.chunks(6).collect::<Vec<_>>(), |digest, bytes| {
        digest.add((
            String::from_utf8_lossy(bytes),
            str::from_utf8(bytes).map_err(|error| (error.valid_up_to(), error.error_len())),
        ))
    });
    each("Unicode tables", &('\0'..=char::MAX).step_by(61).collect::<Vec<_>>(), |digest, c| {
        digest.add((
            c.is_alphabetic(),
            c.is_numeric(),
            c.is_lowercase(),
            c.is_whitespace(),
            c.to_uppercase().next(),
            c.len_utf8(),
        ))
    });
    let mut edited = black_box("naïve 日本").to_owned();
    edited.insert(2, '🦀');
    edited.replace_range(..1, "ÑÑ");
    edited.retain(|c| c != 'v');
    show!(
        edited.pop(),
        edited.remove(0),
        edited,
        String::from_utf16_lossy(black_box(&[0x68, 0xd800, 0x69]))
    );
    let path = Path::new(black_box("/srv/my files/../é.tar.gz"));
    show!(
        path.components().collect::<Vec<_>>(),
        path.with_extension("zip"),
        path.parent(),
        path.is_absolute()
    );
    show!(CString::new(black_box("a\0b")), OsString::from(black_box("größe")).into_string());
}
