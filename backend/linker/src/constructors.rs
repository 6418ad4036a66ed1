//! Finds the functions that a native loader would run before `main`, and puts them in its order.

use anyhow::{Result, bail};
use ironjar_symbols::{Definition, Static, SymbolId};

use crate::objects::Objects;

/// LLVM's own list, which stands for a section here.
pub const GLOBAL_CTORS: &str = "llvm.global_ctors";
pub const GLOBAL_DTORS: &str = "llvm.global_dtors";
/// An entry of that list is a 32-bit priority and two pointers.
const ENTRY_BYTES: u64 = 24;
const DEFAULT_PRIORITY: i64 = 65535;

pub fn in_order(objects: &Objects) -> Result<Vec<SymbolId>> {
    let mut found: Vec<(i64, SymbolId)> = Vec::new();
    for &(ref section, list) in &objects.placed {
        let known = found.len();
        if section == GLOBAL_CTORS {
            found.extend(with_own_priorities(&objects.read_static(list)?));
        } else if let Some(priority) = priority_of(section) {
            found.extend(objects.read_static(list)?.symbols().map(|it| (priority, it)));
        }
        for &(_, symbol) in &found[known..] {
            if !matches!(objects.symbols[symbol].definition, Definition::Function { .. }) {
                bail!(
                    "crate `{}` lists `{}` in `{section}`, but no Rust function has that name",
                    objects.home(list).0.crate_name,
                    objects.symbols.rust_name(symbol)
                );
            }
        }
    }
    found.sort_by_key(|&(priority, _)| priority);
    Ok(found.into_iter().map(|(_, function)| function).collect())
}

/// Lower runs first.
fn priority_of(section: &str) -> Option<i64> {
    let number = |digits: &str| digits.parse::<u32>().ok().map(i64::from);
    let name = section.strip_prefix('.')?;
    let (name, suffix) = name.split_once('.').unwrap_or((name, ""));
    let priority = match name {
        "preinit_array" => Some(i64::MIN),
        "init_array" => number(suffix),
        "ctors" => number(suffix).map(|number| DEFAULT_PRIORITY - number),
        _ => return None,
    };
    Some(priority.unwrap_or(i64::MAX))
}

fn with_own_priorities(list: &Static) -> impl Iterator<Item = (i64, SymbolId)> {
    let functions = list.pointers.iter().filter(|pointer| pointer.0 % ENTRY_BYTES == 8);
    functions.map(|&(offset, function, _)| {
        let byte = |index| list.bytes.get(offset as usize - 8 + index).copied().unwrap_or(0);
        match u32::from_le_bytes(std::array::from_fn(byte)).into() {
            DEFAULT_PRIORITY => (i64::MAX, function),
            priority => (priority, function),
        }
    })
}
