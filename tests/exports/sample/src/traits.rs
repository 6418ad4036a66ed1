use std::fmt;
use std::sync::{Arc, Mutex};

use crate::values::Point;

#[jvm::export]
pub trait Named: Send + Sync + 'static {
    fn name(&self) -> String;

    fn greeting(&self, mut polite: bool) -> String {
        polite |= self.name().starts_with("Dr");
        format!("{} {}", if polite { "Dear" } else { "Hi" }, self.name())
    }

    #[jvm::skip]
    fn parsed<T: std::str::FromStr>(&self) -> Option<T>
    where
        Self: Sized,
    {
        self.name().parse().ok()
    }
}

#[jvm::export]
pub trait Worker: Named + fmt::Display {
    fn work(&mut self, hours: u32) -> u32;
}

#[jvm::export]
pub trait Labelled {
    fn label(&self) -> &str;
}

#[jvm::export]
pub fn three_labels(labelled: &(dyn Labelled + Sync)) -> impl fmt::Display + use<> {
    [labelled.label(), labelled.label(), labelled.label()].concat()
}

#[jvm::export]
pub trait Mover {
    fn adjust(&self, point: &mut Point, buffer: &mut [u8], log: &mut Vec<String>);
}

#[jvm::export]
pub trait Visitor {
    fn visit(&self, scale: &dyn Fn(i32) -> i32) -> Box<dyn Iterator<Item = i32> + '_>;
}

#[jvm::export]
pub struct Robot {
    hours: u32,
}

#[jvm::export]
impl Robot {
    pub fn new() -> Self {
        Self { hours: 0 }
    }
}

#[jvm::export]
impl Named for Robot {
    fn name(&self) -> String {
        format!("robot {}", self.hours)
    }
}

#[jvm::export]
impl Worker for Robot {
    fn work(&mut self, hours: u32) -> u32 {
        self.hours += hours;
        self.hours
    }
}

impl fmt::Display for Robot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("beep")
    }
}

#[jvm::export]
impl Named for Point {
    fn name(&self) -> String {
        format!("{}/{}", self.x, self.y)
    }

    fn greeting(&self, _: bool) -> String {
        "points do not talk".into()
    }
}

#[jvm::export]
pub fn greet(named: &dyn Named) -> String {
    named.greeting(false)
}

#[jvm::export]
pub fn number_in(named: impl Named) -> Option<i32> {
    named.parsed()
}

#[jvm::export]
pub fn employ<W: Worker>(worker: &mut W, other: &mut dyn Worker) -> String {
    format!("{} {} {other}", worker.work(2) + other.work(3), worker.name())
}

#[jvm::export]
pub fn hire() -> Box<dyn Worker> {
    Box::new(Robot { hours: 40 })
}

#[jvm::export]
pub fn anonymous() -> impl Named {
    Point { x: 1, y: 2 }
}

#[jvm::export]
pub fn same_boxed(named: Box<dyn Named>) -> Box<dyn Named> {
    named
}

#[jvm::export]
pub fn same_opaque(named: impl Named) -> Arc<dyn Named> {
    Arc::new(named)
}

#[jvm::export]
pub fn adjusted(mover: &dyn Mover) -> String {
    let (mut point, mut buffer, mut log) = (Point { x: 1, y: 1 }, [1, 2], vec!["start".to_owned()]);
    mover.adjust(&mut point, &mut buffer, &mut log);
    format!("{point:?} {buffer:?} {log:?}")
}

#[jvm::export]
pub fn visited(visitor: &dyn Visitor, factor: i32) -> i32 {
    visitor.visit(&|value| value * factor).sum()
}

#[jvm::export]
#[derive(Default)]
pub struct Registry(Mutex<Vec<Arc<dyn Named>>>);

#[jvm::export]
impl Registry {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&self, named: Arc<dyn Named>) {
        self.0.lock().unwrap().push(named);
    }

    pub fn all(&self) -> Vec<Arc<dyn Named>> {
        self.0.lock().unwrap().clone()
    }

    pub fn names_from_a_thread(&self) -> Vec<String> {
        let all = self.all();
        std::thread::spawn(move || all.iter().map(|named| named.name()).collect()).join().unwrap()
    }
}
