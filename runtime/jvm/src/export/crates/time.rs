//! The dates and times of the crate `time`.

use time::{Date, Duration, OffsetDateTime, PrimitiveDateTime, Time, UtcDateTime, UtcOffset};

use super::calendar::*;
use crate::export::{receive, refuse_value};

by_content! {
    Date: DATE, |word| {
        let (year, month, day) = read_date(word);
        let date = month.try_into().and_then(|month| Date::from_calendar_date(year, month, day));
        date.unwrap_or_else(|_| refuse_value(word))
    }, |date| new_date(date.year(), date.month() as i32, date.day().into());
    Time: TIME, |word| {
        let (hour, minute, second, nanos) = read_time(word);
        Time::from_hms_nano(hour, minute, second, nanos).unwrap_or_else(|_| refuse_value(word))
    }, |it| new_time(it.hour().into(), it.minute().into(), it.second().into(), it.nanosecond() as i32);
    PrimitiveDateTime: DATE_TIME,
        |word| PrimitiveDateTime::new(receive(date_of(word)), receive(time_of(word))),
        |time| {
            let departure = &mut Departure::default();
            new_date_time(time.date().give(departure), time.time().give(departure))
        };
    UtcOffset: OFFSET,
        |word| UtcOffset::from_whole_seconds(offset_seconds(word)).unwrap_or_else(|_| refuse_value(word)),
        |offset| new_offset(offset.whole_seconds());
    UtcDateTime: INSTANT, |word| {
        let time = UtcDateTime::from_unix_timestamp(instant_seconds(word));
        let time = time.and_then(|time| time.replace_nanosecond(instant_nanos(word) as u32));
        time.unwrap_or_else(|_| refuse_value(word))
    }, |time| new_instant(time.unix_timestamp(), time.nanosecond() as i32);
    OffsetDateTime: with_offset::TYPE, |word| {
        let local: PrimitiveDateTime = receive(with_offset::local(word));
        local.assume_offset(receive(with_offset::offset(word)))
    }, |time| {
        let local = PrimitiveDateTime::new(time.date(), time.time());
        with_offset::new(local.give(&mut Departure::default()), new_offset(time.offset().whole_seconds()))
    };
    Duration: DURATION, |word| {
        let (seconds, nanos) = read_duration(word);
        Duration::new(seconds, nanos)
    }, |duration| new_duration(duration.whole_seconds(), duration.subsec_nanoseconds());
}
