//! Runs a stack machine's bytecode, which sums the lengths of Collatz sequences.

use super::Iteration;

#[derive(Clone, Copy)]
enum Op {
    Push(i64),
    Load(usize),
    Store(usize),
    Add,
    Multiply,
    Divide,
    Remainder,
    Less,
    Jump(usize),
    JumpIfZero(usize),
    Return,
}

fn run(code: &[Op]) -> Option<i64> {
    let (mut stack, mut locals, mut next) = (Vec::new(), [0; 4], 0);
    loop {
        let mut apply = |operator: fn(i64, i64) -> Option<i64>| {
            let (right, left) = (stack.pop()?, stack.pop()?);
            operator(left, right).map(|result| stack.push(result))
        };
        next += 1;
        match code[next - 1] {
            Op::Push(number) => stack.push(number),
            Op::Load(local) => stack.push(locals[local]),
            Op::Store(local) => locals[local] = stack.pop()?,
            Op::Add => apply(i64::checked_add)?,
            Op::Multiply => apply(i64::checked_mul)?,
            Op::Divide => apply(i64::checked_div)?,
            Op::Remainder => apply(i64::checked_rem)?,
            Op::Less => apply(|left, right| Some((left < right).into()))?,
            Op::Jump(target) => next = target,
            Op::JumpIfZero(target) => next = if stack.pop()? == 0 { target } else { next },
            Op::Return => return stack.pop(),
        }
    }
}

pub fn prepare() -> Iteration {
    use Op::*;
    let [start, number, steps] = [0, 1, 2];
    // Each row's first position is in its comment.
    let rows: [&[Op]; 8] = [
        &[Load(start), Push(6000), Less, JumpIfZero(34)], // 0
        &[Load(start), Push(1), Add, Store(start), Load(start), Store(number)], // 4
        &[Push(1), Load(number), Less, JumpIfZero(0)],    // 10
        &[Load(steps), Push(1), Add, Store(steps)],       // 14
        &[Load(number), Push(2), Remainder, JumpIfZero(29)], // 18
        &[Load(number), Push(3), Multiply, Push(1), Add, Store(number), Jump(10)], // 22
        &[Load(number), Push(2), Divide, Store(number), Jump(10)], // 29
        &[Load(steps), Return],                           // 34
    ];
    let code = rows.concat();
    Box::new(move || run(&code).expect("the code is valid") as u64)
}
