use jvm::{ArrayRef, Object, Result};

use crate::bindings::java::nio::ByteBuffer;
use crate::bindings::java::nio::charset::Charset;
use crate::bindings::org::apache::commons::codec::{DecoderException, EncoderException};
use crate::range_of;

#[jvm::export(java = "public class org.apache.commons.codec.binary.Hex
    implements org.apache.commons.codec.BinaryEncoder, org.apache.commons.codec.BinaryDecoder")]
pub struct Hex(Charset);

fn digits(is_lower: bool) -> &'static [u8; 16] {
    if is_lower { b"0123456789abcdef" } else { b"0123456789ABCDEF" }
}

fn spell<T: Copy, U: From<T>>(bytes: &[u8], digits: &[T]) -> Vec<U> {
    let pair = |byte: &u8| [byte >> 4, byte & 15].map(|half| digits[usize::from(half)].into());
    Vec::from_iter(bytes.iter().map(pair)).into_flattened()
}

fn refuse<T>(message: &str) -> Result<T> {
    Err(DecoderException::new_string(message)?.into())
}

fn parse(text: &[u16]) -> Result<Vec<u8>> {
    let (pairs, []) = text.as_chunks() else { return refuse("Odd number of characters.") };
    let mut bytes = Vec::with_capacity(pairs.len());
    for (&[high, low], index) in pairs.iter().zip((0..).step_by(2)) {
        bytes.push((Hex::to_digit(high, index)? << 4 | Hex::to_digit(low, index + 1)?) as u8);
    }
    Ok(bytes)
}

fn drain(buffer: &ByteBuffer) -> Result<Vec<u8>> {
    let mut bytes = vec![0; buffer.remaining()? as usize];
    buffer.get_byte_array(&mut bytes)?;
    Ok(bytes)
}

#[jvm::export]
impl Hex {
    #[jvm::export(java = "public static final String DEFAULT_CHARSET_NAME")]
    pub const DEFAULT_CHARSET_NAME: &'static str = "UTF-8";

    #[jvm::export(java = "public static final java.nio.charset.Charset DEFAULT_CHARSET")]
    pub fn default_charset() -> Result<Charset> {
        Charset::for_name(Self::DEFAULT_CHARSET_NAME)
    }

    #[jvm::export(constructor)]
    pub fn new() -> Result<Self> {
        Self::named(Self::DEFAULT_CHARSET_NAME)
    }

    #[jvm::export(constructor)]
    pub fn of(charset: Charset) -> Self {
        Self(charset)
    }

    #[jvm::export(constructor)]
    pub fn named(charset: &str) -> Result<Self> {
        Ok(Self(Charset::for_name(charset)?))
    }

