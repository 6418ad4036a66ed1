//! A panic that leaves `main` runs the drops first.
//@ exit: 101

use programs::Noisy;

fn main() {
    let _outer = Noisy("outer");
    let _inner = Box::new(Noisy("inner"));
    print!("an unfinished line, then ");
    panic!("from main, with {}", std::hint::black_box(3));
}
