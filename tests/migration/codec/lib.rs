//! Six classes of commons-codec. These files replace the skeleton's, which supplies the manifest
//! and `bindings.rs`.

pub mod binary_codec;
#[rustfmt::skip]
pub mod bindings;
pub mod crc32;
pub mod hex;
pub mod murmur_hash2;
pub mod xx_hash32;

/// A copy of just these bytes. A range that is too long is refused by `read`.
fn range_of(array: &jvm::ArrayRef<u8>, start: i32, len: i32) -> jvm::Result<Vec<u8>> {
    let mut bytes = vec![0; (len.max(0) as usize).min(array.len() + 1)];
    array.read(start as usize, &mut bytes).map(|()| bytes)
}
