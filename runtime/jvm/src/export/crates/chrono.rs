//! `chrono`'s dates and times.

use chrono::{
    DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Timelike, Utc,
};

use super::calendar::*;
use crate::export::types::time::NANOS_PER_SECOND;
use crate::export::{receive, refuse, refuse_value};
use crate::handle::Word;

by_content! {
    NaiveDate: DATE, |word| {
        let (year, month, day) = read_date(word);
        NaiveDate::from_ymd_opt(year, month.into(), day.into()).unwrap_or_else(|| refuse_value(word))
    }, write_date;
    NaiveTime: TIME, |word| {
        let (hour, minute, second, nanos) = read_time(word);
        let time = NaiveTime::from_hms_nano_opt(hour.into(), minute.into(), second.into(), nanos);
        time.unwrap_or_else(|| refuse_value(word))
    }, write_time;
    NaiveDateTime: DATE_TIME,
        |word| NaiveDateTime::new(receive(date_of(word)), receive(time_of(word))),
        write_date_time;
    FixedOffset: OFFSET,
        |word| FixedOffset::east_opt(offset_seconds(word)).unwrap_or_else(|| refuse_value(word)),
        |offset| new_offset(offset.local_minus_utc());
    DateTime<Utc>: INSTANT, |word| {
        let time = DateTime::from_timestamp(instant_seconds(word), instant_nanos(word) as u32);
        time.unwrap_or_else(|| refuse_value(word))
    }, |time| new_instant(time.timestamp(), nanos_of(time));
    DateTime<FixedOffset>: with_offset::TYPE, |word| {
        let local: NaiveDateTime = receive(with_offset::local(word));
        let time = local.and_local_timezone(receive::<FixedOffset>(with_offset::offset(word)));
        time.single().unwrap_or_else(|| refuse_value(word))
    }, |time| {
        // `naive_local` would panic at the ends of the range.
        let date = new_date(time.year(), time.month() as i32, time.day() as i32);
        let local = new_date_time(date, write_time(&time.time()));
        with_offset::new(local, new_offset(time.offset().local_minus_utc()))
    };
    TimeDelta: DURATION, |word| {
        let (seconds, nanos) = read_duration(word);
        TimeDelta::new(seconds, nanos as u32).unwrap_or_else(|| refuse_value(word))
    }, |delta| new_duration(delta.num_seconds(), delta.subsec_nanos());
}

fn write_date(date: &NaiveDate) -> Word {
    new_date(date.year(), date.month() as i32, date.day() as i32)
}

fn write_time(time: &NaiveTime) -> Word {
    new_time(time.hour() as i32, time.minute() as i32, time.second() as i32, nanos_of(time))
}

fn write_date_time(time: &NaiveDateTime) -> Word {
    new_date_time(write_date(&time.date()), write_time(&time.time()))
}

fn nanos_of(time: &impl Timelike) -> i32 {
    let nanos = time.nanosecond() as i32;
    if nanos >= NANOS_PER_SECOND {
        refuse("a time is in a leap second, which Java's classes do not have");
    }
    nanos
}