    #[jvm::export(
        java = "protected static int toDigit(char, int) throws org.apache.commons.codec.DecoderException"
    )]
    #[inline]
    pub fn to_digit(unit: u16, index: i32) -> Result<i32> {
        let letter = char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
        match letter.to_digit(16) {
            Some(digit) => Ok(digit as i32),
            None => Self::to_rare_digit(letter, index),
        }
    }

    /// Java also knows the digits of other scripts.
    #[cold]
    fn to_rare_digit(letter: char, index: i32) -> Result<i32> {
        match character_digit(letter as i32, 16) {
            -1 => refuse(&format!("Illegal hexadecimal character {letter} at index {index}")),
            digit => Ok(digit),
        }
    }

    #[jvm::export(
        java = "public static byte[] decodeHex(char[]) throws org.apache.commons.codec.DecoderException"
    )]
    pub fn decode_chars(text: ArrayRef<u16>) -> Result<Vec<u8>> {
        parse(&text.to_vec())
    }

    #[jvm::export(
        java = "public static byte[] decodeHex(String) throws org.apache.commons.codec.DecoderException"
    )]
    pub fn decode_text(text: &str) -> Result<Vec<u8>> {
        parse(&Vec::from_iter(text.encode_utf16()))
    }

    #[jvm::export(
        java = "public static int decodeHex(char[], byte[], int) throws org.apache.commons.codec.DecoderException"
    )]
    pub fn decode_into(text: ArrayRef<u16>, out: ArrayRef<u8>, start: i32) -> Result<i32> {
        let bytes = parse(&text.to_vec())?;
        if (out.len() as i64 - i64::from(start)) < bytes.len() as i64 {
            return refuse("Output array is not large enough to accommodate decoded data.");
        }
        out.write(start as usize, &bytes)?;
        Ok(bytes.len() as i32)
    }

    #[jvm::export(java = "public static char[] encodeHex(byte[])")]
    pub fn chars(bytes: &[u8]) -> ArrayRef<u16> {
        Self::chars_in_case(bytes, true)
    }

    #[jvm::export(java = "public static char[] encodeHex(byte[], boolean)")]
    pub fn chars_in_case(bytes: &[u8], is_lower: bool) -> ArrayRef<u16> {
        ArrayRef::new(&spell(bytes, digits(is_lower)))
    }

    #[jvm::export(java = "protected static char[] encodeHex(byte[], char[])")]
    pub fn chars_with(bytes: &[u8], digits: ArrayRef<u16>) -> ArrayRef<u16> {
        ArrayRef::new(&spell(bytes, &digits.to_vec()))
    }

    #[jvm::export(java = "public static char[] encodeHex(byte[], int, int, boolean)")]
    pub fn chars_of_range(
        bytes: ArrayRef<u8>,
        start: i32,
        len: i32,
        is_lower: bool,
    ) -> Result<ArrayRef<u16>> {
        Ok(Self::chars_in_case(&range_of(&bytes, start, len)?, is_lower))
    }

    #[jvm::export(java = "public static void encodeHex(byte[], int, int, boolean, char[], int)")]
    pub fn chars_into(
        bytes: ArrayRef<u8>,
        start: i32,
        len: i32,
        is_lower: bool,
        out: ArrayRef<u16>,
        out_start: i32,
    ) -> Result<()> {
        out.write(out_start as usize, &spell(&range_of(&bytes, start, len)?, digits(is_lower)))
    }

    #[jvm::export(java = "public static char[] encodeHex(java.nio.ByteBuffer)")]
    pub fn chars_of_buffer(buffer: &ByteBuffer) -> Result<ArrayRef<u16>> {
        Ok(Self::chars(&drain(buffer)?))
    }

    #[jvm::export(java = "public static char[] encodeHex(java.nio.ByteBuffer, boolean)")]
    pub fn chars_of_buffer_in_case(buffer: &ByteBuffer, is_lower: bool) -> Result<ArrayRef<u16>> {
        Ok(Self::chars_in_case(&drain(buffer)?, is_lower))
    }

    #[jvm::export(java = "protected static char[] encodeHex(java.nio.ByteBuffer, char[])")]
    pub fn chars_of_buffer_with(
        buffer: &ByteBuffer,
        digits: ArrayRef<u16>,
    ) -> Result<ArrayRef<u16>> {
        Ok(Self::chars_with(&drain(buffer)?, digits))
    }

    #[jvm::export(name = "encodeHexString")]
    pub fn text(bytes: &[u8]) -> String {
        Self::text_in_case(bytes, true)
    }

    #[jvm::export(name = "encodeHexString")]
    pub fn text_in_case(bytes: &[u8], is_lower: bool) -> String {
        String::from_utf8(spell(bytes, digits(is_lower))).expect("digits are ASCII")
    }

    #[jvm::export(name = "encodeHexString")]
    pub fn text_of_buffer(buffer: &ByteBuffer) -> Result<String> {
        Ok(Self::text(&drain(buffer)?))
    }

    #[jvm::export(name = "encodeHexString")]
    pub fn text_of_buffer_in_case(buffer: &ByteBuffer, is_lower: bool) -> Result<String> {
        Ok(Self::text_in_case(&drain(buffer)?, is_lower))
    }

    #[jvm::export(
        java = "public byte[] decode(byte[]) throws org.apache.commons.codec.DecoderException"
    )]
    pub fn decode(&self, bytes: &[u8]) -> Result<Vec<u8>> {
        let text = self.0.decode(ByteBuffer::wrap(bytes)?)?;
        Self::decode_text(&text.to_string())
    }

    #[jvm::export(
        java = "public byte[] decode(java.nio.ByteBuffer) throws org.apache.commons.codec.DecoderException"
    )]
    pub fn decode_buffer(&self, buffer: &ByteBuffer) -> Result<Vec<u8>> {
        self.decode(&drain(buffer)?)
    }

    #[jvm::export(
        java = "public Object decode(Object) throws org.apache.commons.codec.DecoderException"
    )]
    pub fn decode_any(&self, any: Object) -> Result<Vec<u8>> {
        (any.cast::<String>().map(|text| Self::decode_text(&text)))
            .or_else(|| Some(self.decode(&any.cast::<Vec<u8>>()?)))
            .or_else(|| Some(self.decode_buffer(&any.cast()?)))
            .or_else(|| any.cast().map(Self::decode_chars))
            .unwrap_or_else(|| refuse(&format!("cannot decode a {}", any.class_name())))
    }

    pub fn encode(&self, bytes: &[u8]) -> Result<Vec<u8>> {
        self.bytes_of(&Self::text(bytes))
    }

    #[jvm::export(name = "encode")]
    pub fn encode_buffer(&self, buffer: &ByteBuffer) -> Result<Vec<u8>> {
        self.encode(&drain(buffer)?)
    }

    #[jvm::export(
        java = "public Object encode(Object) throws org.apache.commons.codec.EncoderException"
    )]
    pub fn encode_any(&self, any: Object) -> Result<ArrayRef<u16>> {
        let bytes = (any.cast::<String>().map(|text| self.bytes_of(&text)))
            .or_else(|| Some(drain(&any.cast()?)))
            .or_else(|| any.cast().map(Ok));
        match bytes {
            Some(bytes) => Ok(Self::chars(&bytes?)),
            None => {
                Err(EncoderException::new_string(format!("cannot encode a {}", any.class_name()))?
                    .into())
            }
        }
    }

    fn bytes_of(&self, text: &str) -> Result<Vec<u8>> {
        drain(&self.0.encode(text)?)
    }

    pub fn get_charset(&self) -> Charset {
        self.0.clone()
    }

    pub fn get_charset_name(&self) -> Result<String> {
        self.0.name()
    }

    #[jvm::export(this, java = "public String toString()")]
    pub fn describe(&self, this: Object) -> Result<String> {
        let hash = this.hash_code()?;
        Ok(format!("{}@{:x}[charsetName={}]", this.class_name(), hash, self.0))
    }
}

unsafe extern "C" {
    #[link_name = "jvm:static:java/lang/Character:digit:(II)I"]
    safe fn character_digit(code_point: i32, radix: i32) -> i32;
}
