//! Locks, condition variables, barriers, once cells and channels.

use std::collections::VecDeque;
use std::sync::{Barrier, Condvar, Mutex, OnceLock, RwLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use programs::show;

const THREADS: u64 = 6;
const BRIEFLY: Duration = Duration::from_millis(15);

/// The sum of `work` over threads that run at once.
fn together(work: impl Fn(u64) -> u64 + Sync) -> u64 {
    thread::scope(|scope| {
        let work = &work;
        let workers: Vec<_> = (0..THREADS).map(|index| scope.spawn(move || work(index))).collect();
        workers.into_iter().map(|worker| worker.join().unwrap()).sum()
    })
}

fn locks() {
    let (counter, balanced) = (Mutex::new(0u128), RwLock::new((0i64, 0i64)));
    let torn_reads = together(|index| {
        let turn = |turn: &u64| {
            *counter.lock().unwrap() += u128::from(index) << 60;
            if turn.is_multiple_of(4) {
                let mut pair = balanced.write().unwrap();
                *pair = (pair.0 + 1, pair.1 - 1);
            }
            let pair = balanced.read().unwrap();
            pair.0 + pair.1 != 0
        };
        (0..10_000).filter(turn).count() as u64
    });
    let (held, read) = (counter.lock().unwrap(), balanced.read().unwrap());
    show!(
        torn_reads,
        held,
        read,
        counter.try_lock().is_err(),
        balanced.try_write().is_err(),
        balanced.try_read().is_ok()
    );
}

fn bounded_queue() {
    let (queue, changed) = (Mutex::new(VecDeque::new()), Condvar::new());
    let consumed = together(|index| {
        let produces = index % 2 == 0;
        let turn = |item| {
            let blocked = |queue: &mut VecDeque<u64>| queue.len() == if produces { 3 } else { 0 };
            let mut queue = changed.wait_while(queue.lock().unwrap(), blocked).unwrap();
            changed.notify_all();
            if produces {
                queue.push_back(item);
                0
            } else {
                queue.pop_front().unwrap()
            }
        };
        (0..500).map(turn).sum()
    });
    let start = Instant::now();
    let (_queue, wait) = changed
        .wait_timeout_while(queue.lock().unwrap(), BRIEFLY, |queue| queue.is_empty())
        .unwrap();
    show!(consumed, wait.timed_out(), start.elapsed() >= BRIEFLY);
}

fn barriers() {
    let (barrier, winner) = (Barrier::new(THREADS as usize), OnceLock::new());
    show!(together(|_| (0..100).map(|_| u64::from(barrier.wait().is_leader())).sum()));
    show!(together(|index| u64::from(
        index
            == *winner.get_or_init(|| {
                thread::sleep(BRIEFLY);
                index
            })
    )));
}

fn channels() {
    for capacity in [0, 1, 64] {
        let (sender, receiver) = mpsc::sync_channel(capacity);
        let consumer =
            thread::spawn(move || receiver.iter().map(|text: String| text.len()).sum::<usize>());
        let sent = together(|_| {
            (0..300).filter(|number| sender.send(number.to_string()).is_ok()).count() as u64
        });
        drop(sender);
        show!(sent, consumer.join().unwrap());
    }
    let (sender, receiver) = mpsc::channel();
    show!(receiver.try_recv(), receiver.recv_timeout(BRIEFLY));
    thread::spawn(move || (0..20_000).try_for_each(|number| sender.send(number)));
    show!(receiver.iter().eq(0..20_000), receiver.recv());
}

fn main() {
    locks();
    bounded_queue();
    barriers();
    channels();
}
