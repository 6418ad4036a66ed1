//! LLVM's bitstream container: nested blocks of records, which are lists of numbers.
//!
//! The crates for it read from front to back. Lazy reading must jump to one body or one node.

use std::ops::Range;

use bytes::Bytes;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{Error, Result, numbered, require};

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const UNABBREVIATED: u64 = 3;
const FIRST_ABBREVIATION: u64 = 4;

const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Literal(u64),
    Fixed(u32),
    Variable(u32),
    Char6,
    /// Its elements have the encoding that follows.
    Array,
    Blob,
}

type Abbreviation = Box<[Encoding]>;

/// Past the end it reads zeros, so that callers check once a record.
pub struct Cursor<'a> {
    bytes: &'a [u8],
    position: u64,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// `width` is at most 32.
    #[inline]
    fn fixed(&mut self, width: u32) -> u64 {
        let rest = self.bytes.get((self.position / 8) as usize..).unwrap_or_default();
        let word = match rest.first_chunk() {
            Some(word) => u64::from_le_bytes(*word),
            None => rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        let bits = word >> (self.position % 8) & ((1 << width) - 1);
        self.position += u64::from(width);
        bits
    }

    /// Each chunk's top bit says that another follows.
    #[inline]
    pub fn variable(&mut self, width: u32) -> u64 {
        let (more, mut value, mut shift) = (1 << (width - 1), 0, 0);
        loop {
            let chunk = self.fixed(width);
            value |= (chunk & (more - 1)) << shift;
            shift += width - 1;
            if chunk & more == 0 || shift >= 64 {
                return value;
            }
        }
    }

    #[inline(always)]
    fn number(&mut self, encoding: Encoding) -> u64 {
        match encoding {
            Encoding::Literal(value) => value,
            Encoding::Fixed(width) => self.fixed(width),
            Encoding::Variable(width) => self.variable(width),
            Encoding::Char6 => CHAR6[self.fixed(6) as usize].into(),
            Encoding::Array | Encoding::Blob => 0,
        }
    }

    fn align(&mut self) {
        self.position = self.position.next_multiple_of(32);
    }

    /// A count of things that each take a bit or more before `end`.
    fn count(&mut self, end: u64) -> Result<u64> {
        let count = self.variable(6);
        require(count <= end.saturating_sub(self.position), "a record is too long")?;
        Ok(count)
    }

    fn abbreviation(&mut self, end: u64) -> Result<Abbreviation> {
        let mut encodings = Vec::new();
        for _ in 0..self.variable(5) {
            require(self.position < end, "an abbreviation is too long")?;
            encodings.push(match self.fixed(1) {
                1 => Encoding::Literal(self.variable(8)),
                _ => match self.fixed(3) {
                    kind @ (1 | 2) => match (kind, self.variable(5)) {
                        (_, 0) => Encoding::Literal(0),
                        (1, width @ ..=32) => Encoding::Fixed(width as u32),
                        (2, width @ 2..=32) => Encoding::Variable(width as u32),
                        _ => return Err(Error::Damaged("a field has an impossible width")),
                    },
                    3 => Encoding::Array,
                    4 => Encoding::Char6,
                    5 => Encoding::Blob,
                    _ => return Err(Error::Damaged("a field has an unknown encoding")),
                },
            });
        }
        Ok(encodings.into())
    }
}

/// A place in a block, with the abbreviations that the block has defined up to there.
#[derive(Clone)]
pub struct Block {
    pub id: u64,
    pub position: u64,
    end: u64,
    width: u32,
    own: Vec<Abbreviation>,
}

pub enum Entry {
    Record,
    Block(Block),
    End,
}

#[derive(Default)]
pub struct Record {
    pub code: u64,
    pub fields: SmallVec<[u64; 24]>,
    /// In bytes of the stream.
    pub blob: Range<usize>,
    /// Where [`Stream::record_at`] finds it again.
    pub position: u64,
}

impl Record {
    pub fn field(&self, index: usize) -> Result<u64> {
        self.fields.get(index).copied().ok_or(TOO_SHORT)
    }

    /// For a field that LLVM leaves out while it has its default.
    pub fn field_or_zero(&self, index: usize) -> u64 {
        self.fields.get(index).copied().unwrap_or(0)
    }
}

pub const TOO_SHORT: Error = Error::Damaged("a record is too short");

pub fn text(characters: &[u64]) -> String {
    String::from_utf8_lossy(&Vec::from_iter(characters.iter().map(|&it| it as u8))).into_owned()
}

/// The lowest bit is the sign, and a negative zero is the least number.
pub fn signed(field: u64) -> i64 {
    match (field & 1, (field >> 1) as i64) {
        (0, magnitude) => magnitude,
        (_, 0) => i64::MIN,
        (_, magnitude) => -magnitude,
    }
}

pub struct Stream {
    pub bytes: Bytes,
    /// The abbreviations that every block of an id starts with.
    inherited: FxHashMap<u64, Vec<Abbreviation>>,
}

