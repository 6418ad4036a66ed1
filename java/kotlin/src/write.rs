//! Turning messages into what a JAR holds.

use std::collections::HashMap;

use prost::Message;

use crate::messages::{Module, StringRecord, StringTable};

/// Every compiler from Kotlin 1.5 on reads it.
pub const METADATA_VERSION: [i32; 3] = [1, 6, 0];

/// A class file takes 65,535 bytes for a string, and up to two for each of these characters.
const LONGEST_PIECE: usize = 32_767;

/// The string table of one annotation.
#[derive(Default)]
pub struct Strings {
    texts: Vec<String>,
    indices: HashMap<String, i32>,
}

/// The annotation's `d1` and `d2`.
#[derive(Debug, Clone)]
pub struct Encoded {
    pub data: Vec<String>,
    pub strings: Vec<String>,
}

impl Strings {
    pub fn index(&mut self, text: &str) -> i32 {
        *self.indices.entry(text.to_owned()).or_insert_with(|| {
            self.texts.push(text.to_owned());
            self.texts.len() as i32 - 1
        })
    }

    /// `declaration` is a class or a package, whose names are from this table.
    pub fn encode(self, declaration: &impl Message) -> Encoded {
        let record = StringRecord { range: Some(self.texts.len() as i32), ..Default::default() };
        let table = StringTable { records: vec![record] };
        // The zero says that each character is one byte.
        let bytes = [vec![0], table.encode_length_delimited_to_vec(), declaration.encode_to_vec()];
        let piece = |bytes: &[u8]| bytes.iter().map(|&byte| char::from(byte)).collect();
        Encoded {
            data: bytes.concat().chunks(LONGEST_PIECE).map(piece).collect(),
            strings: self.texts,
        }
    }
}

pub fn module_file(module: &Module) -> Vec<u8> {
    let flags = 0;
    let header = [METADATA_VERSION.len() as i32].into_iter().chain(METADATA_VERSION).chain([flags]);
    header.flat_map(i32::to_be_bytes).chain(module.encode_to_vec()).collect()
}
