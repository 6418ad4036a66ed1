//! The classes that Rust's own values become in Java, and so what they pass for.

use ironjar_schema::{self as schema, Kind, name_key};

use super::{Extends, Id};

/// A copy of a Rust value, as an instance of the class whose name has this key.
pub struct StandIn<const KEY: u64>;

pub trait Classes {
    /// The keys of the class and its supertypes.
    const KEYS: &'static [u64];
}

pub type AsList = StandIn<{ name_key("java/util/ArrayList") }>;
pub type AsSet = StandIn<{ name_key("java/util/HashSet") }>;
pub type AsMap = StandIn<{ name_key("java/util/HashMap") }>;

/// The key of the class that a type has in exports.
pub const fn class_key(ty: &schema::Type) -> u64 {
    name_key(match ty.kind {
        Kind::JavaValue => ty.name,
        Kind::Duration => "java/time/Duration",
        Kind::Path => "java/nio/file/Path",
        Kind::Array => "[B",
        _ => "java/lang/Object",
    })
}

macro_rules! stand_ins {
    ($($class:literal $(: $($supertype:literal),*)?;)*) => {$(
        stand_ins!(@one { name_key($class) }, $class $($(, $supertype)*)?);
    )*};
    (@one $key:tt, $($class:literal),*) => {
        impl Classes for StandIn<$key> {
            const KEYS: &[u64] = &[$(name_key($class)),*];
        }

        $(impl Extends<Id<{ name_key($class) }>> for StandIn<$key> {
            type Args = ();
        })*
    };
}

impl<const KEY: u64> Extends<Id<{ name_key("java/lang/Object") }>> for StandIn<KEY> {
    type Args = ();
}

impl Classes for StandIn<{ name_key("java/lang/Object") }> {
    const KEYS: &[u64] = &[];
}

stand_ins! {
    "[B";
    "java/math/BigDecimal": "java/lang/Number", "java/lang/Comparable";
    "java/math/BigInteger": "java/lang/Number", "java/lang/Comparable";
    "java/net/Inet4Address": "java/net/InetAddress";
    "java/net/Inet6Address": "java/net/InetAddress";
    "java/net/InetAddress";
    "java/net/InetSocketAddress": "java/net/SocketAddress";
    "java/net/URI": "java/lang/Comparable";
    "java/nio/file/Path": "java/lang/Comparable";
    "java/time/Duration": "java/time/temporal/TemporalAmount", "java/lang/Comparable";
    "java/time/ZoneOffset": "java/time/ZoneId", "java/lang/Comparable";
    "java/util/ArrayList": "java/util/List", "java/util/Collection", "java/lang/Iterable";
    "java/util/HashMap": "java/util/Map";
    "java/util/HashSet": "java/util/Set", "java/util/Collection", "java/lang/Iterable";
    "java/util/UUID": "java/lang/Comparable";
}

macro_rules! temporals {
    ($($class:literal $(: $supertype:literal)?;)*) => {
        stand_ins! {$(
            $class: $($supertype,)? "java/time/temporal/Temporal", "java/time/temporal/TemporalAccessor",
                "java/lang/Comparable";
        )*}
    };
}

temporals! {
    "java/time/Instant";
    "java/time/LocalDate": "java/time/chrono/ChronoLocalDate";
    "java/time/LocalDateTime": "java/time/chrono/ChronoLocalDateTime";
    "java/time/LocalTime";
    "java/time/OffsetDateTime";
    "java/time/ZonedDateTime": "java/time/chrono/ChronoZonedDateTime";
}
