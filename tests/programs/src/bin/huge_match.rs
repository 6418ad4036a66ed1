//! A `match` with 5,000 arms, dense inside a loop and sparse.

use programs::{Rng, report, show};

include!(concat!(env!("OUT_DIR"), "/huge_match.rs"));

fn main() {
    let every_arm: Vec<u16> = (0..5010).collect();
    report("each arm alone", &mut |digest| {
        every_arm.chunks(1).for_each(|code| digest.add(interpret(code, 0x1234_5678_9abc)))
    });
    let mut rng = Rng::new(17);
    for _ in 0..8 {
        let code: Vec<u16> = (0..50_000).map(|_| rng.below(5100) as u16).collect();
        show!(interpret(&code, rng.word()));
    }
    let keys = (0..5010u64).map(|arm| arm.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    report("sparse", &mut |digest| {
        keys.clone().for_each(|key| digest.add([key, key ^ 1, key ^ 1 << 40].map(look_up)))
    });
}
