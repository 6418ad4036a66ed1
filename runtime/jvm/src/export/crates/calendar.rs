//! The classes of `java.time`, as the numbers that every crate for dates can make and read.

use ironjar_schema::{Kind, Type};

use crate::export::refuse;
use crate::export::types::time::NANOS_PER_SECOND;
pub use crate::export::types::time::{INSTANT, instant_nanos, instant_seconds, new_instant};
use crate::handle::Word;

pub const DATE: Type = Type::java_value("java/time/LocalDate");
pub const TIME: Type = Type::java_value("java/time/LocalTime");
pub const DATE_TIME: Type = Type::java_value("java/time/LocalDateTime");
pub const OFFSET: Type = Type::java_value("java/time/ZoneOffset");
pub const DURATION: Type = Type::leaf(Kind::Duration);

java_class!("java/time/LocalDate" {
    "static" "of:(III)Ljava/time/LocalDate;" => pub fn new_date(year: i32, month: i32, day: i32) -> Word;
    "virtual" "getYear:()I" => fn year(date: Word) -> i32;
    "virtual" "getMonthValue:()I" => fn month(date: Word) -> i32;
    "virtual" "getDayOfMonth:()I" => fn day(date: Word) -> i32;
});

java_class!("java/time/LocalTime" {
    "static" "of:(IIII)Ljava/time/LocalTime;" => pub fn new_time(hour: i32, minute: i32, second: i32, nanos: i32) -> Word;
    "virtual" "toNanoOfDay:()J" => fn nano_of_day(time: Word) -> i64;
});

java_class!("java/time/LocalDateTime" {
    "static" "of:(Ljava/time/LocalDate;Ljava/time/LocalTime;)Ljava/time/LocalDateTime;" =>
        pub fn new_date_time(date: Word, time: Word) -> Word;
    "virtual" "toLocalDate:()Ljava/time/LocalDate;" => pub fn date_of(date_time: Word) -> Word;
    "virtual" "toLocalTime:()Ljava/time/LocalTime;" => pub fn time_of(date_time: Word) -> Word;
});

java_class!("java/time/ZoneOffset" {
    "static" "ofTotalSeconds:(I)Ljava/time/ZoneOffset;" => fn offset_of_seconds(seconds: i32) -> Word;
    "virtual" "getTotalSeconds:()I" => pub fn offset_seconds(offset: Word) -> i32;
});

java_class!("java/time/Duration" {
    "static" "ofSeconds:(JJ)Ljava/time/Duration;" => fn duration_of(seconds: i64, nanos: i64) -> Word;
    "virtual" "getSeconds:()J" => fn duration_seconds(duration: Word) -> i64;
    "virtual" "getNano:()I" => fn duration_nanos(duration: Word) -> i32;
});

#[cfg(any(feature = "chrono", feature = "time"))]
pub mod with_offset {
    use super::{Type, Word};

    pub const TYPE: Type = Type::java_value("java/time/OffsetDateTime");

    java_class!("java/time/OffsetDateTime" {
        "static" "of:(Ljava/time/LocalDateTime;Ljava/time/ZoneOffset;)Ljava/time/OffsetDateTime;" =>
            pub fn new(local: Word, offset: Word) -> Word;
        "virtual" "toLocalDateTime:()Ljava/time/LocalDateTime;" => pub fn local(time: Word) -> Word;
        "virtual" "getOffset:()Ljava/time/ZoneOffset;" => pub fn offset(time: Word) -> Word;
    });
}

/// The year, and the month and the day from 1.
pub fn read_date(date: Word) -> (i32, u8, u8) {
    (year(date), month(date) as u8, day(date) as u8)
}

/// The hour, the minute, the second and the nanosecond.
pub fn read_time(time: Word) -> (u8, u8, u8, u32) {
    let (nanos, second) = (nano_of_day(time), i64::from(NANOS_PER_SECOND));
    let seconds = nanos / second;
    (
        (seconds / 3600) as u8,
        (seconds / 60 % 60) as u8,
        (seconds % 60) as u8,
        (nanos % second) as u32,
    )
}

pub fn new_offset(seconds: i32) -> Word {
    if seconds.abs() > 18 * 3600 {
        refuse(&format!("an offset is {seconds} seconds, and Java's are at most 18 hours"));
    }
    offset_of_seconds(seconds)
}

/// The nanoseconds are never negative.
pub fn read_duration(duration: Word) -> (i64, i32) {
    (duration_seconds(duration), duration_nanos(duration))
}

/// The nanoseconds may be negative.
pub fn new_duration(seconds: i64, nanos: i32) -> Word {
    if seconds == i64::MIN && nanos < 0 {
        refuse("a duration is below the range of Java's Duration");
    }
    duration_of(seconds, nanos.into())
}
