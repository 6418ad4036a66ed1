//! `NonZero`, which Java sees as the number in it.

use std::num::NonZero;

use ironjar_schema::Kind;

use crate::export::{receive, refuse};

macro_rules! non_zero {
    ($($number:ty),*) => {
        by_content! {$(
            NonZero<$number>: Type::of(Kind::Boxed, &[<$number>::TYPE]),
                |word| NonZero::new(receive(word)).unwrap_or_else(|| refuse_zero()),
                |number| number.get().give(&mut Departure::default());
        )*}
    };
}

non_zero!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);

#[cold]
fn refuse_zero() -> ! {
    refuse("Rust needs a number that is not 0")
}
