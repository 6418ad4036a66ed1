//! sha2 and miniz_oxide, whose hot functions are past the JVM's size limit.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use programs::{Rng, show};
use sha2::{Digest, Sha224, Sha256, Sha384, Sha512};

fn main() {
    let mut rng = Rng::new(22);
    for length in [0, 55, 56, 64, 111, 112, 100_000] {
        let bytes = rng.bytes(length);
        println!("{:x} {:x}", Sha224::digest(&bytes), Sha256::digest(&bytes));
        println!(
            "{:x} {:x}",
            Sha384::digest(&bytes),
            bytes.chunks(37).fold(Sha512::new(), Sha512::chain_update).finalize()
        );
    }
    for input in [Vec::new(), vec![7; 100_000], rng.bytes(40_000), rng.text(20_000).into_bytes()] {
        for level in [0, 1, 6, 10] {
            let mut packed = compress_to_vec_zlib(&input, level);
            println!("level {level}: {} bytes, {:x}", packed.len(), Sha256::digest(&packed));
            show!(decompress_to_vec_zlib(&packed).unwrap() == input);
            let middle = packed.len() / 2;
            packed[middle] ^= 0x55;
            show!(
                decompress_to_vec_zlib(&packed)
                    .map(|output| output.len())
                    .map_err(|error| error.status)
            );
        }
    }
}
