//! Calls that move between a caller's thread and the one that extends its stack.
//!
//! A [`Callee::Handover`] puts its arguments in its frame, and has the runtime run
//! [`Callee::Resumption`] on the other thread, which makes the call and leaves the results there.

use std::sync::Arc;

use ironjar_ir::{BlockId, Builder, Callee, Effect, Exit, Function, Operand, Signature, Ty};
use ironjar_links::runtime;

use crate::dead_code;

/// Numbered in order.
#[derive(Default)]
pub struct Handovers(Vec<(Callee, Signature)>);

impl Handovers {
    pub fn add(&mut self, target: Callee, signature: Signature) {
        self.0.push((target, signature));
    }

    pub fn into_functions(self) -> Vec<(Callee, Function)> {
        let senders = self.0.iter().zip(0..).map(|((target, signature), number)| {
            (Callee::Handover(Arc::new(target.clone())), sender(number, signature))
        });
        senders.chain([(Callee::Resumption, self.receiver())]).collect()
    }

    /// Takes the number and the sender's frame.
    fn receiver(&self) -> Function {
        let signature = Signature { params: vec![Ty::Int, Ty::Long], results: Vec::new() };
        let mut function = Function::new(&signature);
        let mut b = Builder::new(&mut function);
        let params = b.params_of(BlockId::ENTRY);
        let blocks: Vec<BlockId> = (0..=self.0.len()).map(|_| b.new_block(&[])).collect();
        let keys = (0..self.0.len() as u32).map(|number| (number as i32, number + 1)).collect();
        b.terminate(Exit::Switch(keys), &params[..1], blocks.iter().map(|&it| it.into()).collect());
        for ((target, signature), &block) in self.0.iter().zip(&blocks[1..]) {
            b.block = block;
            let args = b.read_buffer(params[1], &signature.params);
            let results = b.call(target.clone(), &args, &signature.results);
            b.write_buffer(params[1], &results);
            b.ret(&[]);
        }
        dead_code::run(&mut function);
        function
    }
}

fn sender(number: i32, signature: &Signature) -> Function {
    let mut function = Function::new(signature);
    let slots = signature.params.len().max(signature.results.len());
    let frame = function.reserve_frame(8 * slots as u64, 8);
    let mut b = Builder::new(&mut function);
    let (params, sp) = (b.params_of(BlockId::ENTRY), Operand::STACK_POINTER);
    // Objects travel as local handles, which a loop of callbacks must not pile up.
    let has_objects = signature.params.iter().chain(&signature.results).any(|&it| it == Ty::Object);
    let mark = has_objects.then(|| b.helper(runtime::Handles::mark(), Effect::Writes, &[sp])[0]);
    b.write_buffer(frame, &params);
    let hand_over = runtime::Extension::handOver();
    b.helper(hand_over, Effect::Writes, &[Operand::Int(number), frame, sp]);
    let results = b.read_buffer(frame, &signature.results);
    if let Some(mark) = mark {
        b.helper(runtime::Handles::reset(), Effect::Writes, &[mark, sp]);
    }
    b.ret(&results);
    dead_code::run(&mut function);
    function
}
