//! The few attributes of functions and calls that matter to us.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::{ByValue, CForm, Extension};
use crate::stream::{Block, Record, Stream, TOO_SHORT};
use crate::types::{Signature, TypeId, Types};
use crate::{Error, Result, numbered};

/// The positions of a result and of the function itself. Parameters count from 1.
pub const RESULT: u32 = 0;
pub const WHOLE: u32 = u32::MAX;

/// By LLVM's numbers, which are all below 64.
#[derive(Clone, Copy)]
pub enum Attribute {
    ByValue = 3,
    NoInline = 14,
    NoUnwind = 18,
    SignExtend = 24,
    ZeroExtend = 34,
    Cold = 36,
}

/// Each word of such an argument costs code.
const LARGEST_BY_VALUE: u64 = 1 << 16;

#[derive(Clone, Copy)]
struct Group {
    position: u32,
    /// One for each attribute.
    bits: u64,
    by_value: Option<TypeId>,
}

#[derive(Default)]
pub struct Attributes(SmallVec<[Group; 2]>);

impl Attributes {
    pub fn has(&self, position: u32, attribute: Attribute) -> bool {
        self.0.iter().any(|it| it.position == position && it.bits >> attribute as u32 & 1 != 0)
    }

    pub fn c_form(&self, signature: &Signature, types: &Types) -> Result<Option<Box<CForm>>> {
        let mut by_value = Vec::new();
        for (position, ty) in self.0.iter().filter_map(|it| Some((it.position, it.by_value?))) {
            let (index, ty) = (position.wrapping_sub(1) as usize, types.get(ty)?);
            if ty.size > LARGEST_BY_VALUE {
                return Err(Error::Unsupported("an argument of more than 64 KB".into()));
            }
            by_value.push(ByValue { index, size: ty.size, alignment: ty.alignment });
        }
        let named = signature.is_variadic.then_some(signature.params.len());
        Ok((named.is_some() || !by_value.is_empty()).then(|| Box::new(CForm { named, by_value })))
    }

    pub fn extension(&self, position: u32) -> Extension {
        match position {
            _ if self.has(position, Attribute::SignExtend) => Extension::Sign,
            _ if self.has(position, Attribute::ZeroExtend) => Extension::Zero,
            _ => Extension::None,
        }
    }
}

/// The first is empty.
pub struct AttributeLists(Vec<Attributes>);

impl AttributeLists {
    pub fn read(stream: &Stream, lists: Option<Block>, groups: Option<Block>) -> Result<Self> {
        let (mut all, mut record) = (vec![Attributes::default()], Record::default());
        let Some((mut lists, mut groups)) = lists.zip(groups) else { return Ok(Self(all)) };
        let mut by_id = FxHashMap::default();
        while stream.next_record(&mut groups, &mut record)? {
            let [id, position, ref items @ ..] = record.fields[..] else { return Err(TOO_SHORT) };
            by_id.insert(id, group(position as u32, items));
        }
        while stream.next_record(&mut lists, &mut record)? {
            let groups = record.fields.iter().map(|id| by_id.get(id).copied());
            let groups = groups.collect::<Option<_>>();
            all.push(Attributes(groups.ok_or(Error::Damaged("attributes are missing"))?));
        }
        Ok(Self(all))
    }

    pub fn get(&self, number: u64) -> Result<&Attributes> {
        numbered(&self.0, number)
    }
}

/// LLVM puts plain attributes first, then those with a type. We need none of the later kinds.
fn group(position: u32, mut items: &[u64]) -> Group {
    let (mut bits, mut by_value) = (0, None);
    while let [0 | 5, key, rest @ ..] | [6, key, _, rest @ ..] = items {
        bits |= if *key < 64 { 1 << key } else { 0 };
        if items[0] == 6 && *key == Attribute::ByValue as u64 {
            by_value = Some(items[2]);
        }
        items = rest;
    }
    Group { position, bits, by_value }
}
