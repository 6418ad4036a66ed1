//! Turns a Rust path into the names that stack traces and profilers show.
//!
//! `<alloc::vec::Vec<T> as core::ops::Drop>::drop` is the method `Vec$drop` of class `alloc$vec`.

/// Well under the class file's limit, and short enough for a file name in any file system.
const LONGEST: usize = 120;

/// Gives the class's simple name and the method's. Neither is unique yet.
pub fn names(path: &str) -> (String, String) {
    let written = without_turbofish(path);
    let segments: Vec<&str> = written.iter().copied().flat_map(resolve_segment).collect();
    let is_module = |(index, name): &(usize, &&str)| {
        let next_is_closure = segments.get(index + 1).is_none_or(|next| next.starts_with('{'));
        !next_is_closure
            && (*index == 0 || name.starts_with(|c: char| c.is_lowercase() || c == '_'))
    };
    let impl_start = written.iter().position(|segment| segment.starts_with("<impl "));
    let count = segments
        .iter()
        .enumerate()
        .take_while(is_module)
        .count()
        .min(impl_start.unwrap_or(usize::MAX));
    let (modules, members) = segments.split_at(count);
    // The runtime's own classes, in the same package, start with a capital.
    let class =
        if modules.is_empty() { "extern".to_owned() } else { identifier(modules).to_lowercase() };
    (class, identifier(members))
}

/// The segments of a path. What follows a turbofish is an argument, and no part of it.
fn without_turbofish(path: &str) -> Vec<&str> {
    let mut segments = split_top_level(path, "::");
    let is_argument = |it: &&str| it.starts_with('<') && !it.starts_with("<impl ");
    segments.extract_if(1.., |it| is_argument(it)).for_each(drop);
    segments
}

/// Splits at `separator` outside any brackets.
fn split_top_level<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0_i32);
    let (bytes, first) = (text.as_bytes(), separator.as_bytes()[0]);
    for (index, &byte) in bytes.iter().enumerate() {
        match byte {
            b'<' | b'(' | b'[' | b'{' => depth += 1,
            b'>' if bytes[..index].ends_with(b"-") => {}
            b'>' | b')' | b']' | b'}' => depth -= 1,
            _ if byte != first || depth != 0 => {}
            _ if index >= start && text[index..].starts_with(separator) => {
                pieces.push(&text[start..index]);
                start = index + separator.len();
            }
            _ => {}
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// Replaces an `impl` header by the type that it is for, and drops generic arguments.
fn resolve_segment(segment: &str) -> Vec<&str> {
    let Some(inner) = segment.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) else {
        return vec![without_generics(segment)];
    };
    if let Some(header) = inner.strip_prefix("impl ") {
        let ty = split_top_level(header, " for ").pop().unwrap_or(header);
        return type_path(ty).pop().into_iter().collect();
    }
    // A primitive or a parameter has no module, so its trait's is used.
    let paths = split_top_level(inner, " as ").into_iter().map(type_path);
    match paths.reduce(|ty, tr| if ty.len() > 1 { ty } else { tr }).unwrap_or_default()[..] {
        [slice] if slice.starts_with('[') => vec!["core", "slice"],
        [primitive] if primitive.starts_with(char::is_lowercase) => vec!["core", primitive],
        [] | [_] => vec!["core"],
        ref path => path.to_vec(),
    }
}

fn type_path(ty: &str) -> Vec<&str> {
    let bare = split_top_level(ty, " ").into_iter().map(|word| word.trim_start_matches(['&', '*']));
    let bare = bare.filter(|word| !matches!(*word, "mut" | "const" | "dyn")).take(1);
    bare.flat_map(without_turbofish).flat_map(resolve_segment).collect()
}

fn without_generics(segment: &str) -> &str {
    segment.split('<').next().unwrap_or(segment)
}

/// Keeps only what every JVM tool, Android's included, accepts in a name.
fn identifier(segments: &[&str]) -> String {
    let words = segments
        .iter()
        .map(|segment| segment.replace(|c: char| !c.is_alphanumeric() && c != '_', ""));
    let joined = words.filter(|word| !word.is_empty()).collect::<Vec<String>>().join("$");
    if joined.is_empty() { "function".to_owned() } else { joined.chars().take(LONGEST).collect() }
}

#[cfg(test)]
mod tests {
    use super::names;

    #[test]
    fn paths_become_a_module_and_a_member() {
        for (path, class, method) in [
            ("hello::main", "hello", "main"),
            ("hello::main::{{closure}}", "hello", "main$closure"),
            ("alloc::raw_vec::RawVec<T,A>::grow_one", "alloc$raw_vec", "RawVec$grow_one"),
            ("<alloc::vec::Vec<T> as core::ops::Drop>::drop", "alloc$vec", "Vec$drop"),
            ("<&mut T as core::fmt::Debug>::fmt", "core$fmt", "Debug$fmt"),
            ("core::fmt::num::<impl core::fmt::Display for u64>::fmt", "core$fmt$num", "u64$fmt"),
            ("core::ptr::drop_in_place<fn(u8) -> a::B>", "core$ptr", "drop_in_place"),
            ("core::array::from_fn::<a::B, 2>::{closure#0}", "core$array", "from_fn$closure0"),
            ("<[a::B]>::to_vec::<a::C>", "core$slice", "to_vec"),
            ("<u8>::to_ascii_lowercase", "core$u8", "to_ascii_lowercase"),
            ("<<a::B>::f::<u8>::{closure#0} as c::Fn<()>>::call", "a", "B$f$closure0$call"),
            ("<<a::B as c::Drop>::drop::Guard as c::Drop>::drop", "a", "B$drop$Guard$drop"),
            ("Stack::größe", "stack", "größe"),
            ("main", "extern", "main"),
        ] {
            assert_eq!(names(path), (class.to_owned(), method.to_owned()), "{path}");
        }
    }
}
