//! rayon: work stealing, scopes, pools and panics across threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use programs::{Rng, catch, report, show, silence_panics};
use rayon::prelude::*;

fn fibonacci(n: u32) -> u64 {
    if n < 2 {
        return n.into();
    }
    let (a, b) = rayon::join(|| fibonacci(n - 1), || fibonacci(n - 2));
    a + b
}

fn main() {
    let mut rng = Rng::new(25);
    let mut numbers: Vec<u64> = (0..100_000).map(|_| rng.word()).collect();
    show!(
        numbers.par_iter().map(|&number| u128::from(number)).sum::<u128>(),
        numbers.par_iter().position_first(|number| number % 9973 == 0)
    );
    numbers.par_sort_by_key(|&number| number as u8);
    report("sorted", &mut |digest| {
        digest.add(numbers.par_iter().filter(|number| *number % 3 == 0).collect::<Vec<_>>())
    });
    show!(
        rng.text(5000)
            .par_split_whitespace()
            .map(|word| (word, word.len()))
            .collect::<BTreeMap<_, _>>()
    );

    let pool = rayon::ThreadPoolBuilder::new().num_threads(5).build().unwrap();
    show!(pool.install(|| fibonacci(22)), pool.broadcast(|context| context.index()));
    let total = &AtomicU64::new(0);
    pool.scope(|scope| {
        (0..1000).for_each(|amount| {
            scope.spawn(move |_| {
                total.fetch_add(amount, Ordering::Relaxed);
            })
        })
    });
    silence_panics();
    show!(
        total,
        catch(|| (0..10_000)
            .into_par_iter()
            .for_each(|item| assert!(item != 7777, "one bad item"))),
        fibonacci(10)
    );
}
