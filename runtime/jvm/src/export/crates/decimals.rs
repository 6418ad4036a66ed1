//! Decimal numbers, which keep their scale.

use ironjar_schema::Type;

use crate::export::{receive, refuse};
use crate::handle::Word;

java_class!("java/math/BigDecimal" {
    "new" "(Ljava/math/BigInteger;I)V" => fn new_decimal(digits: Word, scale: i32) -> Word;
    "virtual" "unscaledValue:()Ljava/math/BigInteger;" => fn digits(number: Word) -> Word;
    "virtual" "scale:()I" => fn scale(number: Word) -> i32;
});

const BIG_DECIMAL: Type = Type::java_value("java/math/BigDecimal");

#[cfg(feature = "rust_decimal")]
const _: () = {
    use rust_decimal::Decimal;

    java_class!("java/math/BigInteger" {
        "virtual" "bitLength:()I" => fn bit_length(number: Word) -> i32;
    });

    fn read(number: Word) -> Decimal {
        let (digits, scale) = (digits(number), scale(number));
        let Some(scale) = u32::try_from(scale).ok().filter(|&it| it <= 28) else {
            refuse(&format!(
                "a BigDecimal has the scale {scale}, and Rust's Decimal has 0 to 28; use setScale"
            ))
        };
        let digits = (bit_length(digits) < 128).then(|| receive(digits));
        let exact = digits.and_then(|it| Decimal::try_from_i128_with_scale(it, scale).ok());
        exact.unwrap_or_else(|| crate::export::refuse_value(number))
    }

    by_content! {
        Decimal: BIG_DECIMAL, read, |number| {
            new_decimal(number.mantissa().give(&mut Departure::default()), number.scale() as i32)
        };
    }
};

#[cfg(feature = "bigdecimal")]
by_content! {
    bigdecimal::BigDecimal: BIG_DECIMAL,
        |word| bigdecimal::BigDecimal::new(receive(digits(word)), scale(word).into()),
        |number| {
            let (digits, scale) = number.as_bigint_and_exponent();
            let too_large = |_| refuse(&format!("Java's BigDecimal cannot have the scale {scale}"));
            let scale = scale.try_into().unwrap_or_else(too_large);
            new_decimal(digits.give(&mut Departure::default()), scale)
        };
}
