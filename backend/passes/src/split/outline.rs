//! Moves a region into a method of its own, and leaves a call in its first block.
//!
//! The part returns the number of the exit that it took, or its first output if it has only one
//! exit. Other outputs go through slots in the frame.

use ironjar_emit::estimate::SLOT_ACCESS;
use ironjar_ir::{
    Block, BlockId, Builder, Edge, Exit, Function, Operand, Signature, Terminator, Ty, Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Family;

/// The JVM's 255, less the stack pointer.
const MOST_INPUT_SLOTS: usize = 253;

/// Blocks that are entered only through the first, and whose values leave only as arguments.
pub(super) struct Region {
    pub blocks: Vec<BlockId>,
    /// The first block's parameters, then the outside values that the region reads.
    inputs: Vec<Value>,
    exits: Vec<RegionExit>,
    /// Exits share outputs, so the caller reads only as many as the largest exit needs.
    outputs: Vec<Ty>,
}

struct RegionExit {
    target: BlockId,
    args: Vec<ExitArg>,
}

#[derive(Clone, Copy, PartialEq)]
enum ExitArg {
    /// The same on every edge, and known to the caller.
    Known(Operand),
    Output(usize),
}

impl Region {
    /// Gives nothing if the region reads more values than a method can take.
    pub fn new(function: &Function, blocks: Vec<BlockId>) -> Option<Self> {
        let members: FxHashSet<BlockId> = blocks.iter().copied().collect();
        let defined: FxHashSet<Value> =
            blocks.iter().flat_map(|&block| function[block].definitions()).collect();
        let is_outside =
            |operand: &Operand| operand.value().is_none_or(|value| !defined.contains(&value));
        let edges = || blocks.iter().flat_map(|&block| &function[block].terminator.edges);

        let mut exit_numbers: FxHashMap<BlockId, usize> = FxHashMap::default();
        let mut known: Vec<(BlockId, Vec<Option<Operand>>)> = Vec::new();
        for edge in edges().filter(|edge| !members.contains(&edge.target)) {
            let number = *exit_numbers.entry(edge.target).or_insert_with(|| {
                known.push((
                    edge.target,
                    edge.args.iter().map(|&arg| Some(arg).filter(is_outside)).collect(),
                ));
                known.len() - 1
            });
            for (common, arg) in known[number].1.iter_mut().zip(&edge.args) {
                common.take_if(|common| common != arg);
            }
        }

        let in_blocks = blocks.iter().map(|&block| &function[block]).flat_map(|block| {
            block.insts.iter().flat_map(|inst| &inst.args).chain(&block.terminator.args)
        });
        let on_edges = edges().flat_map(|edge| {
            let common = exit_numbers.get(&edge.target).map(|&number| &known[number].1);
            edge.args
                .iter()
                .enumerate()
                .filter(move |(i, _)| common.is_none_or(|common| common[*i].is_none()))
        });
        let read = in_blocks
            .chain(on_edges.map(|(_, arg)| arg))
            .copied()
            .filter(is_outside)
            .filter_map(Operand::value);
        let mut seen = FxHashSet::default();
        let mut inputs = function[blocks[0]].params.clone();
        inputs.extend(read.filter(|&value| seen.insert(value)));
        if inputs.iter().map(|&input| function.ty(input).slots()).sum::<usize>() > MOST_INPUT_SLOTS
        {
            return None;
        }

        let mut outputs = Vec::new();
        let exits = known
            .into_iter()
            .map(|(target, common)| RegionExit::new(function, target, common, &mut outputs));
        Some(Self { exits: exits.collect(), blocks, inputs, outputs })
    }

    /// An estimate of the bytes that stay behind.
    pub fn call_size(&self) -> usize {
        let choice =
            if self.exits.len() > 2 { 16 + 8 * self.exits.len() } else { 3 * self.exits.len() };
        let moves: usize = self.exits.iter().map(|exit| exit.args.len()).sum();
        6 + 2 * self.inputs.len() + SLOT_ACCESS * self.outputs.len() + choice + moves
    }

    fn returned_output(&self) -> Option<Ty> {
        self.outputs.first().copied().filter(|_| self.exits.len() == 1)
    }

    fn result(&self) -> Option<Ty> {
        if self.exits.len() > 1 { Some(Ty::Int) } else { self.returned_output() }
    }
}

impl RegionExit {
    fn new(
        function: &Function,
        target: BlockId,
        common: Vec<Option<Operand>>,
        outputs: &mut Vec<Ty>,
    ) -> Self {
        let mut next_of_type: FxHashMap<Ty, usize> = FxHashMap::default();
        let args = common.into_iter().zip(function.types_of(&function[target].params)).map(
            |(common, ty)| {
                common.map(ExitArg::Known).unwrap_or_else(|| {
                    let from = next_of_type.entry(ty).or_default();
                    let index = (*from..outputs.len())
                        .find(|&index| outputs[index] == ty)
                        .unwrap_or_else(|| {
                            outputs.push(ty);
                            outputs.len() - 1
                        });
                    *from = index + 1;
                    ExitArg::Output(index)
                })
            },
        );
        Self { target, args: args.collect() }
    }
}

pub(super) fn outline(function: &mut Function, region: Region, family: &mut Family) {
    let returned = usize::from(region.returned_output().is_some());
    let slots: Vec<Option<Operand>> = (0..region.outputs.len())
        .map(|index| (index >= returned).then(|| function.reserve_frame(8, 8)))
        .collect();
    let header = region.blocks[0];
    let (params, is_cold) = (function[header].params.clone(), function[header].is_cold);
    let line =
        function[header].insts.first().map_or(function[header].terminator.line, |inst| inst.line);
    let mut part = extract(function, &region, &slots);
    part.line = line;
    super::tidy(&mut part);
    let callee = family.adopt(part);

    function[header] = Block { params, is_cold, ..Block::default() };
    let mut b = Builder::appending(function, header);
    b.line = line;
    let args: Vec<Operand> = region.inputs.iter().map(|&input| input.into()).collect();
    let result = b.call(callee, &args, region.result().as_slice());
    let outputs = slots.iter().zip(&region.outputs);
    let outputs: Vec<Operand> = outputs
        .map(|(slot, &ty)| slot.map_or_else(|| result[0], |slot| b.reload(slot, ty)))
        .collect();
    let edges = region.exits.iter().map(|exit| {
        let args = exit.args.iter().map(|arg| match *arg {
            ExitArg::Known(operand) => operand,
            ExitArg::Output(index) => outputs[index],
        });
        Edge { target: exit.target, args: args.collect() }
    });
    let edges: Vec<Edge> = edges.collect();
    match &edges[..] {
        [] => {}
        [only] => b.jump(only.clone()),
        [first, second] => b.branch(result[0], second.clone(), first.clone()),
        _ => b.terminate(
            Exit::Switch((1..edges.len() as u32).map(|n| (n as i32, n)).collect()),
            &result,
            edges,
        ),
    }
}

/// Takes the region's blocks out of `function`.
fn extract(function: &mut Function, region: &Region, slots: &[Option<Operand>]) -> Function {
    let signature = Signature {
        params: function.types_of(&region.inputs),
        results: region.result().into_iter().collect(),
    };
    let mut part = Function::new(&signature);
    part.source_file = function.source_file.clone();
    let header_params = function[region.blocks[0]].params.len();
    let mut values: FxHashMap<Value, Value> = region
        .inputs
        .iter()
        .copied()
        .zip(part.params().iter().copied())
        .skip(header_params)
        .collect();
    for value in region.blocks.iter().flat_map(|&block| function[block].definitions()) {
        values.insert(value, part.new_value(function.ty(value)));
    }

    let mut targets: FxHashMap<BlockId, (BlockId, Option<&RegionExit>)> = FxHashMap::default();
    for (exit, number) in region.exits.iter().zip(0..) {
        targets
            .insert(exit.target, (exit_block(&mut part, region, exit, number, slots), Some(exit)));
    }
    let first = part.blocks.len() as u32;
    targets
        .extend(region.blocks.iter().zip(first..).map(|(&old, new)| (old, (BlockId(new), None))));
    let args = part.params()[..header_params].iter().map(|&param| param.into()).collect();
    part[BlockId::ENTRY].terminator = Terminator::jump(Edge { target: BlockId(first), args });

    for &id in &region.blocks {
        let mut block = std::mem::take(&mut function[id]);
        for edge in &mut block.terminator.edges {
            let (target, exit) = targets[&edge.target];
            edge.target = target;
            if let Some(exit) = exit {
                let mut kinds = exit.args.iter();
                edge.args.retain(|_| matches!(kinds.next(), Some(ExitArg::Output(_))));
            }
        }
        block.rename_values(|value| values[&value]);
        part.push_block(block);
    }
    part
}

fn exit_block(
    part: &mut Function,
    region: &Region,
    exit: &RegionExit,
    number: i32,
    slots: &[Option<Operand>],
) -> BlockId {
    let outputs = exit
        .args
        .iter()
        .filter_map(|arg| if let ExitArg::Output(index) = *arg { Some(index) } else { None });
    let block =
        part.new_block(&outputs.clone().map(|index| region.outputs[index]).collect::<Vec<Ty>>());
    let mut b = Builder::appending(part, block);
    let mut result = (region.exits.len() > 1).then_some(Operand::Int(number));
    for (index, value) in outputs.zip(b.params_of(block)) {
        match slots[index] {
            Some(slot) => b.spill(slot, value),
            None => result = Some(value),
        }
    }
    b.ret(result.as_slice());
    block
}
