//! Timers.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use self::timer::Timer;

/// Completes once `duration` has passed since this call, and blocks no thread meanwhile.
///
/// On a native target, each one that has to wait has a thread of its own.
pub fn sleep(duration: Duration) -> Sleep {
    Sleep { start: Instant::now(), duration, timer: None }
}

/// The future of [`sleep`].
#[must_use = "a future does nothing unless it is awaited"]
pub struct Sleep {
    start: Instant,
    duration: Duration,
    timer: Option<Timer>,
}

impl Future for Sleep {
    type Output = ();

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<()> {
        let Self { start, duration, timer } = self.get_mut();
        let left = duration.saturating_sub(start.elapsed());
        if left.is_zero() || timer.get_or_insert_with(|| Timer::new(left)).poll(context).is_ready()
        {
            (*duration, *timer) = (Duration::ZERO, None);
            return Poll::Ready(());
        }
        Poll::Pending
    }
}

impl fmt::Debug for Sleep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sleep").field("duration", &self.duration).finish_non_exhaustive()
    }
}

#[cfg(target_os = "jvm")]
mod timer {
    use super::{Context, Duration, Poll};
    use crate::error::or_throw;
    use crate::handle::Word;
    use crate::task::awaited::Completion;

    runtime_class!("Workers" {
        "C-unwind" "after" => safe fn after(nanos: i64) -> Word;
    });

    pub struct Timer(Completion);

    impl Timer {
        pub fn new(duration: Duration) -> Self {
            Self(Completion::of(true, || after(duration.as_nanos().try_into().unwrap_or(i64::MAX))))
        }

        pub fn poll(&mut self, context: &Context<'_>) -> Poll<()> {
            self.0.poll(context, |elapsed| _ = or_throw(elapsed))
        }
    }
}

#[cfg(not(target_os = "jvm"))]
mod timer {
    use std::sync::mpsc::{self, RecvTimeoutError, Sender};
    use std::task::Waker;

    use super::{Context, Duration, Instant, Poll};

    /// Its thread gets each new waker, and ends when the sender drops.
    pub struct Timer(Sender<Waker>);

    impl Timer {
        pub fn new(duration: Duration) -> Self {
            let ((sender, wakers), start) = (mpsc::channel::<Waker>(), Instant::now());
            std::thread::spawn(move || {
                let mut latest = None;
                loop {
                    match wakers.recv_timeout(duration.saturating_sub(start.elapsed())) {
                        Ok(waker) => latest = Some(waker),
                        Err(RecvTimeoutError::Timeout) => break,
                        Err(RecvTimeoutError::Disconnected) => return,
                    }
                }
                latest.into_iter().chain(wakers).for_each(Waker::wake);
            });
            Self(sender)
        }

        /// It is never ready: the caller looks at the clock.
        pub fn poll(&mut self, context: &Context<'_>) -> Poll<()> {
            _ = self.0.send(context.waker().clone());
            Poll::Pending
        }
    }
}
