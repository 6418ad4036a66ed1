//! One kernel a file. Its `prepare` makes the input, untimed, and gives the work to time.

pub use crate::serve::Iteration;

mod allocation_threads;
mod allocation_trees;
mod big_integers;
mod blake3;
mod btree_map;
mod deflate;
mod formatting;
mod hash_map;
mod inflate;
mod interpreter;
mod json_parse;
mod json_write;
mod large_heap;
mod markdown;
mod matrix;
mod n_body;
mod rayon_sort;
mod regex_search;
mod sha256;
mod sort_stable;
mod sort_unstable;
mod syn_parse;
mod trait_objects;
mod xml_parse;

macro_rules! by_name {
    ($($kernel:ident),+ $(,)?) => { &[$((stringify!($kernel), $kernel::prepare)),+] };
}

pub const KERNELS: &[crate::serve::Kernel] = by_name![
    allocation_threads,
    allocation_trees,
    big_integers,
    blake3,
    btree_map,
    deflate,
    formatting,
    hash_map,
    inflate,
    interpreter,
    json_parse,
    json_write,
    large_heap,
    markdown,
    matrix,
    n_body,
    rayon_sort,
    regex_search,
    sha256,
    sort_stable,
    sort_unstable,
    syn_parse,
    trait_objects,
    xml_parse,
];

fn checksum(words: impl IntoIterator<Item = u64>) -> u64 {
    words
        .into_iter()
        .fold(0, |sum, word| (sum.rotate_left(5) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// Takes eight bytes at a time, so that it costs little beside the kernel.
fn checksum_bytes(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks();
    checksum(words.iter().map(|word| u64::from_le_bytes(*word)))
        ^ checksum(rest.iter().map(|&byte| byte.into()))
}
