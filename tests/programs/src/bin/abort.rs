//! An abort runs no drops, and nothing catches it.
//@ exit: 134

use programs::{Noisy, catch};

fn main() {
    let _guard = Noisy("guard");
    println!("before");
    println!("{:?}", catch::<()>(|| std::process::abort()));
}
