//! Functions far past the JVM's limits, each in a shape that is hard to split.

use crate::{lines, scrambled};

/// One basic block, with values of every type alive from its start to its end.
pub fn straight_line() -> String {
    let steps = lines(2400, |step| {
        let (constant, shift, slot) = (scrambled(step), step % 29 + 1, scrambled(step) % 16);
        match step % 6 {
            0 => format!("a = (a ^ {constant}).rotate_left({shift}).wrapping_add(b as u64);"),
            1 => format!("b = b.wrapping_mul({}) ^ (a >> {shift}) as u32;", constant as u32 | 1),
            2 => format!("wide = wide.rotate_left({shift}).wrapping_add(a as u128);"),
            3 => "real = real * 0.5 + b as f64;".to_owned(),
            4 => format!("memory[{slot}] ^= a; a ^= memory[b as usize & 15] >> 3;"),
            _ => "small = small.wrapping_sub((wide >> 64) as i8) ^ b as i8;".to_owned(),
        }
    });
    format!(
        "#[inline(never)]
        fn straight_line(mut a: u64, memory: &mut [u64; 16]) -> (u64, u32, u128, f64, i8, u64) {{
            let (early, mut b, mut wide, mut real, mut small) = (a.swap_bytes(), a as u32, a as u128, a as f64, a as i8);
            {steps}
            (a, b, wide, real, small, early)
        }}"
    )
}

/// A loop that carries more values than a method has argument slots, and has exits in its middle.
pub fn live_values() -> String {
    const VALUES: usize = 400;
    let kind = |index: usize| ["u64", "u32", "u64", "i16", "u128"][index % 5];
    let declarations = lines(VALUES, |index| {
        format!("let mut v{index} = seed.wrapping_mul({}) as {};", scrambled(index), kind(index))
    });
    let steps = lines(3 * VALUES, |step| {
        let target = step % VALUES;
        let source = (target + 1 + scrambled(step) as usize % (VALUES - 1)) % VALUES;
        let exit = match step % 300 {
            149 => format!("if v{target} & 15 == 0 {{ continue; }}"),
            299 => format!("if turn >= turns && v{target} & 3 == 0 {{ break; }}"),
            _ => String::new(),
        };
        format!(
            "v{target} = v{target}.rotate_left({}).wrapping_add(v{source} as {}); {exit}",
            step % 13 + 1,
            kind(target)
        )
    });
    let results = lines(VALUES, |index| format!("v{index} as u64,"));
    format!(
        "#[inline(never)]
        #[allow(clippy::unnecessary_cast)]
        fn live_values(seed: u64, turns: u32) -> [u64; {VALUES}] {{
            {declarations}
            for turn in 0..2 * turns {{ {steps} }}
            [{results}]
        }}"
    )
}

/// An interpreter with 5,000 dense arms, and a lookup with 5,000 sparse ones.
pub fn huge_match() -> String {
    const ARMS: usize = 5000;
    let dense = lines(ARMS, |arm| {
        let constant = scrambled(arm);
        match arm % 50 {
            0 => format!("{arm} => {{ b ^= {constant}; continue; }}"),
            1 => format!("{arm} => if a & 0xfff == {} {{ return (a, {arm}); }},", constant & 0xfff),
            _ if arm % 2 == 0 => format!("{arm} => a = (a ^ {constant}) >> {},", arm % 7 + 1),
            _ => format!("{arm} => b ^= a | {constant},"),
        }
    });
    let sparse = lines(ARMS, |arm| {
        format!("{} => {arm},", (arm as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    });
    format!(
        "#[inline(never)]
        fn interpret(code: &[u16], mut a: u64) -> (u64, u64) {{
            let mut b = !a;
            for &operation in code {{
                match operation {{ {dense} _ => b = !b }}
                a = a.rotate_left(9).wrapping_add(b);
            }}
            (a, b)
        }}
        #[inline(never)]
        fn look_up(key: u64) -> i32 {{ match key {{ {sparse} _ => -1 }} }}"
    )
}

/// States that each name their successors. Some suspend, and resuming there makes the loop irreducible.
pub fn state_machine() -> String {
    const STATES: usize = 600;
    let states = lines(STATES, |state| {
        let (next, jump) = ((state + 1) % STATES, scrambled(state) as usize % STATES);
        let step = format!(
            "a = (a ^ {}).rotate_left({}).wrapping_add(b);",
            scrambled(state),
            state % 31 + 1
        );
        let pause = if state % 6 == 0 { "Pause(a & 3 == 0).await;" } else { "" };
        let fuel = format!("if fuel == 0 {{ return (a, b, {state}); }} fuel -= 1;");
        format!(
            "{state} => {{ {step} {pause} {fuel} if a & 16 == 0 {{ state = {next}; continue; }} b ^= a >> 7; state = {jump}; }}"
        )
    });
    format!(
        "async fn state_machine(mut state: u32, mut a: u64, mut fuel: u32) -> (u64, u64, u32) {{
            let mut b = 1;
            loop {{ match state {{ {states} _ => return (a, b, state) }} }}
        }}"
    )
}

/// A long chain of landing pads, some of them under drop flags.
pub fn many_drops() -> String {
    let steps = lines(400, |step| {
        let early_drop = if step % 10 == 9 {
            format!("if value & 1 == 0 {{ drop(guard{}); }}", step - 5)
        } else {
            String::new()
        };
        let name = if step % 10 == 4 { "guard" } else { "_guard" };
        format!(
            "let {name}{step} = Guard(log, value); value = advance(value, {step}, failing_step); {early_drop}"
        )
    });
    format!(
        "#[inline(never)] fn many_drops(log: &Cell<u64>, mut value: u64, failing_step: u32) -> u64 {{ {steps} value }}"
    )
}

/// 300 arguments of every type: directly, through a pointer, by the C ABI, and recursively.
pub fn many_arguments() -> String {
    const ARGUMENTS: usize = 300;
    let kind = |index: usize| ["u64", "i8", "f64", "u32", "i128", "f32"][index % 6];
    let parameters = lines(ARGUMENTS, |index| format!("p{index}: {},", kind(index)));
    let fold = lines(ARGUMENTS, |index| format!("sum = sum.rotate_left(5) ^ p{index} as i128;"));
    let rotated = lines(ARGUMENTS, |index| format!("p{},", (index + 6) % ARGUMENTS));
    let arguments =
        lines(ARGUMENTS, |index| format!("(seed ^ {}) as {},", scrambled(index), kind(index)));
    let types = lines(ARGUMENTS, |index| format!("{},", kind(index)));
    let variants = [("rust", ""), ("c", "extern \"C\"")].map(|(name, abi)| {
        format!(
            "#[inline(never)]
            #[allow(clippy::too_many_arguments, clippy::unnecessary_cast)]
            {abi} fn {name}_callee({parameters} depth: u32) -> i128 {{
                let mut sum = if depth == 0 {{ 0 }} else {{ {name}_callee({rotated} depth - 1) }};
                {fold}
                sum
            }}
            #[allow(clippy::type_complexity, clippy::unnecessary_cast)]
            fn call_by_{name}_abi(seed: u64) -> (i128, i128) {{
                let pointer: {abi} fn({types} u32) -> i128 = black_box({name}_callee);
                ({name}_callee({arguments} black_box(3)), pointer({arguments} 1))
            }}"
        )
    });
    variants.join("\n")
}
