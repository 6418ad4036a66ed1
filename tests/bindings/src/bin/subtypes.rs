//! Inheritance, casts, generics and iteration.

use bindings::com::acme::{
    Color, Generics, Named, Orphan, Shape, Square, TextHolder, Widget, WidgetException,
};
use jvm::java::lang::StringBuilder;
use jvm::java::util::{ArrayList, HashMap, List, Optional};
use jvm::{Object, Result};

fn main() -> Result<()> {
    inheritance()?;
    hidden_and_missing_supertypes()?;
    collections()?;
    type_parameters()?;
    // More temporaries than one call has room for local handles.
    let widget = Widget::new_string("")?;
    let rounds = if cfg!(debug_assertions) { 1000 } else { 9_000_000 };
    for _ in 0..rounds {
        assert_eq!(widget.add_string("x")?, "x");
    }
    Ok(())
}

fn inheritance() -> Result<()> {
    let square = Square::new(2.0)?;
    assert_eq!((square.area()?, square.id()), (4.0, 4));
    assert_eq!(square.greeting()?, "hello, square");
    assert_eq!(square.scaled(3.0)?.side(), 6.0);
    assert_eq!(square.describe(3)?, "a square 4.0");
    assert_eq!(square.describe_string("m")?, "2.0m");
    assert_eq!((Shape::area_of(&square)?, Square::area_of(&square)?), (4.0, 4.0));
    assert_eq!(Square::LONGEST, 9);
    assert_eq!(Named::greet(&square)?, "hello, square");

    let shape: &Shape = &square;
    assert_eq!(shape.cast::<Square>().unwrap().side(), 2.0);
    assert!(shape.cast::<Named>().is_some() && shape.cast::<Widget>().is_none());
    assert!(Widget::new_string("a")?.compare_to(Widget::new_string("b")?)? < 0);
    assert_eq!(square.iter().sum::<i32>(), 540);
    Ok(())
}

fn hidden_and_missing_supertypes() -> Result<()> {
    let holder = TextHolder::new()?;
    holder.set("text")?;
    let (got, field): (Option<String>, Option<String>) = (holder.get()?, holder.held());
    assert_eq!((got.as_deref(), field.as_deref()), (Some("text"), Some("text")));
    assert_eq!(TextHolder::version()?, 3);
    let named: Named = holder.as_holder()?;
    assert_eq!(named.name()?.unwrap(), "holder");

    let builder = StringBuilder::new()?;
    builder.append_string("a")?.append_int(1)?;
    assert_eq!((builder.length()?, builder.to_string()), (2, "a1".into()));

    let orphan = Orphan::new()?;
    assert_eq!(orphan.own(&orphan)?, 2);
    Ok(())
}

fn collections() -> Result<()> {
    let mut seen = Vec::new();
    for word in Widget::words("one two")? {
        seen.push(word + "!");
    }
    assert_eq!(seen, ["one!", "two!"]);

    let squares = ArrayList::<Square>::new()?;
    squares.add(Square::new(1.0)?)?;
    squares.add_int_object(0, Square::new(2.0)?)?;
    assert_eq!(squares.get(0)?.unwrap().side(), 2.0);
    assert_eq!(Shape::total(&squares)?, 5.0);
    let shapes = ArrayList::<Shape>::new()?;
    shapes.add(Square::new(3.0)?)?;
    shapes.add_all(&squares)?;
    assert_eq!(shapes.size()?, 3);

    let ages = HashMap::<String, i64>::new()?;
    assert_eq!((ages.put("ada", 36)?, ages.put("ada", 37)?), (None, Some(36)));
    for entry in &ages.entry_set()? {
        assert_eq!((entry.get_key()?, entry.get_value()?), (Some("ada".into()), Some(37)));
    }
    assert_eq!(Generics::count(&ages)?, 1);

    let polluted: Vec<_> = Generics::polluted()?.iter().checked().collect();
    let [Ok(Some(first)), Ok(None), Err(error)] = &polluted[..] else { panic!("{polluted:?}") };
    assert_eq!((&**first, &*error.class_name()), ("a", "java.lang.ClassCastException"));
    Ok(())
}

fn type_parameters() -> Result<()> {
    let made = WidgetException::new("made", 1)?;
    assert!(Generics::raise(&made).unwrap_err().is_same(&made));
    assert!(Generics::last(Color::class())?.unwrap().is_dark()?);
    assert_eq!(Generics::largest(Widget::words("b c a")?)?.unwrap().len(), 1);
    assert_eq!(Generics::same::<String>("text")?.unwrap().to_uppercase(), "TEXT");
    assert_eq!(Generics::same::<Shape>(Square::new(1.0)?)?.unwrap().area()?, 1.0);
    assert_eq!(Optional::<String>::of("a")?.get()?.len(), 1);
    assert_eq!(Optional::<i64>::empty()?.or_else(3)?, Some(3));
    assert_eq!(Optional::empty::<i64>()?.or_else(4)?, Some(4));

    let numbers = ArrayList::<i32>::new()?;
    Generics::add_one(&numbers)?;
    let raw: List<Object> = Generics::raw(&numbers)?;
    assert_eq!(raw.cast::<List<i32>>().unwrap().get(0)?, Some(1));
    Ok(())
}
