//! A panic that leaves a `Drop` during unwinding aborts.
//@ exit: 134

use programs::{Noisy, catch};

struct PanicsInDrop;

impl Drop for PanicsInDrop {
    fn drop(&mut self) {
        println!("dropping, panicking: {}", std::thread::panicking());
        panic!("second");
    }
}

fn main() {
    let outcome = catch::<()>(|| {
        let _never_dropped = Noisy("outer");
        let _bomb = PanicsInDrop;
        let _dropped = Noisy("inner");
        panic!("first");
    });
    println!("{outcome:?}");
}
