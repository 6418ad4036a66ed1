use std::collections::HashSet;
use std::time::Duration;

use jvm::java::lang::StringBuilder;
use jvm::java::util::ArrayList;
use jvm::{Result, class_of};

use crate::bindings::idioms::{Overloaded, OverloadedBoth, OverloadedChild, OverloadedSwapped};
use crate::bindings::java::time::temporal::ChronoUnit;
use crate::bindings::java::time::{Instant, LocalDate, Month};

pub fn check() -> Result<()> {
    assert_eq!(LocalDate::of(2024, 2, 28)?, LocalDate::of(2024, Month::february(), 28)?);
    let later = Instant::of_epoch_second(1)?.plus(Duration::from_secs(2))?;
    assert_eq!(later.plus((5, &ChronoUnit::seconds()))?.get_epoch_second()?, 8);

    let text = StringBuilder::new_with("a")?;
    text.append(1)?
        .append('c')?
        .append(2.5)?
        .append(true)?
        .append(&later)?
        .append(("xyz", 1, 2))?;
    assert_eq!(text.to_string(), "a1c2.5true1970-01-01T00:00:03Zy");

    let numbers = ArrayList::<i32>::new_with(vec![5, 0, 7])?;
    numbers.add((0, 9))?;
    assert_eq!(numbers.remove(0)?.map(i32::abs), Some(9));
    assert!(numbers.remove(Some(0))?);
    assert_eq!(numbers.to_string(), "[5, 7]");

    assert_eq!(Overloaded::many([1, 2])?, "int[]");
    assert_eq!(Overloaded::many(b"ab")?, "byte[]");
    assert_eq!(Overloaded::many(["a"])?, "varargs");
    assert_eq!(Overloaded::many(("a", 1))?, "varargs");
    assert_eq!(Overloaded::many(HashSet::from([1]))?, "collection");
    assert_eq!(Overloaded::make(class_of::<String>())?.unwrap().len(), 4);
    assert_eq!(Overloaded::make((3, |count: i32| count + 1))?.get(0)?, Some(4));

    // A bare name that is inherited keeps its calls.
    let child = OverloadedChild::new()?;
    assert_eq!([child.one("a")?, child.one(1)?], ["child", "parent"]);
    assert_eq!([child.two(1, 2)?, child.two_with(1)?], ["parent", "child"]);
    assert_eq!([OverloadedBoth::new()?.size()?, OverloadedSwapped::new()?.size()?], ["none"; 2]);
    Ok(())
}
