//! Kotlin's declarations, but for those that suspend.

use bindings::com::acme::{
    self, Account, Cell, Color, Directory, Email, Full, Greeter, GreeterTrait, Loud, OrderId,
    Point, Registry, ShapeCircle, ShapeDot, Texts, TopLevelKt, UserId, Widget, WidgetPart,
};
use jvm::java::util::ArrayList;
use jvm::{DEFAULT, NULL, Result};

fn main() -> Result<()> {
    properties()?;
    defaults()?;
    singletons()?;
    top_level()?;
    extensions()?;
    closures()?;
    idioms()?;
    value_classes()?;
    unsigned()
}

fn properties() -> Result<()> {
    let widget = Widget::new("w", 3, NULL)?;
    assert_eq!(
        (widget.name()?, widget.get_name()?, widget.note()?),
        ("w".into(), "w".into(), None)
    );
    widget.set_size(4)?;
    widget.set_is_open(true)?;
    assert_eq!((widget.size()?, widget.is_open()?), (4, true));
    widget.set_open(false)?;
    assert!(!widget.is_open()?);
    assert_eq!(widget.checked().unwrap_err().class_name(), "java.lang.IllegalStateException");
    assert!(widget.owner().is_err());
    widget.set_owner("me")?;
    widget.set_weight(1.5);
    assert_eq!((widget.owner()?, widget.weight()), ("me".into(), 1.5));
    assert_eq!((widget.original()?, widget.renamed()?, widget.only_for_kotlin()?), (5, 5, 6));

    assert_eq!(Cell::<String>::new("a")?.value()?, Some("a".into()));
    assert_eq!(Full::<String>::new("a")?.value()?, "a");
    assert_eq!(Color::value_of("GREEN")?.rgb()?, 0xFF00);
    assert_eq!(Color::values()?, [Some(Color::red()), Some(Color::green())]);
    Ok(())
}

fn defaults() -> Result<()> {
    let widget = Widget::new("w", 2, DEFAULT)?;
    assert_eq!(widget.greet("Zoë", "Hi", 1)?, "Hi, Zoë");
    assert_eq!(widget.greet("Zoë", DEFAULT, 1)?, "Hello, Zoë");
    assert_eq!(widget.greet("A", "Hi", DEFAULT)?, "Hi, AHi, A");
    assert_eq!(widget.greet_default("A")?, widget.greet_string("A")?);
    assert_eq!(Widget::new_default("w")?.size()?, 1);
    assert_eq!(Loud::new()?.greet_default("a")?, "HELLO, A");
    assert_eq!(Loud::new()?.greet("a", DEFAULT, 1)?, "HELLO, A");
    assert_eq!(WidgetPart::new(&widget, DEFAULT)?.label()?, "w/4");
    assert_eq!(Point::new_default()?.copy(DEFAULT, 9)?, Point::new(1, 9)?);
    assert_eq!(Greeter::polite()?.greet_default()?, "Dear you");

    struct Short;
    impl GreeterTrait for Short {
        fn get_prefix(&self) -> Result<String> {
            Ok("Yo".into())
        }

        fn greet(&self, name: String) -> Result<String> {
            Ok(name)
        }
    }
    let greeter = Greeter::implement(Short)?;
    assert_eq!((greeter.prefix()?, greeter.greet(DEFAULT)?), ("Yo".into(), "you".into()));

    let d = DEFAULT;
    #[rustfmt::skip]
    let wide = acme::wide(
        -1, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d, d,
        -2, d,
    );
    assert_eq!(wide?, "-1 31 -2 33 465");
    Ok(())
}

fn singletons() -> Result<()> {
    assert_eq!((Registry::add(2)?, Registry::add_default()?), (2, 3));
    let registry = Registry::instance();
    assert_eq!((registry.add(DEFAULT)?, registry.count()?), (4, 4));
    registry.run()?;
    assert_eq!(Registry::count()?, 14);
    Registry::reset()?;
    assert_eq!((Registry::get_count()?, Registry::VERSION), (0, "1.0"));

    assert_eq!(Widget::create_default()?.name()?, "made");
    assert_eq!(Widget::companion().create("x")?.describe()?, "instance x");
    assert_eq!(Widget::describe_int(2)?, "companion 2");
    assert_eq!((Widget::made()?, Widget::parse("")?), (2, None));
    assert_eq!(Widget::empty().name()?, "empty");
    assert_eq!((Widget::MAX_SIZE, Widget::ALL_BITS, Greeter::LIMIT), (64, u32::MAX, 3));
    assert_eq!(Greeter::factory().polite()?.prefix()?, "Dear");

    let shapes: Vec<_> = acme::shapes()?.into_iter().collect();
    assert_eq!(shapes[0].cast::<ShapeCircle>().unwrap().radius()?, 2.0);
    assert_eq!(shapes[1].cast(), Some(ShapeDot::instance()));
    assert_eq!(ShapeDot::instance().to_string(), "Dot");
    Ok(())
}

