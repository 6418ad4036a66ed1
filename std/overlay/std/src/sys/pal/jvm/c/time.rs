//! Clocks, sleep and the local zone, which is Java's default one.

use libc::{EINVAL, timespec};

use super::errors::settle_to_code;
use super::{c_functions, fail, kept, system_calls};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::time::jvm::monotonic_nanos;
use crate::time::{Duration, SystemTime};
use crate::{io, thread};

runtime_calls!("Calendar" {
    "split" => unsafe fn split(moment: Long, is_local: Boolean, result: Address) -> Void;
    "join" => unsafe fn join(fields: Address, is_local: Boolean) -> Long;
});

pub fn duration_of(time: &timespec) -> Option<Duration> {
    let nanos = u32::try_from(time.tv_nsec).ok().filter(|&it| it < 1_000_000_000)?;
    Some(Duration::new(time.tv_sec.try_into().ok()?, nanos))
}

pub fn now(clock: i32) -> io::Result<Duration> {
    match clock {
        libc::CLOCK_REALTIME | libc::CLOCK_REALTIME_COARSE => {
            Ok(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
        }
        libc::CLOCK_MONOTONIC
        | libc::CLOCK_MONOTONIC_RAW
        | libc::CLOCK_MONOTONIC_COARSE
        | libc::CLOCK_BOOTTIME => {
            // Java's may be negative.
            Ok(Duration::from_nanos(monotonic_nanos().wrapping_add(1 << 60) as u64))
        }
        _ => fail(EINVAL),
    }
}

fn sleep_for(clock: i32, flags: i32, time: &timespec) -> io::Result<()> {
    let (Some(time), start) = (duration_of(time), now(clock)?) else { return fail(EINVAL) };
    Ok(thread::sleep(if flags & libc::TIMER_ABSTIME != 0 {
        time.saturating_sub(start)
    } else {
        time
    }))
}

/// A zone's name is its offset, as `+0530`.
unsafe fn break_down(
    moment: i64,
    is_local: bool,
    result: *mut libc::tm,
) -> io::Result<*mut libc::tm> {
    split(moment, is_local, result.cast())?;
    let minutes = (*result).tm_gmtoff / 60;
    (*result).tm_zone = if is_local {
        kept(format!("{:+05}", minutes / 60 * 100 + minutes % 60).into_bytes())
    } else {
        c"GMT".as_ptr()
    };
    Ok(result)
}

unsafe fn normalise(fields: *mut libc::tm, is_local: bool) -> io::Result<i64> {
    let moment = join(fields.cast(), is_local)?;
    break_down(moment, is_local, fields).map(|_| moment)
}

system_calls! {
    fn clock_gettime(clock: i32, result: *mut timespec) {
        let time = now(clock)?;
        Ok(result
            .write(timespec { tv_sec: time.as_secs() as i64, tv_nsec: time.subsec_nanos().into() }))
    }

    fn gettimeofday(result: *mut libc::timeval, _zone: usize) {
        let time = now(libc::CLOCK_REALTIME)?;
        Ok(result.write(libc::timeval {
            tv_sec: time.as_secs() as i64,
            tv_usec: time.subsec_micros().into(),
        }))
    }

    fn time(result: Option<&mut i64>) -> i64 {
        let seconds = now(libc::CLOCK_REALTIME)?.as_secs() as i64;
        result.map(|result| *result = seconds);
        Ok(seconds)
    }

    fn nanosleep(time: &timespec, _left: usize) {
        sleep_for(libc::CLOCK_MONOTONIC, 0, time)
    }

    fn sleep(seconds: u32) {
        Ok(thread::sleep(Duration::from_secs(seconds.into())))
    }

    fn usleep(micros: u32) {
        Ok(thread::sleep(Duration::from_micros(micros.into())))
    }

    fn localtime_r(moment: &i64, result: *mut libc::tm) -> *mut libc::tm {
        break_down(*moment, true, result)
    }

    fn gmtime_r(moment: &i64, result: *mut libc::tm) -> *mut libc::tm {
        break_down(*moment, false, result)
    }

    fn mktime(fields: *mut libc::tm) -> i64 {
        normalise(fields, true)
    }

    fn timegm(fields: *mut libc::tm) -> i64 {
        normalise(fields, false)
    }
}

c_functions! {
    fn clock_nanosleep(clock: i32, flags: i32, time: &timespec, _left: usize) -> i32 {
        settle_to_code(|| sleep_for(clock, flags, time))
    }

    /// Each call asks Java for the zone.
    fn tzset() {}
}
