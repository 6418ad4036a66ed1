use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::path::Path;
use std::time::{Duration, SystemTime};

use jvm::java::util::{ArrayList, Optional};
use jvm::prelude::*;
use jvm::{Object, Result};

use crate::bindings::idioms::Takes;

#[jvm::export]
#[derive(Debug, PartialEq)]
pub struct Point {
    pub x: i32,
}

#[jvm::export]
pub struct Counter(i32);

#[jvm::export(transparent)]
pub struct Name(pub String);

pub fn check() -> Result<()> {
    arguments()?;
    results()
}

fn arguments() -> Result<()> {
    assert_eq!(Takes::list(vec![Some("a"), None])?, "[a, null]");
    assert_eq!(Takes::list(&VecDeque::from([Name("b".into())]))?, "[b]");
    let many: Vec<String> = (0..1000).map(|it| it.to_string()).collect();
    assert_eq!(Takes::list(&many[..])?, format!("[{}]", many.join(", ")));
    let (map, set) = (HashMap::from([("a", vec![1, 2])]), BTreeSet::from([Duration::from_secs(1)]));
    assert_eq!(Takes::nested(&map, set)?, "{a=[1, 2]} [PT1S]");
    let times = Takes::times(SystemTime::UNIX_EPOCH, Duration::from_millis(5), Path::new("a/b"))?;
    assert_eq!(times, "1970-01-01T00:00:00.005Z b");

    assert_eq!(Takes::any([1, 2])?, "int[][[1, 2]]");
    assert_eq!(Takes::any([97_u16])?, "char[][[a]]");
    assert_eq!(Takes::any(vec![1_u8])?, "byte[][[1]]");
    assert_eq!(Takes::any(["a"])?, "ArrayList[[a]]");
    assert!(Takes::any(&Point { x: 1 })?.starts_with("Point["));

    assert_eq!(Takes::optional(Some("a"))?, "Optional[a]");
    assert_eq!(Takes::optional(None::<&str>)?, "Optional.empty");
    assert_eq!(Takes::optional(Optional::<String>::of("b")?)?, "Optional[b]");

    let words = |text: &'static str| jvm::iterator(text.split(' ').map(String::from));
    assert_eq!(Takes::drain(words("c")?, words("a b")?, jvm::stream(1..)?)?, "[a, b, c, 1, 2]");

    // Java keeps what it was given, and loses what it was lent.
    Takes::swap(vec![Counter(7)])?;
    let given: Vec<Counter> = Takes::swap(&Counter(8)).non_null()?.to_rust()?;
    assert_eq!(given[0].0, 7);
    assert!(Takes::swap(jvm::NULL).non_null()?.to_rust::<Counter>().is_err());
    Ok(())
}

fn results() -> Result<()> {
    let scores = Takes::scores()?;
    let expected = BTreeMap::from([("ada".to_owned(), vec![1, 2])]);
    assert_eq!(scores.to_rust::<BTreeMap<String, Vec<i32>>>()?, expected);
    let collected = scores.iter().map(|(name, list)| (name, list.into_iter().collect()));
    assert_eq!(collected.collect::<BTreeMap<_, Vec<_>>>(), expected);
    let wrong = scores.to_rust::<BTreeMap<String, Vec<f32>>>().unwrap_err();
    assert_eq!(wrong.class_name(), "java.lang.ClassCastException");
    let pair = (u32::MAX, Point { x: 2 });
    assert_eq!(jvm::to_java::<Object>(&pair)?.to_rust::<(u32, Point)>()?, pair);
    assert!(jvm::to_java::<String>(1).is_err());

    assert_eq!(Takes::enumeration()?.into_iter().collect::<String>(), "ab");
    let numbers = ArrayList::<i32>::new_with([3, 4])?;
    assert_eq!(numbers.stream()?.iter().sum::<i32>(), 7);
    assert_eq!(Option::from(numbers.stream()?.find_first()?), Some(3));
    assert_eq!(Optional::<i32>::empty()?.to_option(), None);
    assert_eq!(Optional::<i32>::of(1)?.to_rust::<Option<i32>>()?, Some(1));
    Ok(())
}
