use std::ffi::c_char;

#[repr(C)]
struct Tiny([u8; 3]);
#[repr(C)]
struct Floats(f32, f32, f32);
#[repr(C)]
struct Mixed(i32, f64);
#[repr(C)]
struct Large([u8; 101]);

unsafe extern "C" {
    safe fn changed(large: Large, tiny: Tiny, floats: Floats, mixed: Mixed) -> Large;
    safe fn tiny_of(number: i32) -> Tiny;
    safe fn floats_of(number: i32) -> Floats;
    safe fn mixed_of(number: i32) -> Mixed;
    safe fn calls(number: i32);
    safe fn library(number: i32);
    safe fn threads();
    safe fn frames(number: i32);
    safe fn as_unix();
    fn read_at(bytes: *const u8, index: i32) -> i32;
    fn printf(format: *const c_char, ...) -> i32;
}

#[unsafe(no_mangle)]
extern "C" fn from_rust(mut large: Large, tiny: Tiny, floats: Floats, mixed: Mixed) -> Large {
    large.0[100] += tiny.0[2] + (floats.2 + mixed.0 as f32 + mixed.1 as f32) as u8;
    large
}

/// A jump must pass the landing pad that would abort.
#[unsafe(no_mangle)]
extern "C" fn through_rust(jump: extern "C-unwind" fn(usize), target: usize) {
    jump(target);
}

fn main() {
    if std::env::args().len() > 1 {
        let bytes = vec![0; 8];
        unsafe { read_at(bytes.as_ptr(), 8) };
    }
    let large = changed(Large([9; 101]), tiny_of(1), floats_of(2), mixed_of(4));
    unsafe { printf(c"%d %s %.1f\n".as_ptr(), large.0[100] as i32, c"from Rust".as_ptr(), 2.5) };
    calls(7);
    library(7);
    threads();
    frames(7);
    as_unix();
}
