//! `jiff`'s dates and times.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, Timestamp, Zoned};

use super::calendar::*;
use crate::error::catch;
use crate::export::{Crossing, Departure, read_string, receive, refuse, refuse_value, string_of};
use crate::handle::Word;

java_class!("java/time/ZonedDateTime" {
    "static" "ofInstant:(Ljava/time/Instant;Ljava/time/ZoneId;)Ljava/time/ZonedDateTime;" =>
        fn new_zoned(instant: Word, zone: Word) -> Word;
    "virtual" "toInstant:()Ljava/time/Instant;" => fn instant_of(time: Word) -> Word;
    "virtual" "getOffset:()Ljava/time/ZoneOffset;" => fn offset_of(time: Word) -> Word;
    "virtual" "getZone:()Ljava/time/ZoneId;" => fn zone_of(time: Word) -> Word;
});

java_class!("java/time/ZoneId" {
    "static" "of:(Ljava/lang/String;)Ljava/time/ZoneId;" => fn zone_named(name: Word) -> Word;
    "virtual" "getId:()Ljava/lang/String;" => fn name_of(zone: Word) -> Word;
});

java_class!("java/time/ZoneOffset" {
    "instance-of" => fn is_offset(zone: Word) -> bool;
});

by_content! {
    Date: DATE, |word| {
        let (year, month, day) = read_date(word);
        let date = year.try_into().ok().and_then(|year| Date::new(year, month as i8, day as i8).ok());
        date.unwrap_or_else(|| refuse_value(word))
    }, |date| new_date(date.year().into(), date.month().into(), date.day().into());
    Time: TIME, |word| {
        let (hour, minute, second, nanos) = read_time(word);
        Time::constant(hour as i8, minute as i8, second as i8, nanos as i32)
    }, |it| new_time(it.hour().into(), it.minute().into(), it.second().into(), it.subsec_nanosecond());
    DateTime: DATE_TIME,
        |word| DateTime::from_parts(receive(date_of(word)), receive(time_of(word))),
        |time| {
            let departure = &mut Departure::default();
            new_date_time(time.date().give(departure), time.time().give(departure))
        };
    Offset: OFFSET,
        |word| Offset::from_seconds(offset_seconds(word)).unwrap_or_else(|_| refuse_value(word)),
        |offset| new_offset(offset.seconds());
    Timestamp: INSTANT,
        |word| Timestamp::new(instant_seconds(word), instant_nanos(word)).unwrap_or_else(|_| refuse_value(word)),
        |time| new_instant(time.as_second(), time.subsec_nanosecond());
    SignedDuration: DURATION, |word| {
        let (seconds, nanos) = read_duration(word);
        SignedDuration::new(seconds, nanos)
    }, |duration| new_duration(duration.as_secs(), duration.subsec_nanos());
    Zoned: Type::java_value("java/time/ZonedDateTime"), read_zoned, write_zoned;
}

/// Java and `jiff` each have their own rules for a zone, so both directions compare the offsets.
fn read_zoned(time: Word) -> Zoned {
    let (zone, offset): (Word, Offset) = (zone_of(time), receive(offset_of(time)));
    let zone = match is_offset(zone) {
        true => Some(TimeZone::fixed(offset)),
        false => TimeZone::get(&read_string(name_of(zone))).ok(),
    };
    let zoned = zone.map(|zone| Zoned::new(receive(instant_of(time)), zone));
    zoned.filter(|it| it.offset() == offset).unwrap_or_else(|| refuse_value(time))
}

fn write_zoned(time: &Zoned) -> Word {
    let zone = match (time.time_zone().to_fixed_offset(), time.time_zone().iana_name()) {
        (Ok(offset), _) => Some(new_offset(offset.seconds())),
        (_, name) => name.and_then(|name| catch(|| zone_named(string_of(name))).ok()),
    };
    let zoned = zone.map(|zone| new_zoned(time.timestamp().give(&mut Departure::default()), zone));
    let is_same = |zoned: &Word| offset_seconds(offset_of(*zoned)) == time.offset().seconds();
    zoned.filter(is_same).unwrap_or_else(|| refuse(&format!("Java's time zones cannot say {time}")))
}
