//! The two clocks. Their range is Linux's: signed 64-bit seconds.

use crate::fmt;
use crate::time::Duration;

unsafe extern "C" {
    #[link_name = "jvm:runtime:Clock.monotonicNanos"]
    pub safe fn monotonic_nanos() -> i64;
    #[link_name = "jvm:runtime:Clock.epochNanos"]
    safe fn epoch_nanos() -> i64;
}

/// A time is its distance from the earliest one, so `Duration` does the arithmetic.
/// This is where a clock reads zero.
const ORIGIN: Duration = Duration::from_secs(1 << 63);

fn from_clock(nanos: i64) -> Duration {
    let distance = Duration::from_nanos(nanos.unsigned_abs());
    if nanos < 0 { ORIGIN - distance } else { ORIGIN + distance }
}

fn debug(name: &str, time: Duration, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let seconds = time.as_secs().wrapping_sub(ORIGIN.as_secs()) as i64;
    f.debug_struct(name).field("tv_sec", &seconds).field("tv_nsec", &time.subsec_nanos()).finish()
}

#[derive(Copy, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Instant {
        Instant(from_clock(monotonic_nanos()))
    }

    pub fn checked_sub_instant(&self, earlier: &Instant) -> Option<Duration> {
        self.0.checked_sub(earlier.0)
    }

    pub fn checked_add_duration(&self, duration: &Duration) -> Option<Instant> {
        self.0.checked_add(*duration).map(Instant)
    }

    pub fn checked_sub_duration(&self, duration: &Duration) -> Option<Instant> {
        self.0.checked_sub(*duration).map(Instant)
    }
}

impl fmt::Debug for Instant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug("Instant", self.0, f)
    }
}

#[derive(Copy, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SystemTime(Duration);

pub const UNIX_EPOCH: SystemTime = SystemTime(ORIGIN);

impl SystemTime {
    pub const MIN: SystemTime = SystemTime(Duration::ZERO);
    pub const MAX: SystemTime = SystemTime(Duration::MAX);

    pub fn now() -> SystemTime {
        SystemTime(from_clock(epoch_nanos()))
    }

    pub fn from_unix(seconds: i64, nanos: u32) -> SystemTime {
        SystemTime(Duration::new((seconds as u64).wrapping_add(ORIGIN.as_secs()), nanos))
    }

    pub fn to_unix(self) -> (i64, u32) {
        (self.0.as_secs().wrapping_sub(ORIGIN.as_secs()) as i64, self.0.subsec_nanos())
    }

    pub fn sub_time(&self, other: &SystemTime) -> Result<Duration, Duration> {
        let distance = self.0.abs_diff(other.0);
        if self >= other { Ok(distance) } else { Err(distance) }
    }

    pub fn checked_add_duration(&self, duration: &Duration) -> Option<SystemTime> {
        self.0.checked_add(*duration).map(SystemTime)
    }

    pub fn checked_sub_duration(&self, duration: &Duration) -> Option<SystemTime> {
        self.0.checked_sub(*duration).map(SystemTime)
    }
}

impl fmt::Debug for SystemTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug("SystemTime", self.0, f)
    }
}
