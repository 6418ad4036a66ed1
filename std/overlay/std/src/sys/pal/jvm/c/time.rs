//! Clocks, sleep and the local zone, which is Java's default one.

use super::{EINVAL, ENOSYS, c_functions, fail, kept, system_calls};
use crate::ffi::c_char;
use crate::time::{Duration, SystemTime};
use crate::{io, thread};

const TIMER_ABSTIME: i64 = 1;

unsafe extern "C" {
    #[link_name = "jvm:runtime:Clock.monotonicNanos"]
    safe fn monotonic_nanos() -> i64;
    #[link_name = "jvm:runtime:Zones.offsetAt"]
    safe fn offset_at(epoch_second: i64) -> i32;
    #[link_name = "jvm:runtime:Zones.isSummerAt"]
    safe fn is_summer_at(epoch_second: i64) -> bool;
}

#[repr(C)]
pub struct Timespec {
    seconds: i64,
    nanos: i64,
}

impl Timespec {
    pub fn duration(&self) -> Option<Duration> {
        let nanos = u32::try_from(self.nanos).ok().filter(|&it| it < 1_000_000_000)?;
        Some(Duration::new(self.seconds.try_into().ok()?, nanos))
    }
}

pub fn now(clock: i32) -> io::Result<Duration> {
    match clock {
        0 | 5 => Ok(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()),
        // Java's may be negative.
        1 | 4 | 6 | 7 => Ok(Duration::from_nanos(monotonic_nanos().wrapping_add(1 << 60) as u64)),
        _ => fail(EINVAL),
    }
}

unsafe fn sleep(clock: i64, flags: i64, time: i64) -> io::Result<i64> {
    let Some(time) = (*(time as *const Timespec)).duration() else { return fail(EINVAL) };
    let start = now(clock as i32)?;
    thread::sleep(if flags & TIMER_ABSTIME != 0 { time.saturating_sub(start) } else { time });
    Ok(0)
}

system_calls! {
    "clock_gettime"(clock, result) {
        let time = now(clock as i32)?;
        let (seconds, nanos) = (time.as_secs() as i64, time.subsec_nanos().into());
        (result as *mut Timespec).write(Timespec { seconds, nanos });
        Ok(0)
    }
    // musl calls it only on a kernel that lacks the one above.
    "gettimeofday"() {
        fail(ENOSYS)
    }
    "nanosleep"(time) {
        sleep(0, 0, time)
    }
    "clock_nanosleep"(clock, flags, time) {
        sleep(clock, flags, time)
    }
}

c_functions! {
    /// For `localtime`. A zone's name is its offset, as `+0530`.
    fn __secs_to_zone(
        moment: i64, _: i32, is_summer: *mut i32, offset: *mut i64, _: usize, name: *mut *const c_char
    ) {
        // Java's instants end sooner than C's.
        let moment = moment.clamp(-1 << 50, 1 << 50);
        (*is_summer, *offset) = (is_summer_at(moment).into(), offset_at(moment).into());
        let minutes = *offset / 60;
        *name = kept(format!("{:+05}", minutes / 60 * 100 + minutes % 60).into_bytes());
    }
}
