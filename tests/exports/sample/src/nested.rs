//! A type that nests every row of the type table in every other.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::{Duration, SystemTime};

#[jvm::export]
pub enum Node {
    Nothing,
    Scalars { flag: bool, tiny: i8, small: u16, medium: u32, large: i64, letter: char },
    Floats(f32, f64),
    Wide(i128, u128),
    Text(String),
    Times(Duration, SystemTime),
    Arrays { bytes: Vec<u8>, triple: [i16; 3], rows: Vec<Option<Vec<i64>>> },
    Optionals(Option<u8>, Option<Box<Node>>),
    Words(HashSet<String>),
    Sequence(Vec<Node>),
    Pairs(Option<Vec<(String, Node)>>),
    Table(HashMap<String, Option<Node>>),
    Groups(BTreeMap<i32, Vec<Parcel>>),
}

#[jvm::export]
pub struct Parcel {
    pub label: Option<String>,
    pub content: Node,
}

#[jvm::export]
impl Parcel {
    pub fn moved(self) -> Self {
        self
    }

    pub fn borrowed(&self) -> &Self {
        self
    }

    pub fn swap(&mut self, other: &mut Self) {
        std::mem::swap(self, other);
    }

    pub fn through(self, relay: impl FnOnce(&Parcel) -> Parcel) -> Self {
        relay(&self)
    }

    /// The sum of every leaf as Rust sees it. It shows a fault that the way back would undo.
    pub fn checksum(&self) -> i64 {
        self.sum() as i64
    }

    fn sum(&self) -> i128 {
        total(&self.label, sum_text) + self.content.sum()
    }
}

impl Node {
    fn sum(&self) -> i128 {
        match self {
            Self::Nothing => 1,
            &Self::Scalars { flag, tiny, small, medium, large, letter } => {
                let narrow = [flag.into(), tiny.into(), small.into(), medium.into(), letter as i64];
                total(narrow, i128::from) + i128::from(large)
            }
            Self::Floats(single, double) => {
                i128::from(single.to_bits()) + i128::from(double.to_bits())
            }
            Self::Wide(signed, unsigned) => {
                signed % 1_000_000_007 + (unsigned % 1_000_000_007).cast_signed()
            }
            Self::Text(text) => sum_text(text),
            Self::Times(duration, time) => {
                let nanos = |span: Duration| span.as_nanos().cast_signed();
                let since_epoch = time.duration_since(SystemTime::UNIX_EPOCH);
                nanos(*duration) + since_epoch.map_or_else(|early| -nanos(early.duration()), nanos)
            }
            Self::Arrays { bytes, triple, rows } => {
                total(bytes, |&byte| byte.into())
                    + total(*triple, i128::from)
                    + total(rows.iter().flatten().flatten(), |&number| number.into())
            }
            Self::Optionals(byte, node) => total(*byte, i128::from) + total(node, |it| it.sum()),
            Self::Words(words) => total(words, sum_text),
            Self::Sequence(nodes) => total(nodes, Self::sum),
            Self::Pairs(pairs) => {
                total(pairs.iter().flatten(), |(name, node)| sum_text(name) + node.sum())
            }
            Self::Table(table) => {
                total(table, |(name, node)| sum_text(name) + total(node, Self::sum))
            }
            Self::Groups(groups) => {
                total(groups, |(&key, parcels)| i128::from(key) + total(parcels, Parcel::sum))
            }
        }
    }
}

fn total<T>(items: impl IntoIterator<Item = T>, sum: impl Fn(T) -> i128) -> i128 {
    items.into_iter().map(sum).sum()
}

fn sum_text(text: impl AsRef<str>) -> i128 {
    total(text.as_ref().bytes(), i128::from)
}
