//! The bindings, which the harness writes, and exports that use them.

include!(concat!(env!("BINDINGS"), "/fixture.rs"));

/// A second file, which has only the class `Unpackaged`.
pub mod other {
    include!(concat!(env!("BINDINGS"), "/other.rs"));
}

use com::acme::{Shape, Widget, WidgetBuilder, WidgetException};
use java::util::List;

#[jvm::export]
pub fn counted(widget: Widget) -> Widget {
    widget.set_count(widget.count() + 1);
    widget
}

#[jvm::export]
pub fn letters(words: &List<String>) -> usize {
    words.iter().map(|word| word.len()).sum()
}

#[jvm::export]
pub fn builder() -> jvm::Result<WidgetBuilder> {
    WidgetBuilder::new()?.name("from Rust")
}

#[jvm::export]
pub fn areas(shapes: Vec<Shape>) -> jvm::Result<f64> {
    shapes.iter().map(|shape| shape.area()).sum()
}

#[jvm::export]
pub fn rethrown() -> jvm::Result<()> {
    Widget::fail("again")
}

#[jvm::export]
pub fn declared() -> Result<(), WidgetException> {
    Err(WidgetException::new("made in Rust", 8).unwrap())
}
