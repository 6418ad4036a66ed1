//! `&str` as a string, and slices as arrays that are written back.
#![allow(improper_ctypes, clashing_extern_declarations)]

use imports::{Object, show, throws};

macro_rules! fill {
    ($ty:ty, $full:literal, $first:expr, $second:expr) => {
        fill!($ty, "jvm:static:java/util/Arrays:fill", $full, $first, $second)
    };
    ($ty:ty, $short:literal, $full:literal, $first:expr, $second:expr) => {{
        unsafe extern "C" {
            #[link_name = $short]
            safe fn short(values: &mut [$ty], value: $ty);
            #[link_name = $full]
            safe fn full(values: &mut [$ty], value: $ty);
        }
        let mut values = [<$ty>::default(); 5];
        short(&mut values[1..4], $first);
        full(&mut values[2..3], $second);
        full(&mut [], $second);
        println!("{values:?}");
    }};
}

unsafe extern "C-unwind" {
    #[link_name = "jvm:static:fixture/Echo:codePoints"]
    safe fn code_points_short(text: &str) -> Object;
    #[link_name = "jvm:static:fixture/Echo:codePoints:(Ljava/lang/String;)Ljava/lang/String;"]
    safe fn code_points_full(text: &str) -> Object;
    #[link_name = "jvm:static:fixture/Echo:mixed"]
    safe fn mixed_short(a: i8, b: i64, c: &str, d: f64, e: &[i32], f: Object, g: bool) -> Object;
    #[link_name = "jvm:static:fixture/Echo:mixed:(BJLjava/lang/String;D[ILjava/lang/Object;Z)Ljava/lang/String;"]
    safe fn mixed_full(a: i8, b: i64, c: &str, d: f64, e: &[i32], f: Object, g: bool) -> Object;
    #[link_name = "jvm:static:java/util/Arrays:hashCode:([B)I"]
    safe fn hash(bytes: &[u8]) -> i32;
    #[link_name = "jvm:new:java/lang/String:([BLjava/lang/String;)V"]
    safe fn decode(bytes: &[u8], charset: &str) -> Object;
    #[link_name = "jvm:virtual:getChars"]
    safe fn get_chars(text: Object, start: i32, end: i32, chars: &mut [u16], at: i32);
    #[link_name = "jvm:static:fixture/Echo:fillThenThrow"]
    safe fn fill_then_throw_short(values: &mut [i32]);
    #[link_name = "jvm:static:fixture/Echo:fillThenThrow:([I)V"]
    safe fn fill_then_throw_full(values: &mut [i32]);
}

fn main() {
    for text in ["", "a\0b", "été 🦀"] {
        show(code_points_short(text));
        show(code_points_full(text));
    }
    let inner = mixed_short(-1, 1 << 40, "c", 0.5, &[1, 2], std::ptr::null(), true);
    show(mixed_full(-2, -1 << 40, "d", 1.5, &[], inner, false));

    fill!(bool, "jvm:static:java/util/Arrays:fill:([ZZ)V", true, false);
    fill!(i8, "jvm:static:java/util/Arrays:fill:([BB)V", -1, 2);
    // With no descriptor this would be ambiguous, as `char[]` fits too.
    fill!(
        i16,
        "jvm:static:java/util/Arrays:fill:([SS)V",
        "jvm:static:java/util/Arrays:fill:([SS)V",
        -300,
        2
    );
    fill!(i32, "jvm:static:java/util/Arrays:fill:([II)V", -70000, 2);
    fill!(i64, "jvm:static:java/util/Arrays:fill:([JJ)V", -1 << 40, 2);
    fill!(f32, "jvm:static:java/util/Arrays:fill:([FF)V", -1.5, 2.0);
    fill!(f64, "jvm:static:java/util/Arrays:fill:([DD)V", -1.5, 2.0);

    let large: Vec<u8> = (0..3_000_000u32).map(|index| (index % 251) as u8).collect();
    println!("{}", hash(&large));
    let mut chars = [u16::from(b'-'); 5];
    get_chars(decode(b"\xe9t\xe9", "ISO-8859-1"), 0, 3, &mut chars, 1);
    println!("{}", String::from_utf16(&chars).unwrap());

    let mut values = [0; 3];
    println!("{}", throws(|| fill_then_throw_short(&mut values[..1])));
    println!("{}", throws(|| fill_then_throw_full(&mut values[2..])));
    println!("{values:?}");
}
