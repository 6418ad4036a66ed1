//! Structs, unions and enums with niches, as values, arguments and results.
//@ opt-levels: all

use std::cmp::Ordering;
use std::fmt::Debug;
use std::hint::black_box;
use std::num::{NonZeroI128, NonZeroU8};

use programs::show;

#[derive(Clone, Debug, PartialEq, PartialOrd)]
enum Shape {
    Empty,
    Flag(bool),
    Point { x: f32, y: i16 },
    Wide(u128),
    Named(String, Option<char>),
    Nested(Box<Shape>, [u16; 5]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Mixed {
    small: u8,
    wide: i128,
    single: f32,
    nothing: (),
    pair: (i16, f64),
}

#[derive(Clone, Copy)]
#[repr(C)]
union Overlay {
    word: u64,
    double: f64,
    halves: [f32; 2],
    bytes: [i8; 8],
}

#[inline(never)]
fn identity<T>(value: T) -> T {
    black_box(value)
}

#[inline(never)]
fn swapped<A, B>((a, b): (A, B)) -> (B, A) {
    (b, a)
}

fn pass<T: Clone + Debug + PartialEq>(values: &[T]) {
    for value in values {
        let through_pointer = black_box(identity::<Option<T>> as fn(_) -> _)(Some(value.clone()));
        let (tag, back) = swapped((value.clone(), black_box(-3i8)));
        println!("{through_pointer:?} {tag} {} {:?}", back == *value, identity(None::<T>));
    }
}

/// Values that trade places on each turn need their moves done in parallel.
fn rotate(turns: u32) -> (u8, f64, f64, i128, i128, u8) {
    let mut state = (1, 2.0, 3.0, 4, -5, 6);
    for _ in 0..turns {
        state = (state.5, state.2, state.1, state.4, state.3, state.0);
        black_box(());
    }
    state
}

fn describe(items: &[i16]) -> String {
    match items {
        [] => "none".to_owned(),
        [only @ ..0] => format!("negative {only}"),
        [first, middle @ .., last] if first == last => format!("framed {}", describe(middle)),
        [.., last] => format!("ends with {last}"),
    }
}

fn main() {
    let nested =
        Shape::Nested(Box::new(Shape::Named("inner".into(), None)), [1, 2, 3, 4, u16::MAX]);
    let shapes = [
        Shape::Empty,
        Shape::Flag(true),
        Shape::Point { x: -0.5, y: -2 },
        Shape::Wide(u128::MAX - 1),
        Shape::Named("é".into(), Some(char::MAX)),
        nested,
    ];
    pass(&shapes);
    for shape in black_box(&shapes) {
        println!("{:?}", shapes.iter().map(|other| shape.partial_cmp(other)).collect::<Vec<_>>());
    }
    pass(&[None, Some(None), Some(Some(false)), Some(Some(true))]);
    pass(&[Ok(Ordering::Less), Ok(Ordering::Greater), Err(())]);
    pass(&[NonZeroU8::new(0), NonZeroU8::new(255)]);
    pass(&[NonZeroI128::new(0), NonZeroI128::new(1 << 64), NonZeroI128::new(-1)]);
    pass(&[Ok(1.5f32), Err(-7i32)]);
    pass(&[Ok(-1.5f64), Err(&5u8)]);
    pass(&[(true, -1i64)]);
    pass(&[(1.5f32, -2.5f64)]);
    pass(&[(i128::MIN, u128::MAX)]);
    pass(&[[(); 3]]);
    pass(&[[[1.5f32; 3]; 2]]);
    pass(&[Mixed { small: 200, wide: -1 << 70, single: 0.25, nothing: (), pair: (-9, 1e300) }]);

    let mut overlay = black_box(Overlay { double: -1.5 });
    // SAFETY: every field is plain data of the same size.
    unsafe {
        overlay.bytes[2] = -2;
        show!(overlay.word, overlay.double, overlay.halves, identity(overlay).bytes);
    }
    // These halves are signalling NaNs, whose bits a move must keep.
    let signalling = identity(Overlay {
        halves: swapped(black_box((f32::from_bits(0x7fa0_0001), f32::from_bits(0xffa0_0002))))
            .into(),
    });
    // SAFETY: as above.
    println!("{:x}", unsafe { signalling.word });
    show!(rotate(black_box(7)), rotate(black_box(10)));
    show!(black_box([&[][..], &[-4], &[1, 2, -3, 2, 1], &[5, 6]]).map(describe));
}
