use jvm::{ArrayRef, Object, Result};

use crate::bindings::org::apache::commons::codec::{DecoderException, EncoderException};

/// The text's last digit is the lowest bit of the first byte.
#[jvm::export(
    object,
    java = "public class org.apache.commons.codec.binary.BinaryCodec
    implements org.apache.commons.codec.BinaryDecoder, org.apache.commons.codec.BinaryEncoder"
)]
#[derive(Default)]
pub struct BinaryCodec {}

fn parse<T: From<u8> + PartialEq>(digits: &[T]) -> Vec<u8> {
    let byte =
        |bits: &[T]| bits.iter().fold(0, |byte, bit| byte << 1 | u8::from(*bit == b'1'.into()));
    digits.rchunks_exact(8).map(byte).collect()
}

#[jvm::export]
impl BinaryCodec {
    pub fn new() -> Self {
        Self {}
    }

    pub fn from_ascii(digits: Option<&[u8]>) -> Vec<u8> {
        parse(digits.unwrap_or_default())
    }

    #[jvm::export(java = "public static byte[] fromAscii(char[])")]
    pub fn from_chars(digits: Option<ArrayRef<u16>>) -> Vec<u8> {
        digits.map_or_else(Vec::new, |digits| parse(&digits.to_vec()))
    }

    pub fn to_ascii_bytes(raw: Option<&[u8]>) -> Vec<u8> {
        // The product has a copy of the byte every nine bits, so each byte of it ends in another bit.
        let spread = |&byte: &u8| {
            u64::from(byte).wrapping_mul(0x8040_2010_0804_0201) >> 7 & 0x0101_0101_0101_0101
        };
        let words = raw.unwrap_or_default().iter().rev().map(spread);
        Vec::from_iter(words.map(|bits| (bits | 0x3030_3030_3030_3030).to_le_bytes()))
            .into_flattened()
    }

    #[jvm::export(java = "public static char[] toAsciiChars(byte[])")]
    pub fn to_ascii_chars(raw: Option<&[u8]>) -> ArrayRef<u16> {
        ArrayRef::new(&Vec::from_iter(Self::to_ascii_bytes(raw).into_iter().map(u16::from)))
    }

    pub fn to_ascii_string(raw: Option<&[u8]>) -> String {
        String::from_utf8(Self::to_ascii_bytes(raw)).expect("digits are ASCII")
    }

    pub fn decode(&self, digits: Option<&[u8]>) -> Vec<u8> {
        Self::from_ascii(digits)
    }

    #[jvm::export(
        java = "public Object decode(Object) throws org.apache.commons.codec.DecoderException"
    )]
    pub fn decode_any(&self, any: Option<Object>) -> Result<Vec<u8>> {
        let Some(any) = any else { return Ok(Vec::new()) };
        let decoded = (any.cast::<Vec<u8>>().map(|digits| parse(&digits)))
            .or_else(|| Some(Self::from_chars(Some(any.cast()?))))
            .or_else(|| Some(self.to_byte_array(Some(&any.cast::<String>()?))));
        match decoded {
            Some(bytes) => Ok(bytes),
            None => Err(DecoderException::new_string("argument not a byte array")?.into()),
        }
    }

    pub fn encode(&self, raw: Option<&[u8]>) -> Vec<u8> {
        Self::to_ascii_bytes(raw)
    }

    #[jvm::export(
        java = "public Object encode(Object) throws org.apache.commons.codec.EncoderException"
    )]
    pub fn encode_any(&self, any: Option<Object>) -> Result<ArrayRef<u16>> {
        match any.and_then(|any| any.cast::<Vec<u8>>()) {
            Some(raw) => Ok(Self::to_ascii_chars(Some(&raw))),
            None => Err(EncoderException::new_string("argument not a byte array")?.into()),
        }
    }

    pub fn to_byte_array(&self, digits: Option<&str>) -> Vec<u8> {
        parse(&Vec::from_iter(digits.unwrap_or_default().encode_utf16()))
    }
}
