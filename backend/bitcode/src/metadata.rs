//! Metadata's strings and nodes, which are decoded where they are used.

use std::ops::Range;

use crate::constants::Scope;
use crate::operators::small_int;
use crate::records::node;
use crate::stream::{Block, Cursor, Record, Stream};
use crate::{Error, Result, numbered, require};

/// That of a module, or of one function. Strings are numbered before nodes.
#[derive(Default)]
pub struct Metadata {
    block: Option<Block>,
    strings: Vec<Range<usize>>,
    positions: Vec<u64>,
}

impl Metadata {
    pub fn read(stream: &Stream, block: Option<Block>) -> Result<Self> {
        let (mut metadata, mut record) = (Self::default(), Record::default());
        let Some(mut block) = block else { return Ok(metadata) };
        while stream.skim_record(&mut block, &mut record)? {
            match record.code {
                node::STRINGS => metadata.strings = strings(stream, &record)?,
                node::INDEX_OFFSET => {
                    let offset = record.field(0)? | record.field(1)? << 32;
                    let mut position = block.position;
                    let steps = stream.record_at(&block, position.wrapping_add(offset))?.fields;
                    metadata.positions.extend(steps.into_iter().map(|step| {
                        position = position.wrapping_add(step);
                        position
                    }));
                    break;
                }
                node::NAME | node::NAMED_LIST | node::GLOBAL_ATTACHMENT => {}
                _ => metadata.positions.push(record.position),
            }
        }
        Ok(Self { block: Some(block), ..metadata })
    }

    fn len(&self) -> u64 {
        (self.strings.len() + self.positions.len()) as u64
    }
}

/// The blob has every length, and then every text.
fn strings(stream: &Stream, record: &Record) -> Result<Vec<Range<usize>>> {
    let (count, blob) = (record.field(0)? as usize, &record.blob);
    let mut lengths = Cursor::new(&stream.bytes[blob.clone()]);
    let mut start = blob.start.saturating_add(record.field(1)? as usize);
    require(count <= blob.len() * 2, "there are too many strings")?;
    let strings = Vec::from_iter((0..count).map(|_| {
        let end = start.saturating_add(lengths.variable(6) as usize);
        std::mem::replace(&mut start, end)..end
    }));
    require(start <= blob.end, "a string is cut short")?;
    Ok(strings)
}

/// The metadata that a function can name. Most fields hold one more than a number, and 0 for none.
#[derive(Clone, Copy)]
pub struct Nodes<'a> {
    pub scope: Scope<'a>,
    pub own: &'a Metadata,
}

impl<'a> Nodes<'a> {
    fn home(&self, number: u64) -> (&'a Metadata, u64) {
        let shared = &self.scope.tables.metadata;
        number.checked_sub(shared.len()).map_or((shared, number), |number| (self.own, number))
    }

    /// A string has no code and no fields.
    pub fn node(&self, number: u64) -> Result<Record> {
        let (home, number) = self.home(number);
        let Some(index) = number.checked_sub(home.strings.len() as u64) else {
            return Ok(Record::default());
        };
        let position = *numbered(&home.positions, index)?;
        let block = home.block.as_ref().expect("positions come from a block");
        self.scope.module.stream.record_at(block, position)
    }

    /// Nothing has no code and no fields either.
    pub fn node_in(&self, field: u64) -> Result<Record> {
        field.checked_sub(1).map_or_else(|| Ok(Record::default()), |number| self.node(number))
    }

    pub fn text_in(&self, field: u64) -> Result<&'a str> {
        let Some(number) = field.checked_sub(1) else { return Ok("") };
        let (home, index) = self.home(number);
        let bytes = &self.scope.module.stream.bytes[numbered(&home.strings, index)?.clone()];
        str::from_utf8(bytes).map_err(|_| Error::Damaged("a string is not UTF-8"))
    }

    pub fn int_in(&self, field: u64) -> Result<Option<i64>> {
        let record = self.node_in(field)?;
        if record.code != node::VALUE {
            return Ok(None);
        }
        Ok(small_int(&self.scope.value(record.field(1)?)?))
    }
}
