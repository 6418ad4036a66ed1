//! Crates that collect items through the linker.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use programs::show;
use serde::{Deserialize, Serialize};

struct Flag(&'static str);

inventory::collect!(Flag);
inventory::submit!(Flag("quiet"));
inventory::submit!(Flag("verbose"));

#[typetag::serde(tag = "type")]
trait Shape {
    fn area(&self) -> u32;
}

#[derive(Serialize, Deserialize)]
struct Square {
    side: u32,
}

#[typetag::serde]
impl Shape for Square {
    fn area(&self) -> u32 {
        self.side * self.side
    }
}

#[linkme::distributed_slice]
static STEPS: [fn(u32) -> u32];

#[linkme::distributed_slice(STEPS)]
fn double(number: u32) -> u32 {
    number * 2
}

#[linkme::distributed_slice(STEPS)]
static TRIPLE: fn(u32) -> u32 = |number| number * 3;

#[linkme::distributed_slice]
static UNUSED: [u8];

static STARTED: AtomicU32 = AtomicU32::new(0);

#[ctor::ctor]
unsafe fn by_a_declarative_macro() {
    STARTED.fetch_add(1, Relaxed);
}

#[old_ctor::ctor]
fn by_a_procedural_macro() {
    STARTED.fetch_add(10, Relaxed);
}

fn main() {
    let mut flags = Vec::from_iter(inventory::iter::<Flag>.into_iter().map(|flag| flag.0));
    flags.sort();
    let shape: Box<dyn Shape> = serde_json::from_str(r#"{"type":"Square","side":3}"#).unwrap();
    show!(flags, shape.area(), serde_json::to_string(&shape).unwrap());
    show!(STEPS.iter().fold(1, |number, step| step(number)), UNUSED.len(), STARTED);
}
