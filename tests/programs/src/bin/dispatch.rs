//! Function pointers, closures, trait objects and unsized values.

use std::any::Any;
use std::error::Error;
use std::fmt::Debug;
use std::hint::black_box;
use std::rc::Rc;
use std::sync::Arc;

use programs::{Noisy, show};

trait Named: Any + Debug {
    fn name(&self) -> String {
        format!("<{self:?}>")
    }
}

trait Solid: Named {
    fn measure(&self, scale: f32, offset: i128) -> (f64, i128);
    fn grow(&mut self, by: u8);
    fn consume(self: Box<Self>) -> [u64; 4];
    fn owners(self: Rc<Self>) -> usize {
        Rc::strong_count(&self)
    }
}

macro_rules! solids {
    ($($name:ident($type:ty)),+) => {$(
        #[derive(Debug)]
        struct $name($type, Noisy);

        impl Named for $name {}

        impl Solid for $name {
            fn measure(&self, scale: f32, offset: i128) -> (f64, i128) {
                (self.0 as f64 * f64::from(scale), offset - self.0 as i128)
            }

            fn grow(&mut self, by: u8) {
                self.0 += <$type>::from(by);
            }

            fn consume(self: Box<Self>) -> [u64; 4] {
                [self.0 as u64, self.1.0.len() as u64, size_of::<$type>() as u64, u64::MAX]
            }
        }
    )+};
}

solids!(Small(u8), Real(f32), Large(u128));

struct Tailed<T: ?Sized> {
    head: u8,
    tail: T,
}

/// A state that gives the next one.
struct State(fn(u64) -> (u64, Option<State>));

fn halve(value: u64) -> (u64, Option<State>) {
    let half = value / 2;
    (half, (half > 1).then_some(State(if half % 2 == 1 { triple } else { halve })))
}

fn triple(value: u64) -> (u64, Option<State>) {
    (3 * value + 1, Some(State(halve)))
}

fn compose(functions: Vec<Box<dyn Fn(i64) -> i64>>) -> impl Fn(i64) -> i64 {
    move |start| functions.iter().fold(start, |value, function| function(value))
}

#[track_caller]
fn caller_line() -> u32 {
    std::panic::Location::caller().line()
}

fn parse(text: &str) -> Result<u8, Box<dyn Error + Send + Sync>> {
    Ok(u8::try_from(text.parse::<i32>()?)?)
}

fn main() {
    let solids: Vec<Box<dyn Solid>> = vec![
        Box::new(Small(3, Noisy("small"))),
        Box::new(Real(1.5, Noisy("real"))),
        Box::new(Large(1 << 90, Noisy("large"))),
    ];
    for mut solid in black_box(solids) {
        solid.grow(2);
        let named: &dyn Named = &*solid;
        show!(
            solid.measure(0.5, -1),
            named.name(),
            (named as &dyn Any).is::<Real>(),
            size_of_val(named)
        );
        show!(solid.consume());
    }
    let shared: Rc<dyn Solid> = black_box(Rc::new(Small(1, Noisy("shared"))));
    show!(Rc::clone(&shared).owners());

    let tailed: Arc<Tailed<dyn Debug + Send + Sync>> =
        black_box(Arc::new(Tailed { head: 7, tail: 9u128 }));
    let sliced: &Tailed<[u16]> = black_box(&Tailed { head: 8, tail: [1, 2, 3] });
    show!(tailed.head, &tailed.tail, sliced.head, &sliced.tail, size_of_val(sliced));

    let (mut value, mut state, mut steps) = (black_box(27), Some(State(triple)), 0);
    while let Some(State(step)) = state {
        (value, state) = step(value);
        steps += 1;
    }
    show!(value, steps);

    type Curve = fn(f64) -> f64;
    let table: [Option<Curve>; 4] =
        black_box([Some(f64::sqrt), None, Some(f64::floor), Some(|x| -x)]);
    show!(table.map(|function| function.map(|function| function(6.25))));
    let address = black_box(u32::reverse_bits as fn(u32) -> u32 as usize);
    // SAFETY: the address came from a function of this type.
    show!(unsafe { std::mem::transmute::<usize, fn(u32) -> u32>(address) }(6));
    show!(
        black_box(Some as fn(i8) -> Option<i8>)(-4),
        caller_line(),
        black_box(caller_line as fn() -> u32)()
    );

    let adders = (1..5)
        .map(|step: i64| Box::new(move |value: i64| value * step + 1) as Box<dyn Fn(i64) -> i64>);
    show!(compose(black_box(adders.collect()))(2));
    let mut total = 0u32;
    let mut add = |amount| total += amount;
    let accumulate = black_box(&mut add as &mut dyn FnMut(u32));
    let (captured, large) = (Noisy("captured"), [3u64; 40]);
    let once: Box<dyn FnOnce(u8) -> u64> = black_box(Box::new(move |extra| {
        drop(captured);
        large.iter().sum::<u64>() + u64::from(extra)
    }));
    (1..=4).for_each(accumulate);
    show!(
        total,
        once(1),
        black_box(["7", "x", "300"]).map(|text| parse(text).map_err(|error| error.to_string()))
    );
}
