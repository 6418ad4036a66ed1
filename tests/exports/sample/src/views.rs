//! Functions whose slices must stay copies.

#[jvm::export]
pub fn first_around(values: &[i32], between: impl Fn()) -> (i32, i32) {
    let before = values[0];
    between();
    (before, std::hint::black_box(values)[0])
}

#[jvm::export]
pub fn set_first_around(values: &mut [i32], between: impl Fn()) {
    values[0] = 1;
    between();
    values[1] = 2;
}

#[jvm::export]
pub fn abort_viewing(bytes: &[u8], text: &str, numbers: &mut [i32], note: impl Fn(usize)) {
    [bytes.as_ptr().addr(), text.as_ptr().addr(), numbers.as_ptr().addr()]
        .into_iter()
        .for_each(note);
    std::process::abort();
}
