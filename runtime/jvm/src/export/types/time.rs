//! Durations and points in time.

use std::time::{Duration, SystemTime};

use ironjar_schema::{Kind, Type};

use crate::export::{Arrival, Crossing, Departure, Within, refuse};
use crate::handle::Word;

const NANOS_PER_SECOND: i32 = 1_000_000_000;

runtime_class!("Times" {
    "C-unwind" "durationSeconds" => safe fn duration_seconds(duration: Word) -> u64;
    "C" "durationNanos" => safe fn duration_nanos(duration: Word) -> i32;
    "C-unwind" "duration" => safe fn new_duration(seconds: u64, nanos: i32) -> Word;
    "C-unwind" "instantSeconds" => safe fn instant_seconds(instant: Word) -> i64;
    "C" "instantNanos" => safe fn instant_nanos(instant: Word) -> i32;
    "C-unwind" "instant" => safe fn new_instant(seconds: i64, nanos: i32) -> Word;
});

// SAFETY: the word is a `java.time.Duration`.
unsafe impl Crossing for Duration {
    const TYPE: &'static Type = &Type::leaf(Kind::Duration);

    type Holder = Self;

    fn hold(word: Word, _: &mut Arrival) -> Self {
        Self::new(duration_seconds(word), duration_nanos(word) as u32)
    }

    unsafe fn take(holder: &mut Self) -> Self {
        *holder
    }

    fn lend(&self, _: &mut Departure) -> Word {
        new_duration(self.as_secs(), self.subsec_nanos() as i32)
    }
}

// SAFETY: the word is a `java.time.Instant`.
unsafe impl Crossing for SystemTime {
    const TYPE: &'static Type = &Type::leaf(Kind::Instant);

    type Holder = Self;

    fn hold(word: Word, _: &mut Arrival) -> Self {
        let (seconds, nanos) = (instant_seconds(word), instant_nanos(word));
        let whole = Duration::from_secs(seconds.unsigned_abs());
        let start = if seconds < 0 {
            Self::UNIX_EPOCH.checked_sub(whole)
        } else {
            Self::UNIX_EPOCH.checked_add(whole)
        };
        let time = start.and_then(|start| start.checked_add(Duration::from_nanos(nanos as u64)));
        time.unwrap_or_else(|| refuse("an Instant is outside the range of Rust's SystemTime"))
    }

    unsafe fn take(holder: &mut Self) -> Self {
        *holder
    }

    fn lend(&self, _: &mut Departure) -> Word {
        let nanos = match self.duration_since(Self::UNIX_EPOCH) {
            Ok(after) => after.as_nanos() as i128,
            Err(before) => -(before.duration().as_nanos() as i128),
        };
        let second = i128::from(NANOS_PER_SECOND);
        new_instant(nanos.div_euclid(second) as i64, nanos.rem_euclid(second) as i32)
    }
}

// SAFETY: it has no references.
unsafe impl Within<'_> for Duration {}

// SAFETY: it has no references.
unsafe impl Within<'_> for SystemTime {}
