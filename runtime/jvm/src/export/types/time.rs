//! Durations and points in time.

use std::time::{Duration, SystemTime};

use ironjar_schema::{Kind, Type};

use crate::export::refuse;
use crate::handle::Word;

pub const NANOS_PER_SECOND: i32 = 1_000_000_000;

runtime_class!("Times" {
    "C-unwind" "durationSeconds" => safe fn duration_seconds(duration: Word) -> u64;
    "C" "durationNanos" => safe fn duration_nanos(duration: Word) -> i32;
    "C-unwind" "duration" => safe fn new_duration(seconds: u64, nanos: i32) -> Word;
    "C-unwind" "instantSeconds" => pub safe fn instant_seconds(instant: Word) -> i64;
    "C" "instantNanos" => pub safe fn instant_nanos(instant: Word) -> i32;
    "C-unwind" "instant" => pub safe fn new_instant(seconds: i64, nanos: i32) -> Word;
});

pub const INSTANT: Type = Type::java_value("java/time/Instant");

by_content! {
    Duration: Type::leaf(Kind::Duration),
        |word| Duration::new(duration_seconds(word), duration_nanos(word) as u32),
        |duration| new_duration(duration.as_secs(), duration.subsec_nanos() as i32);
    SystemTime: INSTANT, read_system_time, write_system_time;
}

fn read_system_time(instant: Word) -> SystemTime {
    let (seconds, nanos) = (instant_seconds(instant), instant_nanos(instant));
    let whole = Duration::from_secs(seconds.unsigned_abs());
    let start = if seconds < 0 {
        SystemTime::UNIX_EPOCH.checked_sub(whole)
    } else {
        SystemTime::UNIX_EPOCH.checked_add(whole)
    };
    let time = start.and_then(|start| start.checked_add(Duration::from_nanos(nanos as u64)));
    time.unwrap_or_else(|| refuse("an Instant is outside the range of Rust's SystemTime"))
}

fn write_system_time(time: &SystemTime) -> Word {
    let nanos = match time.duration_since(SystemTime::UNIX_EPOCH) {
        Ok(after) => after.as_nanos() as i128,
        Err(before) => -(before.duration().as_nanos() as i128),
    };
    let second = i128::from(NANOS_PER_SECOND);
    new_instant(nanos.div_euclid(second) as i64, nanos.rem_euclid(second) as i32)
}
