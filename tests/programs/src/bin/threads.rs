//! Spawning, joining, parking and thread-locals.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use programs::{Noisy, show};

/// Uses another thread-local for the first time while it is destroyed.
struct Chained;

impl Drop for Chained {
    fn drop(&mut self) {
        show!(CHAINED.try_with(|_| ()).is_err(), COUNTER.get());
        LATE.with(|late| println!("started {}", late.0));
    }
}

thread_local! {
    static COUNTER: Cell<u64> = const { Cell::new(100) };
    static GREETING: Cell<&'static str> = const { Cell::new("relocated") };
    static NAMES: RefCell<Vec<Noisy>> = const { RefCell::new(Vec::new()) };
    static LATE: Noisy = Noisy(String::from("late").leak());
    static CHAINED: Chained = const { Chained };
}

fn thread_locals() {
    COUNTER.set(1);
    GREETING.set("main's own");
    for name in ["first", "second"] {
        let worker = thread::spawn(move || {
            NAMES.with_borrow_mut(|names| names.push(Noisy(name)));
            (COUNTER.replace(7), GREETING.replace(name))
        });
        show!(worker.join().unwrap());
    }
    thread::spawn(|| CHAINED.with(|_| COUNTER.set(55))).join().unwrap();
    show!(COUNTER.get(), GREETING.get());
}

fn parallel_sum(items: &mut [u64]) -> u64 {
    if items.len() <= 64 {
        return items
            .iter_mut()
            .map(|item| {
                *item *= 3;
                *item
            })
            .sum();
    }
    let (left, right) = items.split_at_mut(items.len() / 2);
    thread::scope(|scope| {
        let left = scope.spawn(|| parallel_sum(left));
        parallel_sum(right) + left.join().unwrap()
    })
}

fn parking() {
    thread::current().unpark();
    thread::park();
    thread::park_timeout(Duration::from_millis(2));
    let released = AtomicBool::new(false);
    thread::scope(|scope| {
        let sleeper = scope.spawn(|| {
            while !released.load(Ordering::Acquire) {
                thread::park();
            }
            "woken"
        });
        thread::yield_now();
        show!(sleeper.is_finished());
        released.store(true, Ordering::Release);
        sleeper.thread().unpark();
        show!(sleeper.join().unwrap());
    });
}

fn main() {
    let own_name = || thread::current().name().map(str::to_owned);
    let named = thread::Builder::new().name("größe".into()).stack_size(1).spawn(own_name).unwrap();
    show!(own_name(), named.join().unwrap(), thread::spawn(own_name).join().unwrap());
    let crowd: Vec<_> = (0..200).map(|_| thread::spawn(|| thread::current().id())).collect();
    show!(crowd.into_iter().map(|worker| worker.join().unwrap()).collect::<HashSet<_>>().len());
    let mut on_the_stack: [u64; 1000] = std::array::from_fn(|index| index as u64);
    show!(
        parallel_sum(&mut on_the_stack),
        on_the_stack[999],
        thread::available_parallelism().is_ok()
    );
    thread_locals();
    parking();
    // A thread that still runs does not keep the process alive.
    thread::spawn(|| thread::sleep(Duration::MAX));
}
