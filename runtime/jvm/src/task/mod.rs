//! Futures and streams, in both directions, and a small executor on the runtime's threads.

mod awaited;
mod crossing;
mod driver;
mod executor;
mod items;
mod sleep;
mod spawn;
mod waker;

pub(crate) use awaited::Completion;
pub use awaited::call_java_async;
pub use crossing::{Deferred, DeferredStream};
pub use driver::{poll_once, poll_once_borrowing};
pub use executor::enter_executor;
pub(crate) use items::Reader;
pub use sleep::{Sleep, sleep};
pub use spawn::{JoinHandle, block_on, spawn};
