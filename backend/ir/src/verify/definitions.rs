//! Each value is defined once, and before every use that can be reached.

use anyhow::{Context, Result, bail, ensure};

use crate::{BlockId, Cfg, Dominators, Function, Operand, Value};

/// A block, and the number of its instructions that have run.
type Place = (BlockId, usize);

pub fn check(function: &Function) -> Result<()> {
    let places = places(function)?;
    let cfg = Cfg::of(function);
    let dominators = Dominators::of(&cfg);
    for value in function.operands().filter_map(Operand::value) {
        ensure!(value.index() < places.len(), "v{} is never defined", value.0);
    }
    for &id in &cfg.order {
        let (block, end) = (&function[id], function[id].insts.len());
        let exception = block.terminator.exception();
        let check = |operands: &[Operand], position: usize, allowed: Option<Value>| {
            for value in
                operands.iter().filter_map(|it| it.value()).filter(|&it| Some(it) != allowed)
            {
                let is_ready = places[value.index()].is_some_and(|(home, at)| match home == id {
                    true => at <= position,
                    false => at != ON_PANIC && dominators.dominates(home, id),
                });
                ensure!(is_ready, "in b{}: v{} is used where it may not be defined", id.0, value.0);
            }
            Ok(())
        };
        block.insts.iter().enumerate().try_for_each(|(at, inst)| check(&inst.args, at, None))?;
        check(&block.terminator.args, end, None)?;
        for (number, edge) in block.terminator.edges.iter().enumerate() {
            match exception.filter(|_| number == 1) {
                // A call that panics gives no results.
                Some(_) => check(&edge.args, end - 1, exception)?,
                None => check(&edge.args, end, None)?,
            }
        }
    }
    Ok(())
}

/// The place of an exception, which only the edge that catches it may use.
const ON_PANIC: usize = usize::MAX;

fn places(function: &Function) -> Result<Vec<Option<Place>>> {
    let mut places = vec![None; function.value_types.len()];
    for id in function.block_ids() {
        let block = &function[id];
        let params = block.params.iter().map(|&param| (param, 0));
        let insts = block.insts.iter().zip(1..);
        let results = insts.flat_map(|(inst, at)| inst.results.iter().map(move |&it| (it, at)));
        let exception = block.terminator.exception().map(|it| (it, ON_PANIC));
        for (value, at) in params.chain(results).chain(exception) {
            let place = places.get_mut(value.index());
            let place = place.with_context(|| format!("v{} has no type", value.0))?;
            if place.replace((id, at)).is_some() {
                bail!("v{} is defined twice", value.0);
            }
        }
    }
    Ok(places)
}
