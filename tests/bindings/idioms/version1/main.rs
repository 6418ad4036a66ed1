//! `bindings.rs` is what format version 1 wrote for `Rows`. It never changes.

use bindings::idioms::{Rows, RowsEmpty, RowsVisitor, RowsVisitorTrait};

struct Echo;

impl RowsVisitorTrait<String> for Echo {
    fn visit(&self, cell: Option<String>) -> jvm::Result<Option<String>> {
        Ok(cell)
    }
}

fn main() -> jvm::Result<()> {
    let rows = Rows::<String>::new(["a"])?;
    assert_eq!(rows.iter().collect::<Vec<_>>(), [[Some("a".into())], [Some("a".into())]]);
    assert_eq!((&rows).into_iter().count(), 2);
    assert_eq!(rows.first(|cell: String| cell + "!")?.unwrap(), "a!");
    assert_eq!(rows.first(RowsVisitor::implement(Echo)?)?.unwrap(), "a");
    assert_eq!(jvm::block_on(rows.later()?.unwrap().into_future())?.unwrap(), "a");
    let error = Rows::<String>::new(&[])?.first(jvm::NULL).unwrap_err();
    assert!(error.cast::<RowsEmpty>().is_some());
    Ok(())
}
