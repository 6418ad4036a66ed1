//! Blocks, edges and exception ranges.

use ironjar_classfile::{FieldAccess, JvmType, Label, Local};
use ironjar_ir::{Block, BlockId, Edge, Exit, Opcode, Operand, Value};
use ironjar_links::runtime;

use super::Emitter;

/// The code that takes a caught panic along an unwind edge. Edges that do the same share one.
pub struct Handler {
    label: Label,
    target: BlockId,
    exception: Option<Local>,
    moves: Vec<(Operand, Local)>,
    is_emitted: bool,
}

impl Emitter<'_> {
    pub(super) fn blocks(&mut self) {
        for id in self.function.block_ids() {
            self.handlers_into(Some(id));
            self.code.bind(self.labels[id.index()]);
            self.block(&self.function[id]);
        }
        self.handlers_into(None);
    }

    fn block(&mut self, block: &Block) {
        let terminator = &block.terminator;
        for (index, inst) in block.insts.iter().enumerate() {
            if !self.trees.is_root(inst) {
                continue;
            }
            let is_last = index + 1 == block.insts.len();
            self.line(inst.line);
            self.arguments(inst);
            if let Some(exception) = terminator.exception().filter(|_| is_last) {
                let start = self.code.here();
                self.operator(inst);
                let (end, handler) =
                    (self.code.here(), self.handler(&terminator.edges[1], exception));
                self.code.catch(start, end, &runtime::Unwind::CLASS.name(), handler);
            } else {
                self.operator(inst);
            }
            if is_last && self.is_tail_call(block) {
                self.code.ret();
                return;
            }
            self.keep_results(inst);
        }
        self.line(terminator.line);
        let (args, edges) = (&terminator.args, &terminator.edges);
        match &terminator.exit {
            Exit::Jump | Exit::Invoke { .. } => self.follow(&edges[0]),
            Exit::Branch(test) => {
                let otherwise = self.code.new_label();
                self.jump_if(test.negated(), args, otherwise);
                self.follow(&edges[0]);
                self.code.bind(otherwise);
                self.follow(&edges[1]);
            }
            Exit::Switch(keys) => {
                let labels: Vec<Label> = edges.iter().map(|_| self.code.new_label()).collect();
                self.operand(args[0]);
                self.code.switch(
                    keys.iter().map(|&(key, edge)| (key, labels[edge as usize])).collect(),
                    labels[0],
                );
                for (edge, label) in edges.iter().zip(labels) {
                    self.code.bind(label);
                    self.follow(edge);
                }
            }
            Exit::Return => {
                self.give_results(args);
                self.code.ret();
            }
            Exit::Throw => {
                self.operand(args[0]);
                if args[0].value().and_then(|value| self.trees.inlined(value)).is_none() {
                    // Locals that hold objects are all declared as `Object`.
                    self.code.cast(&JvmType::class(JvmType::THROWABLE));
                }
                self.code.throw();
            }
            Exit::Unreachable => _ = self.code.null().throw(),
        }
    }

    /// With no frame in between, a callee's further results are already where the caller looks.
    fn is_tail_call(&self, block: &Block) -> bool {
        let call = block.insts.last().filter(|inst| matches!(inst.opcode, Opcode::Call(_)));
        let returned = block.terminator.args.iter().map(|arg| arg.value());
        matches!(block.terminator.exit, Exit::Return)
            && self.function.frame_size == 0
            && call.is_some_and(|call| returned.eq(call.results.iter().copied().map(Some)))
    }

    /// The arguments that are not already in their parameters' locals.
    fn moves(&self, edge: &Edge) -> Vec<(Operand, Local)> {
        let targets = self.function[edge.target].params.iter().map(|&param| self.local(param));
        let is_needed = |&(arg, local): &(Operand, Local)| {
            arg.value().is_none_or(|value| self.locals[value.index()] != Some(local))
        };
        edge.args.iter().copied().zip(targets).filter(is_needed).collect()
    }

    /// Reads every argument before it writes any, so the moves cannot disturb each other.
    fn move_all(&mut self, moves: &[(Operand, Local)]) {
        moves.iter().for_each(|&(arg, _)| self.operand(arg));
        moves.iter().rev().for_each(|&(_, local)| _ = self.code.store(local));
    }

    fn follow(&mut self, edge: &Edge) {
        self.move_all(&self.moves(edge));
        self.code.goto(self.labels[edge.target.index()]);
    }

    fn handler(&mut self, edge: &Edge, exception: Value) -> Label {
        let mut moves = self.moves(edge);
        let position = moves.iter().position(|&(arg, _)| arg == exception.into());
        let exception = position.map(|position| moves.remove(position).1);
        let is_same = |known: &&Handler| {
            (known.target, known.exception, &known.moves) == (edge.target, exception, &moves)
        };
        if let Some(known) = self.handlers.iter().find(is_same) {
            return known.label;
        }
        let label = self.code.new_label();
        self.handlers.push(Handler {
            label,
            target: edge.target,
            exception,
            moves,
            is_emitted: false,
        });
        label
    }

    /// Emits the waiting handlers for one block, just before it, or else all that are left.
    fn handlers_into(&mut self, block: Option<BlockId>) {
        let mut handlers = std::mem::take(&mut self.handlers);
        for handler in handlers
            .iter_mut()
            .filter(|h| !h.is_emitted && block.is_none_or(|block| block == h.target))
        {
            handler.is_emitted = true;
            self.code.bind(handler.label);
            if let Some(local) = handler.exception {
                self.code.field(FieldAccess::Get, &runtime::Unwind::exception());
                self.move_all(&handler.moves);
                self.code.store(local);
            } else {
                self.code.pop();
                self.move_all(&handler.moves);
            }
            self.code.goto(self.labels[handler.target.index()]);
        }
        self.handlers = handlers;
    }
}
