//! Inserts, searches ranges and removes in a `BTreeMap`.

use std::collections::BTreeMap;

use super::{Iteration, checksum};
use crate::inputs;

pub fn prepare() -> Iteration {
    let keys = inputs::numbers(80_000);
    Box::new(move || {
        let mut map = BTreeMap::new();
        for (index, &key) in keys.iter().enumerate() {
            map.insert(key, index as u64);
        }
        let neighbours = checksum(
            keys.iter().filter_map(|key| map.range(!key..).next().map(|(_, &index)| index)),
        );
        let removed = checksum(keys.iter().step_by(2).filter_map(|key| map.remove(key)));
        neighbours ^ removed ^ checksum(map.into_values())
    })
}
