//! Every primitive goes to Java and back, by the short form and then by the full one.
#![allow(clashing_extern_declarations)]

macro_rules! echo {
    ($ty:ty, $full:literal, $values:expr) => {{
        unsafe extern "C" {
            #[link_name = "jvm:static:fixture/Echo:echo"]
            safe fn short(value: $ty) -> $ty;
            #[link_name = $full]
            safe fn full(value: $ty) -> $ty;
        }
        for value in $values {
            println!("{:?} {:?}", short(value), full(value));
        }
    }};
}

unsafe extern "C" {
    #[link_name = "jvm:static:fixture/Echo:echo:(J)J"]
    safe fn discard_full(value: u64);
    #[link_name = "jvm:static:fixture/Echo:echo"]
    safe fn discard_short(value: usize);
    #[link_name = "jvm:static:fixture/Echo:größe"]
    safe fn size(value: u32) -> u32;
}

fn main() {
    echo!(bool, "jvm:static:fixture/Echo:echo:(Z)Z", [false, true]);
    echo!(i8, "jvm:static:fixture/Echo:echo:(B)B", [i8::MIN, -1, i8::MAX]);
    echo!(i16, "jvm:static:fixture/Echo:echo:(S)S", [i16::MIN, -1, i16::MAX]);
    echo!(u16, "jvm:static:fixture/Echo:echo:(C)C", [0, 0x8000, u16::MAX]);
    echo!(i32, "jvm:static:fixture/Echo:echo:(I)I", [i32::MIN, -1, i32::MAX]);
    echo!(i64, "jvm:static:fixture/Echo:echo:(J)J", [i64::MIN, -1, i64::MAX]);
    echo!(f32, "jvm:static:fixture/Echo:echo:(F)F", [-0.0, 1.5, f32::NAN]);
    echo!(f64, "jvm:static:fixture/Echo:echo:(D)D", [-0.0, 1.5, f64::NAN]);
    echo!(u8, "jvm:static:fixture/Echo:echo:(B)B", [0, 128, u8::MAX]);
    discard_full(u64::MAX);
    discard_short(7);
    println!("{}", size(41));
}
