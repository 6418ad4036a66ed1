//! Constructors, methods, fields, arguments, results and exceptions.

use std::collections::HashSet;
use std::error::Error;

use bindings::com::acme::r#in::{Box as JavaBox, Odd};
use bindings::com::acme::{Color, Events, Widget, WidgetBuilder, WidgetException, WidgetPart};
use bindings::{a, b, other};
use jvm::java::lang::{IllegalArgumentException, RuntimeException};
use jvm::{NULL, Object, Result};

fn main() -> Result<(), Box<dyn Error>> {
    objects()?;
    fields()?;
    overloads()?;
    arguments()?;
    arrays()?;
    exceptions()?;
    odd_names()?;
    two_files()?;
    Ok(())
}

fn objects() -> Result<()> {
    let widget = Widget::new_string("été")?;
    assert_eq!(widget.get_name()?.as_deref(), Some("été"));
    assert_eq!(Widget::new()?.get_name()?, None);
    assert_eq!(widget.label()?, "<été>");
    assert_eq!(widget.to_string(), "Widget été");
    assert!(widget.clone().is_same(&widget));
    assert_eq!(widget.class_name(), "com.acme.Widget");
    assert_eq!(widget.get_class()?.get_simple_name()?, "Widget");
    assert_eq!(WidgetBuilder::new()?.name("built")?.build()?.label()?, "<built>");
    assert_eq!(WidgetPart::new_int(&widget, 2)?.path()?, "été/2");
    assert_eq!(std::thread::spawn(move || widget.label()).join().unwrap()?, "<été>");

    assert!(Color::dark_green().is_dark()?);
    assert_eq!(Color::red().name()?, "RED");
    assert_eq!(Color::value_of("RED")?, Color::red());
    let colors: HashSet<Color> = Color::values()?.into_iter().flatten().collect();
    assert_eq!(colors, HashSet::from([Color::red(), Color::dark_green()]));

    #[expect(deprecated)]
    let old = Widget::default().old()?;
    assert_eq!(old, 1);
    Ok(())
}

fn fields() -> Result<()> {
    assert_eq!((Widget::MAX_SIZE, Widget::LOWEST, Widget::SIGN), (64, i64::MIN, '€' as u16));
    assert_eq!((Widget::TINY.to_bits(), Widget::NOT_A_NUMBER.is_nan()), (1, true));
    assert_eq!(Widget::QUOTED, "\"; fn main() {} /* \\ \r\n \u{202e}");

    let widget = Widget::new()?;
    widget.set_count(3);
    assert_eq!((widget.count(), widget.next()), (3, None));
    widget.set_next(Widget::default());
    assert_eq!(widget.next().unwrap().label()?, "<default>");
    Widget::set_note("noted");
    assert_eq!(Widget::note().unwrap(), "noted");
    Ok(())
}

fn overloads() -> Result<()> {
    let widget = Widget::new_string("w")?;
    assert_eq!(widget.add()?, 1);
    assert_eq!(widget.add_int_int(2, 3)?, 5);
    assert_eq!(widget.add_string("x")?, "wx");
    assert_eq!(widget.add_byte_array(&[5, 0])?, 7);
    assert_eq!(widget.add_byte_array(&vec![9_u8])?, 10);
    assert_eq!(widget.add_byte_array(b"\xff")?, 0);
    assert_eq!(widget.add_byte_array(&[-3_i8][..])?, -2);
    assert_eq!((Widget::twice(4)?, Widget::twice_long(1 << 40)?), (8, 1 << 41));
    widget.notify("event")?;
    assert_eq!(Widget::note().unwrap(), "event");
    Ok(())
}

fn arguments() -> Result<()> {
    let all = Widget::primitives(true, -1, '€', -2, 3, -4, 0.5, 1.5)?;
    assert_eq!(all, "true-1€-23-40.51.5");
    let described = [
        Widget::describe("text")?,
        Widget::describe(String::from("owned"))?,
        Widget::describe(1)?,
        Widget::describe(2_i64)?,
        Widget::describe(0.5)?,
        Widget::describe(true)?,
        Widget::describe('c')?,
        Widget::describe([1_i16, 2])?,
        Widget::describe(Color::red())?,
        Widget::describe(Some("some"))?,
        Widget::describe(None::<&str>)?,
        Widget::describe(NULL)?,
    ];
    assert_eq!(
        described.join(", "),
        "String [text], String [owned], Integer [1], Long [2], Double [0.5], Boolean [true], \
         Character [c], short[] [[1, 2]], Color [RED], String [some], null, null"
    );
    assert_eq!(Widget::length("😀")?, 2);
    assert_eq!((Widget::widen(3)?, Widget::widen(NULL)?), (Some(3), None));
    assert_eq!(jvm::upcast::<Object>("text").cast::<String>().unwrap(), "text");
    assert_eq!(jvm::upcast::<Object>(1).cast::<i64>(), None);
    Ok(())
}

fn arrays() -> Result<()> {
    assert_eq!(Widget::join("+", &["a", "b"])?, "[a+b]");
    assert_eq!(Widget::join("+", ("a", 1, &Color::red(), NULL))?, "[a+1+RED+null]");
    assert_eq!(Widget::join("+", &[])?, "[]");
    let columns = Widget::transpose(&[[1, 2], [3, 4]])?;
    assert_eq!(columns, [Some(vec![1, 3]), Some(vec![2, 4]), None]);

    let (mut bytes, mut chars) = (vec![0_u8; 3], [0; 2]);
    Widget::fill(&mut bytes[1..], &mut chars)?;
    assert_eq!((bytes, chars), (vec![0, 255, 255], [120, 120]));
    let mut words = ["b", "c", "a"].map(String::from);
    Widget::sort(&mut words)?;
    assert_eq!(words, ["a", "b", "c"]);
    Ok(())
}

fn exceptions() -> Result<()> {
    let error = Widget::fail("broken").unwrap_err();
    assert_eq!(error.class_name(), "com.acme.WidgetException");
    assert_eq!(error.to_string(), "com.acme.WidgetException: broken");
    assert_eq!(error.get_message()?.unwrap(), "broken");
    assert_eq!(error.cast::<WidgetException>().unwrap().code(), 7);
    assert!(error.cast::<RuntimeException>().is_none());
    assert_eq!(Widget::length(NULL).unwrap_err().class_name(), "java.lang.NullPointerException");
    assert!(Widget::lone_surrogate().unwrap_err().cast::<IllegalArgumentException>().is_some());
    Ok(())
}

fn odd_names() -> Result<()> {
    let odd = Odd::new()?;
    assert_eq!((odd.size()?, odd.size_field(), odd.self_field()), (3, 1, 2));
    assert_eq!((odd.r#impl(1, 2, 3)?, odd.self_()?, odd.a_b()?, odd.größe()?), (6, 4, 5, 6));
    assert_eq!(odd.at_a_date(a::Date::new()?)?, "a");
    assert_eq!(odd.at_b_date(b::Date::new()?)?, "b");
    assert_eq!(odd.find(JavaBox::new()?)?.class_name(), "com.acme.in.Option");
    Ok(())
}

fn two_files() -> Result<()> {
    let words: other::java::util::List<String> = Widget::words("one two")?;
    assert_eq!(other::Unpackaged::first(&words)?.unwrap(), "one");
    let pause = Events::pause()?;
    assert_eq!(other::Unpackaged::millis(&pause)?, 1500);
    assert_eq!(jvm::upcast::<other::java::time::Duration>(&pause).get_seconds()?, 1);
    Ok(())
}
