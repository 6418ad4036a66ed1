use jvm::Result;
use jvm::prelude::*;

use crate::bindings::idioms::{
    Outcome, OutcomeCauseVariant, OutcomeVariant, Shelf, ShelfLabel, Takes,
};

fn describe(choice: i32) -> Result<String> {
    Ok(match Outcome::of(choice)?.variant()? {
        OutcomeVariant::Done(done) => done.value().non_null()?,
        OutcomeVariant::Failed(failed) => match failed.cause().non_null()?.variant()? {
            OutcomeCauseVariant::TimedOut => "late".into(),
            OutcomeCauseVariant::Refused => "refused".into(),
        },
        OutcomeVariant::Other(other) => other.class_name(),
    })
}

pub fn check() -> Result<()> {
    assert_eq!([describe(0)?, describe(1)?, describe(2)?], ["done", "refused", "idioms.Secret"]);

    let shelf = Shelf::<String>::new("tea")?;
    let label: ShelfLabel<i32, String> = shelf.label::<i32>(7)?;
    assert_eq!((label.text()?, label.item()?), (Some(7), Some("tea".into())));
    assert_eq!(ShelfLabel::<bool, _>::new(&shelf, true)?.item().non_null()?.len(), 3);

    let gaps = Takes::with_gaps()?;
    assert_eq!(gaps.iter().collect::<Vec<_>>(), [Some("a".into()), None]);
    assert_eq!((gaps.get(1)?, Takes::list(&gaps)?), (None::<String>, "[a, null]".into()));
    let mut nulls = 0;
    gaps.for_each(jvm::lend(&mut |text: Option<String>| nulls += usize::from(text.is_none())))?;
    assert_eq!(nulls, 1);
    Ok(())
}
