//! A panic may not leave an `extern "C"` function.
//@ exit: 134

use programs::{Noisy, catch};

extern "C" fn cannot_unwind(fails: bool) {
    let _guard = Noisy("inside");
    assert!(!fails, "at the boundary");
}

fn main() {
    let _guard = Noisy("outside");
    for fails in std::hint::black_box([false, true]) {
        println!("{:?}", catch(|| cannot_unwind(fails)));
    }
}