impl Stream {
    pub fn new(bytes: Bytes) -> Self {
        Self { bytes, inherited: FxHashMap::default() }
    }

    /// The file itself, after its magic number. It has no mark at its end.
    pub fn outermost(&self) -> Block {
        let end = self.bytes.len() as u64 * 8;
        Block { id: u64::MAX, position: 32, end, width: 2, own: Vec::new() }
    }

    /// Takes in the block that describes other blocks.
    pub fn read_block_info(&mut self, mut block: Block) -> Result<()> {
        const SET_BLOCK: u64 = 1;
        let (mut record, mut described) = (Record::default(), None);
        loop {
            let entry = self.next(&mut block, &mut record)?;
            self.inherited.entry(described.unwrap_or(block.id)).or_default().append(&mut block.own);
            match entry {
                Entry::Record if record.code == SET_BLOCK => described = Some(record.field(0)?),
                Entry::End => return Ok(()),
                _ => {}
            }
        }
    }

    /// Steps over a nested block, which the caller may enter at any time.
    pub fn next(&self, block: &mut Block, record: &mut Record) -> Result<Entry> {
        self.advance::<true>(block, record)
    }

    /// Gives whether there was one.
    pub fn next_record(&self, block: &mut Block, record: &mut Record) -> Result<bool> {
        Ok(matches!(self.next(block, record)?, Entry::Record))
    }

    /// As [`Self::next_record`], but an array may be left out of the fields.
    pub fn skim_record(&self, block: &mut Block, record: &mut Record) -> Result<bool> {
        Ok(matches!(self.advance::<false>(block, record)?, Entry::Record))
    }

    /// `block` must have been read past the abbreviation that the record has.
    pub fn record_at(&self, block: &Block, position: u64) -> Result<Record> {
        require(position < block.end, "a record lies outside its block")?;
        let (mut cursor, mut record) = (Cursor { bytes: &self.bytes, position }, Record::default());
        let kind = cursor.fixed(block.width);
        self.read_record::<true>(block, kind, &mut cursor, &mut record)?;
        Ok(record)
    }

    fn advance<const WHOLE: bool>(&self, block: &mut Block, record: &mut Record) -> Result<Entry> {
        let mut cursor = Cursor { bytes: &self.bytes, position: block.position };
        let entry = loop {
            require(cursor.position < block.end, "a block has no end")?;
            record.position = cursor.position;
            match cursor.fixed(block.width) {
                END_BLOCK => break Entry::End,
                ENTER_BLOCK => {
                    let (id, width) = (cursor.variable(8), cursor.variable(4));
                    cursor.align();
                    let length = cursor.fixed(32) * 32;
                    let (position, end) = (cursor.position, cursor.position + length);
                    require(end <= block.end && (2..=32).contains(&width), "a block is cut short")?;
                    cursor.position = end;
                    let width = width as u32;
                    break Entry::Block(Block { id, position, end, width, own: Vec::new() });
                }
                DEFINE_ABBREVIATION => block.own.push(cursor.abbreviation(block.end)?),
                kind => {
                    self.read_record::<WHOLE>(block, kind, &mut cursor, record)?;
                    break Entry::Record;
                }
            }
        };
        block.position = cursor.position;
        Ok(entry)
    }

    fn read_record<const WHOLE: bool>(
        &self,
        block: &Block,
        kind: u64,
        cursor: &mut Cursor,
        record: &mut Record,
    ) -> Result<()> {
        record.fields.clear();
        record.blob = 0..0;
        let encodings = match kind {
            UNABBREVIATED => &[Encoding::Variable(6), Encoding::Array, Encoding::Variable(6)],
            _ => {
                let inherited = self.inherited.get(&block.id).map_or(&[][..], Vec::as_slice);
                let number = kind.wrapping_sub(FIRST_ABBREVIATION);
                match number.checked_sub(inherited.len() as u64) {
                    Some(number) => &**numbered(&block.own, number)?,
                    None => &*inherited[number as usize],
                }
            }
        };
        let mut encodings = encodings.iter().copied();
        record.code = cursor.number(encodings.next().ok_or(TOO_SHORT)?);
        while let Some(encoding) = encodings.next() {
            match encoding {
                Encoding::Array => {
                    let (count, element) = (cursor.count(block.end)?, encodings.next());
                    match element.ok_or(TOO_SHORT)? {
                        Encoding::Fixed(width) if !WHOLE => {
                            cursor.position += count * u64::from(width)
                        }
                        element => record.fields.extend((0..count).map(|_| cursor.number(element))),
                    }
                }
                Encoding::Blob => {
                    let length = cursor.count(block.end)?;
                    cursor.align();
                    let start = cursor.position / 8;
                    record.blob = start as usize..(start + length) as usize;
                    cursor.position += length * 8;
                    cursor.align();
                }
                _ => record.fields.push(cursor.number(encoding)),
            }
        }
        require(cursor.position <= block.end, "a record is cut short")
    }
}
