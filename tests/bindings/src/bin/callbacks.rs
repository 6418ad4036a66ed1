//! Closures, implementations of interfaces, and subclasses.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::{Arc, mpsc};

use bindings::com::acme::{
    Events, EventsListener, EventsSource, EventsSourceTrait, Named, NamedTrait, Shape, ShapeTrait,
    Widget, WidgetException,
};
use bindings::java::io::{InputStream, InputStreamTrait};
use jvm::java::util::function::Function;
use jvm::java::util::{ArrayList, Comparator, HashMap};
use jvm::{ArrayMut, Error, NULL, Result, Super};

fn main() -> Result<()> {
    closures()?;
    closures_of_the_jdk()?;
    failures()?;
    interfaces()?;
    subclasses()?;
    // Lets go of the last listener, for the leak check.
    Events::fire(NULL)
}

fn closures() -> Result<()> {
    let (sender, events) = mpsc::channel();
    Events::fire(move |event, count| sender.send((event, count)).unwrap())?;
    Events::kept().unwrap().on("later", 3)?;
    let events: Vec<(String, i32)> = events.try_iter().collect();
    assert_eq!(events, [("start".into(), 1), ("stop".into(), 2), ("later".into(), 3)]);
    Events::fire(NULL)?;
    Events::fire_null(jvm::nullable(|event: Option<String>, _| assert_eq!(event, None)))?;

    let values: Vec<i32> = (1..=1000).collect();
    assert_eq!(Events::fold(|a, b| a + b, &values)?, 500_500);
    assert_eq!(Events::parse(|text: String| text.parse::<i32>().map_err(Error::other))?, 21);
    let wide = |c: u16, j: i64, d: f64, text: String, z: bool, boxed: Option<i32>| {
        format!("{c} {j} {d} {text} {z} {boxed:?}")
    };
    assert_eq!(Events::wide(jvm::nullable(wide))?.unwrap(), "8364 -1 0.5 text true None");

    let letters = Arc::new(AtomicI32::new(0));
    let counter = Arc::clone(&letters);
    let listener = EventsListener::from_fn(move |event, _| {
        counter.fetch_add(event.len() as i32, Relaxed);
    })?;
    Events::fire(&listener)?;
    assert_eq!(letters.load(Relaxed), 9);

    let mut total = 0;
    Events::fire(jvm::lend(&mut |_, count: i32| total += count))?;
    assert_eq!(total, 3);
    let late = Events::kept().unwrap().on("late", 1).unwrap_err();
    assert_eq!(late.class_name(), "java.lang.IllegalStateException");
    Ok(())
}

fn closures_of_the_jdk() -> Result<()> {
    let words = ArrayList::new_collection(Widget::words("ccc a bb")?)?;
    words.sort(|a: String, b: String| a.len().cmp(&b.len()) as i32)?;
    assert_eq!(words.to_string(), "[a, bb, ccc]");
    words.sort(Comparator::<String>::from_fn(|a, b| b.len() as i32 - a.len() as i32)?)?;
    assert_eq!(words.to_string(), "[ccc, bb, a]");
    words.sort(Comparator::<String>::natural_order()?)?;

    let lengths = words.stream()?.map(|word: String| word.len() as i64)?;
    assert_eq!(lengths.iterator()?.into_iter().collect::<Vec<_>>(), [1, 2, 3]);
    let shout = Function::<String, String>::from_fn(|word| word.to_uppercase())?;
    assert_eq!(shout.apply("a")?.unwrap(), "A");

    let counts = HashMap::<String, i32>::new()?;
    let count = jvm::nullable(|_: String, old: Option<i32>| old.unwrap_or(0) + 1);
    assert_eq!((counts.compute("a", count)?, counts.compute("a", count)?), (Some(1), Some(2)));
    assert_eq!(counts.compute("a", |_, _| NULL)?, None);
    Ok(())
}

fn failures() -> Result<()> {
    let made = WidgetException::new("made", 1)?;
    let thrown = made.clone();
    assert!(Events::fire(move |_, _| Err(thrown.clone().into())).unwrap_err().is_same(&made));
    let passed_on = Events::parse(|text: String| {
        Widget::fail(&text)?;
        Ok(0)
    });
    assert_eq!(passed_on.unwrap_err().to_string(), "com.acme.WidgetException: 1");
    let unparsed = Events::parse(|_| "x".parse::<i32>().map_err(Error::other)).unwrap_err();
    assert_eq!(unparsed.get_message()?.unwrap(), "invalid digit found in string");
    let null = Events::fire_null(|_: String, _| {}).unwrap_err();
    assert_eq!(null.class_name(), "java.lang.NullPointerException");

    std::panic::set_hook(Box::new(|_| {}));
    let panicked = Events::parse(|_| panic!("stop"));
    drop(std::panic::take_hook());
    assert_eq!(panicked.unwrap_err().class_name(), "org.rustlang.runtime.RustPanic");
    Ok(())
}

struct Countdown(AtomicI32);

impl EventsSourceTrait<i32> for Countdown {
    fn next(&self) -> Result<Option<i32>> {
        Ok(Some(self.0.fetch_sub(1, Relaxed)))
    }

    fn is_done(&self) -> Result<bool> {
        Ok(self.0.load(Relaxed) == 0)
    }
}

struct Polite;

impl NamedTrait for Polite {
    fn name(&self) -> Result<Option<String>> {
        Ok(Some("Rust".into()))
    }

    fn greeting(&self, this: &Named) -> Result<Option<String>> {
        Ok(NamedTrait::greeting(Super, this)?.map(|greeting| greeting + "!"))
    }
}

fn interfaces() -> Result<()> {
    assert_eq!(Events::drain(EventsSource::implement(Countdown(3.into()))?)?, "321");
    assert_eq!(Named::greet(Named::implement(Polite)?)?, "hello, Rust!");
    Ok(())
}

struct Disc;

impl ShapeTrait for Disc {
    fn name(&self, _: &Shape) -> Result<Option<String>> {
        Ok(Some("disc".into()))
    }

    fn area(&self, this: &Shape) -> Result<f64> {
        Ok(f64::from(this.secret()? + this.id()))
    }

    fn prefix(&self, this: &Shape) -> Result<Option<String>> {
        Ok(Super.prefix(this)?.map(|prefix| prefix + "round "))
    }
}

struct Sevens;

impl InputStreamTrait for Sevens {
    fn read(&self, _: &InputStream) -> Result<i32> {
        Ok(7)
    }

    fn read_byte_array(&self, this: &InputStream, bytes: Option<ArrayMut<u8>>) -> Result<i32> {
        let mut bytes = bytes.unwrap();
        bytes[0] = 1;
        Super.read_byte_array_int_int(this, Some(bytes), 1, 2)
    }
}

fn subclasses() -> Result<()> {
    let disc = Shape::extend(Disc, 8)?;
    assert_eq!(disc.name_at_birth().unwrap(), "disc");
    assert_eq!(disc.describe(2)?, "a round disc 50");
    assert_eq!(disc.greeting()?, "hello, disc");
    disc.set_edits_field(disc.edits_field() + i64::from(Shape::CORNERS));
    assert_eq!(disc.edits()?, 4);
    disc.set_unit_field(disc.unit_field().unwrap() + "²");
    assert_eq!(disc.joined(["1", ""])?, "1cm²");
    assert!(disc.scaled(2.0)?.is_same(&disc));
    assert_eq!(Events::read(InputStream::extend(Sevens)?)?, "2[1, 7, 7, 0]");
    Ok(())
}
