//! Other crates' types, each behind the feature of that crate's name.

#[cfg(feature = "num-bigint")]
mod big_numbers;
#[cfg(any(feature = "chrono", feature = "jiff", feature = "time"))]
mod calendar;
#[cfg(feature = "chrono")]
mod chrono;
#[cfg(any(feature = "bigdecimal", feature = "rust_decimal"))]
mod decimals;
#[cfg(feature = "jiff")]
mod jiff;
#[cfg(feature = "serde_json")]
mod json;
#[cfg(feature = "smallvec")]
mod smallvec;
#[cfg(feature = "time")]
mod time;

#[cfg(feature = "bytes")]
const _: () = {
    use super::types::numbers::write_bytes;
    use crate::primitive_arrays::read_bytes;

    by_content! {
        bytes::Bytes: Vec::<u8>::TYPE, |word| read_bytes(word).into(), |it| write_bytes(it);
        bytes::BytesMut: Vec::<u8>::TYPE, |word| read_bytes(word)[..].into(), |it| write_bytes(it);
    }
};

#[cfg(feature = "url")]
const _: () = {
    use super::{read_string, refuse, string_of};
    use crate::handle::Word;

    java_class!("java/net/URI" {
        "static" "create:(Ljava/lang/String;)Ljava/net/URI;" => fn new_uri(text: Word) -> Word;
        "virtual" "toString:()Ljava/lang/String;" => fn uri_text(uri: Word) -> Word;
    });

    fn read(uri: Word) -> url::Url {
        let text = read_string(uri_text(uri));
        text.parse().unwrap_or_else(|error| refuse(&format!("{text} is no URL: {error}")))
    }

    by_content! {
        url::Url: Type::java_value("java/net/URI"), read, |url| new_uri(string_of(url.as_str()));
    }
};

#[cfg(feature = "uuid")]
const _: () = {
    use crate::handle::Word;

    java_class!("java/util/UUID" {
        "new" "(JJ)V" => fn new_uuid(high: u64, low: u64) -> Word;
        "virtual" "getMostSignificantBits:()J" => fn high_bits(uuid: Word) -> u64;
        "virtual" "getLeastSignificantBits:()J" => fn low_bits(uuid: Word) -> u64;
    });

    by_content! {
        uuid::Uuid: Type::java_value("java/util/UUID"),
            |word| uuid::Uuid::from_u64_pair(high_bits(word), low_bits(word)),
            |id| new_uuid(id.as_u64_pair().0, id.as_u64_pair().1);
    }
};
