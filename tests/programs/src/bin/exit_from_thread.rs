//! `process::exit` on a spawned thread flushes stdout and runs no drops.
//@ exit: 42

use programs::Noisy;

fn main() {
    let _guard = Noisy("main's");
    let worker = std::thread::spawn(|| {
        let _guard = Noisy("the worker's");
        print!("an unfinished line");
        std::process::exit(std::hint::black_box(42))
    });
    println!("joined: {}", worker.join().is_ok());
}
