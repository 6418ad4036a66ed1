//! `num-bigint`'s integers.

use num_bigint::{BigInt, BigUint};

use crate::export::types::numbers::write_bytes;
use crate::export::{receive, refuse_value};
use crate::handle::Word;
use crate::primitive_arrays::read_bytes;

java_class!("java/math/BigInteger" {
    "new" "([B)V" => fn from_bytes(bytes: Word) -> Word;
    "virtual" "toByteArray:()[B" => fn to_bytes(number: Word) -> Word;
});

by_content! {
    BigInt: i128::TYPE,
        |word| BigInt::from_signed_bytes_be(&read_bytes(to_bytes(word))),
        |number| from_bytes(write_bytes(&number.to_signed_bytes_be()));
    BigUint: i128::TYPE,
        |word| receive::<BigInt>(word).try_into().unwrap_or_else(|_| refuse_value(word)),
        |number| from_bytes(write_bytes(&[&[0], &*number.to_bytes_be()].concat()));
}
