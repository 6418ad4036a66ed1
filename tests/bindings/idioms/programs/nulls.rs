use jvm::Result;
use jvm::prelude::*;

use crate::bindings::idioms::{Nulls, NullsTrait};

struct Silent;

impl NullsTrait for Silent {
    fn constant(&self, _: &Nulls) -> Result<Option<String>> {
        Ok(None)
    }

    fn recursive(&self, this: &Nulls, _: i32) -> Result<Option<String>> {
        this.constant().map(Some)
    }
}

pub fn check() -> Result<()> {
    let nulls = Nulls::new("checked", jvm::NULL)?;
    assert!(nulls.itself()?.created()?.is_empty()?);
    let never: [String; 7] = [
        nulls.constant()?,
        nulls.joined(1)?,
        nulls.checked()?,
        Nulls::shared()?,
        nulls.lazy()?,
        nulls.recursive(3)?,
        Nulls::narrowed(jvm::NULL)?,
    ];
    assert_eq!(never.join(" "), "constant null1 checked shared constant constant other");
    let sometimes = [
        nulls.unchecked()?,
        Nulls::caught("x")?,
        Nulls::looped(1)?,
        Nulls::switched(0, 1000)?,
        Nulls::subclass()?.overridden()?,
    ];
    assert_eq!(sometimes, [const { None }; 5]);

    let refusal = nulls.unchecked().non_null().unwrap_err().to_string();
    let expected = "java.lang.NullPointerException: idioms.Nulls.unchecked gave null, which src";
    assert!(refusal.starts_with(expected), "{refusal}");
    assert_eq!(nulls.constant().non_null()?, "constant");

    let silent = Nulls::extend(Silent, "", "")?;
    let surprise = silent.constant().unwrap_err().to_string();
    assert!(
        surprise.starts_with("java.lang.NullPointerException: idioms.Nulls.constant gave null")
    );
    assert_eq!(silent.constant().or_null()?, None);
    // These exceptions are thrown, and are not the call's own null.
    assert!(Nulls::throwing().or_null().is_err());
    assert!(silent.recursive(0).or_null().is_err());
    Ok(())
}