fn top_level() -> Result<()> {
    assert_eq!((acme::twice(4)?, TopLevelKt::twice(5)?, acme::ANSWER), (8, 10, 42));
    acme::set_level(acme::level()? + 1)?;
    assert_eq!(TopLevelKt::get_level()?, 4);
    assert_eq!((acme::shout("a", 2)?, acme::shout_default("a")?), ("A!!".into(), "A!".into()));
    let widget = Widget::new("w", 3, NULL)?;
    assert_eq!((acme::tag(&widget, '=')?, acme::area(&widget)?), ("w=3".into(), 9));
    assert_eq!(acme::second(&acme::shapes()?)?.unwrap().to_string(), "Dot");
    assert_eq!((acme::total([1, 2, 3])?, acme::from_java()?), (6, None));
    assert_eq!((Texts::join("a", "b")?, acme::join_default("a")?), ("a-b".into(), "a-end".into()));
    assert_eq!((acme::initial("")?, acme::SEPARATOR), (None, "-"));
    Ok(())
}

fn extensions() -> Result<()> {
    use acme::{ListExt, StringExt, WidgetExt};

    assert_eq!(("a".shout(2)?, String::from("b").shout_default()?), ("A!!".into(), "B!".into()));
    assert_eq!((Loud::new()?.tag(DEFAULT)?, Loud::new()?.area()?), ("loud:1".into(), 1));
    assert_eq!(acme::shapes()?.second()?.unwrap().to_string(), "Dot");
    Ok(())
}

fn closures() -> Result<()> {
    assert_eq!(acme::combine(6, 7, |left: i32, right: i32| left * right)?, 42);
    let (widget, mut seen) = (Widget::new_default("w")?, String::new());
    widget.visit(3, jvm::lend(&mut |name: String| seen += &name))?;
    widget.visit_default()?;
    assert_eq!((&*seen, widget.visits()?), ("www", 200));
    Ok(())
}

fn value_classes() -> Result<()> {
    let (directory, user) = (Directory::new()?, UserId::new(7)?);
    assert_eq!(directory.find_user_id(&user)?, "user 7");
    assert_eq!(directory.find_order_id(OrderId::new(7)?)?, "order 7");
    assert_eq!(directory.find_int(7)?, "plain 7");
    let null = directory.find_user_id(NULL).unwrap_err();
    assert_eq!(null.class_name(), "java.lang.NullPointerException");
    assert_eq!(UserId::new(-1).unwrap_err().class_name(), "java.lang.IllegalArgumentException");

    assert_eq!((user.raw()?, user.is_root()?), (7, false));
    assert_eq!((user.next(1, 5)?.raw()?, user.next(1, DEFAULT)?), (13, UserId::new(9)?));
    assert_eq!(user.compare_to(UserId::new(2)?)?, 5);
    assert_eq!(user.to_string(), "UserId(raw=7)");
    assert_eq!((directory.or_null(&user)?, directory.or_null(NULL)?), (Some(user.clone()), None));
    assert_eq!(directory.everyone()?.get(1)?, Some(UserId::new(2)?));
    assert_eq!(directory.write(DEFAULT, &user)?, "all@acme 7");
    assert_eq!(directory.write(Email::new_default()?, DEFAULT)?, "nobody@acme 9");

    let account = Account::new_default(&user)?;
    assert_eq!((account.id()?, account.email()?), (user.clone(), None));
    account.set_email(Email::new("a@b")?)?;
    assert_eq!(account.email()?.unwrap().address()?, "a@b");
    assert_eq!(Account::new(&user, NULL)?.email()?, None);
    Ok(())
}

fn unsigned() -> Result<()> {
    assert_eq!(acme::widen(255, 65_535, 0)?, u64::MAX - 255 - 65_535);
    assert_eq!(acme::widen_default(0, 0)?, u64::MAX - 4_000_000_000);
    assert_eq!((acme::successor(u32::MAX - 1)?, acme::successor(NULL)?), (Some(u32::MAX), None));
    let values = ArrayList::<u32>::new()?;
    values.add_object(u32::MAX)?;
    assert_eq!(acme::halves(&values)?.get(0)?, Some(u32::MAX / 2));
    Ok(())
}

fn idioms() -> Result<()> {
    struct Quiet;
    impl acme::ListenerTrait for Quiet {
        fn id(&self) -> Result<i32> {
            Ok(4)
        }
    }
    assert_eq!(acme::Listener::implement(Quiet)?.label(DEFAULT)?, "p4");

    let (_, gaps) = acme::gaps()?.iter().next().unwrap();
    assert_eq!(Vec::from_iter(gaps), [Some("a".into()), None]);
    assert_eq!(acme::tell_null(|text: Option<String>| i32::from(text.is_none()))?, 1);
    assert_eq!([acme::kind(1)?, acme::kind(("a", DEFAULT))?], ["long 1", "text a!"]);

    let radius = |shape: acme::Shape| match shape.variant()? {
        acme::ShapeVariant::Circle(circle) => circle.radius(),
        acme::ShapeVariant::Dot(_) => Ok(0.0),
    };
    assert_eq!(acme::shapes()?.iter().map(radius).sum::<Result<f64>>()?, 2.0);
    assert_eq!(Color::green().variant()?, acme::ColorVariant::Green);
    Ok(())
}
