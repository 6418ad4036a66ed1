use std::sync::mpsc;
use std::thread;

use crate::locks::Fate;

#[jvm::export]
pub fn in_scope(fate: Fate) {
    thread::scope(|scope| _ = scope.spawn(|| fate.strike()));
}

#[jvm::export]
pub fn joined(fate: Fate) -> bool {
    let thread = thread::spawn(move || fate.strike());
    while !thread.is_finished() {
        thread::yield_now();
    }
    thread.join().is_ok()
}

#[jvm::export]
pub fn through_channel(fate: Fate) -> bool {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        fate.strike();
        sender.send(())
    });
    receiver.recv().is_ok()
}
