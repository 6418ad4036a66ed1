//! Passes objects themselves between blocks, beside their local handles, which then mostly die.
//!
//! Making a handle stores into a table that lives long, which costs the collector's barrier.
//!
//! It assumes that `split` has run, since an object could leave a part only as a handle.

use ironjar_emit::estimate::estimated_size;
use ironjar_ir::{BlockId, Exit, Function, LARGEST_METHOD, Opcode, Operand, Ty, Value};
use ironjar_links::runtime::Handles;

use crate::fold::tidy;

const NULL: Operand = Operand::Long(0);

pub fn run(function: &mut Function) {
    let new_local = Handles::newLocal();
    // Where a handle is still needed, its object's parameters add a little code.
    if !function.insts().any(|inst| inst.is_helper(&new_local))
        || estimated_size(function) > LARGEST_METHOD / 2
    {
        return;
    }
    let mut objects: Vec<Option<Operand>> = vec![None; function.value_types.len()];
    for inst in function.insts().filter(|inst| inst.is_helper(&new_local)) {
        objects[inst.results[0].index()] = Some(inst.args[0]);
    }
    let params = handle_params(function, &objects);
    for &param in &params {
        objects[param.index()] = Some(function.new_value(Ty::Object).into());
    }
    let object_of = |handle: Operand| match handle {
        NULL => Some(Operand::Null),
        _ => *objects.get(handle.value()?.index())?,
    };

    let positions = Vec::from_iter(function.blocks.iter().map(|block| {
        Vec::from_iter(
            (0..block.params.len()).filter(|&it| object_of(block.params[it].into()).is_some()),
        )
    }));
    let mut replacements: Vec<Option<Operand>> = vec![None; objects.len()];
    for (block, own) in function.blocks.iter_mut().zip(&positions) {
        let twins = own.iter().filter_map(|&it| object_of(block.params[it].into())?.value());
        block.params.extend(Vec::from_iter(twins));
        for edge in &mut block.terminator.edges {
            let twins =
                positions[edge.target.index()].iter().filter_map(|&it| object_of(edge.args[it]));
            edge.args.extend(Vec::from_iter(twins));
        }
        let test_object = |args: &mut [Operand]| {
            if let (Some(object), NULL) = (object_of(args[0]), args[1]) {
                args[..2].copy_from_slice(&[object, Operand::Null]);
            }
        };
        for inst in &mut block.insts {
            if inst.is_helper(&Handles::get()) {
                replacements[inst.results[0].index()] = object_of(inst.args[0]);
            } else if matches!(inst.opcode, Opcode::Select(test) if test.relation.is_equality()) {
                test_object(&mut inst.args);
            }
        }
        if matches!(block.terminator.exit, Exit::Branch(test) if test.relation.is_equality()) {
            test_object(&mut block.terminator.args);
        }
    }
    function.replace_uses(&replacements);
    tidy(function);
}

/// The block parameters that only ever get null or a handle whose object is known.
fn handle_params(function: &Function, objects: &[Option<Operand>]) -> Vec<Value> {
    let mut receivers: Vec<Vec<Value>> = vec![Vec::new(); objects.len()];
    let (mut is_param, mut pending) = (vec![false; objects.len()], Vec::new());
    for id in function.block_ids().filter(|&id| id != BlockId::ENTRY) {
        function[id].params.iter().for_each(|param| is_param[param.index()] = true);
    }
    for (param, arg) in function.moves().filter(|it| it.1 != NULL) {
        match arg.value().filter(|it| is_param[it.index()] || objects[it.index()].is_some()) {
            Some(source) => receivers[source.index()].push(param),
            None => pending.push(param),
        }
    }
    while let Some(param) = pending.pop() {
        if std::mem::take(&mut is_param[param.index()]) {
            pending.extend(&receivers[param.index()]);
        }
    }
    (0..objects.len() as u32).map(Value).filter(|it| is_param[it.index()]).collect()
}
