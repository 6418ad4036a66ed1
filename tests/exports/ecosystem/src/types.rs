//! Each function gives what it got, and Rust's text of that.

macro_rules! echoes {
    ($($name:ident: $ty:ty => $text:expr,)*) => {$(
        #[jvm::export]
        pub fn $name(value: $ty) -> ($ty, String) {
            let text: fn(&$ty) -> String = $text;
            let text = text(&value);
            (value, text)
        }
    )*};
}

fn debug(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
}

/// The seconds, rounded down, and the nanoseconds after them.
fn seconds(nanos: i128) -> String {
    format!("{} {}", nanos.div_euclid(1_000_000_000), nanos.rem_euclid(1_000_000_000))
}

fn chrono_nanos(time: chrono::DateTime<chrono::Utc>) -> i128 {
    i128::from(time.timestamp()) * 1_000_000_000 + i128::from(time.timestamp_subsec_nanos())
}

fn jiff_nanos(time: jiff::civil::DateTime) -> i128 {
    time.duration_since(jiff::civil::date(1970, 1, 1).into()).as_nanos()
}

echoes! {
    uuid: uuid::Uuid => ToString::to_string,
    decimal: rust_decimal::Decimal => ToString::to_string,
    big_decimal: bigdecimal::BigDecimal => |it| debug(&it.as_bigint_and_exponent()),
    big_int: num_bigint::BigInt => ToString::to_string,
    big_uint: num_bigint::BigUint => ToString::to_string,
    bytes: bytes::Bytes => |it| debug(&Vec::from_iter(it.iter().map(|&byte| byte as i8))),
    url: url::Url => ToString::to_string,
    json: serde_json::Value => ToString::to_string,
    index_map: indexmap::IndexMap<String, i32> => debug,
    index_set: indexmap::IndexSet<i32> => debug,
    small_numbers: smallvec::SmallVec<[i32; 2]> => debug,
    small_ids: smallvec::SmallVec<[uuid::Uuid; 2]> => debug,

    chrono_instant: chrono::DateTime<chrono::Utc> => |it| seconds(chrono_nanos(*it)),
    chrono_offset: chrono::DateTime<chrono::FixedOffset> =>
        |it| format!("{} {}", seconds(chrono_nanos(it.to_utc())), it.offset().local_minus_utc()),
    chrono_date: chrono::NaiveDate => |it| seconds(chrono_nanos(it.and_time(chrono::NaiveTime::MIN).and_utc())),
    chrono_time: chrono::NaiveTime => |it| seconds(chrono_nanos(chrono::NaiveDate::default().and_time(*it).and_utc())),
    chrono_local: chrono::NaiveDateTime => |it| seconds(chrono_nanos(it.and_utc())),
    chrono_duration: chrono::TimeDelta =>
        |it| seconds(i128::from(it.num_seconds()) * 1_000_000_000 + i128::from(it.subsec_nanos())),

    time_instant: time::UtcDateTime => |it| seconds(it.unix_timestamp_nanos()),
    time_offset: time::OffsetDateTime =>
        |it| format!("{} {}", seconds(it.unix_timestamp_nanos()), it.offset().whole_seconds()),
    time_date: time::Date => |it| seconds(it.midnight().assume_utc().unix_timestamp_nanos()),
    time_time: time::Time => |it| seconds((*it - time::Time::MIDNIGHT).whole_nanoseconds()),
    time_local: time::PrimitiveDateTime => |it| seconds(it.assume_utc().unix_timestamp_nanos()),
    time_duration: time::Duration => |it| seconds(it.whole_nanoseconds()),

    jiff_instant: jiff::Timestamp => |it| seconds(it.as_nanosecond()),
    jiff_zoned: jiff::Zoned => |it| format!("{} {}", seconds(it.timestamp().as_nanosecond()), it.offset().seconds()),
    jiff_date: jiff::civil::Date => |it| seconds(jiff_nanos((*it).into())),
    jiff_time: jiff::civil::Time => |it| seconds(jiff_nanos(it.on(1970, 1, 1))),
    jiff_local: jiff::civil::DateTime => |it| seconds(jiff_nanos(*it)),
    jiff_duration: jiff::SignedDuration => |it| seconds(it.as_nanos()),
}

#[jvm::export]
pub fn leap_second() -> Option<chrono::NaiveTime> {
    chrono::NaiveTime::from_hms_milli_opt(23, 59, 59, 1500)
}

#[jvm::export]
pub fn parse_url(text: &str) -> Result<url::Url, url::ParseError> {
    text.parse()
}

#[jvm::export]
pub struct Order {
    pub id: uuid::Uuid,
    pub total: rust_decimal::Decimal,
    pub due: Option<chrono::NaiveDate>,
    pub extra: serde_json::Value,
}

#[jvm::export]
pub fn postpone(order: &mut Order) {
    order.due = order.due.and_then(|date| date.succ_opt());
}
