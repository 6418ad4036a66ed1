#[jvm::export]
pub fn compress(bytes: &[u8]) -> Vec<u8> {
    lz4_flex::compress(bytes)
}

#[jvm::export]
pub fn decompress(bytes: &[u8], length: usize) -> Vec<u8> {
    lz4_flex::decompress(bytes, length).expect("the input is this library's own output")
}
