//! Each instruction and terminator takes and gives the types that it should.

use anyhow::{Context, Result, ensure};
use ironjar_classfile::Op;

use crate::Ty::{Double, Float, Int, Long, Object};
use crate::{Arith, Block, Callee, Exit, Function, Inst, Opcode, Operand, Signature, Test, Ty};

pub fn check(function: &Function, block: &Block) -> Result<()> {
    for inst in &block.insts {
        let signature = signature(&inst.opcode, &types(function, &inst.args));
        match (signature, &inst.opcode) {
            (None, Opcode::Call(_)) => {}
            (signature, opcode) => {
                let signature = signature.with_context(|| format!("{opcode:?} has wrong operands"));
                check_call(function, inst, &signature?)?;
            }
        }
    }
    let terminator = &block.terminator;
    let given = types(function, &terminator.args);
    let are_right = match terminator.exit {
        Exit::Jump | Exit::Unreachable => given.is_empty(),
        Exit::Invoke { exception } => given.is_empty() && function.ty(exception) == Long,
        Exit::Branch(test) => compared(test, &given).is_some_and(|ty| given == [ty, ty]),
        Exit::Switch(_) => given == [Int],
        Exit::Return => given == function.results,
        Exit::Throw => given == [Object],
    };
    ensure!(are_right, "the terminator cannot take {given:?}");
    for edge in &terminator.edges {
        let (given, taken) = (types(function, &edge.args), &function[edge.target].params);
        ensure!(given == function.types_of(taken), "b{} cannot take {given:?}", edge.target.0);
    }
    Ok(())
}

pub fn check_call(function: &Function, inst: &Inst, wanted: &Signature) -> Result<()> {
    let found = Signature {
        params: types(function, &inst.args),
        results: function.types_of(&inst.results),
    };
    ensure!(found == *wanted, "{:?} has {wanted:?}, and not {found:?}", inst.opcode);
    Ok(())
}

fn types(function: &Function, operands: &[Operand]) -> Vec<Ty> {
    operands.iter().map(|&operand| function.ty(operand)).collect()
}

fn compared(test: Test, args: &[Ty]) -> Option<Ty> {
    let is_comparable =
        |ty: &Ty| matches!(ty, Int | Long) || *ty == Object && test.relation.is_equality();
    args.first().copied().filter(is_comparable)
}

/// Where an opcode serves several types, `args` pick one. Nothing if they cannot, or for a call
/// whose signature only the program knows.
fn signature(opcode: &Opcode, args: &[Ty]) -> Option<Signature> {
    let (params, result) = match opcode {
        Opcode::Arith(arith) => {
            let (ty, is_integer) = (*args.first()?, matches!(args[0], Int | Long));
            let second = match arith {
                Arith::Shl | Arith::Shr | Arith::Ushr => is_integer.then_some(Int),
                Arith::And | Arith::Or | Arith::Xor => is_integer.then_some(ty),
                _ => (ty != Object).then_some(ty),
            };
            (vec![ty, second?], Some(ty))
        }
        Opcode::Jvm(op) => {
            jvm_signature(*op).map(|(params, result)| (params.to_vec(), Some(result)))?
        }
        Opcode::Compare(test) => (vec![compared(*test, args)?; 2], Some(Int)),
        Opcode::Select(test) => {
            let (tested, chosen) = (compared(*test, args)?, *args.get(2)?);
            (vec![tested, tested, chosen, chosen], Some(chosen))
        }
        Opcode::Load(width) => (vec![Long], Some(width.ty())),
        Opcode::Store(width) => (vec![Long, width.ty()], None),
        Opcode::LoadElement(width) => (vec![Object, Int], Some(width.ty())),
        Opcode::StoreElement(width) => (vec![Object, Int, width.ty()], None),
        Opcode::Show(name) => (vec![Ty::of(&name.ty)], None),
        Opcode::Helper(method, _) => return Some(Signature::of(&method.ty)),
        Opcode::Call(Callee::Import(import)) => return Some(import.signature()),
        Opcode::Call(_) => return None,
    };
    Some(Signature { params, results: result.into_iter().collect() })
}

fn jvm_signature(op: Op) -> Option<(&'static [Ty], Ty)> {
    Some(match op {
        Op::I2B | Op::I2C | Op::I2S => (&[Int], Int),
        Op::I2L => (&[Int], Long),
        Op::I2F => (&[Int], Float),
        Op::I2D => (&[Int], Double),
        Op::L2I => (&[Long], Int),
        Op::L2F => (&[Long], Float),
        Op::L2D => (&[Long], Double),
        Op::F2I => (&[Float], Int),
        Op::F2L => (&[Float], Long),
        Op::FNeg => (&[Float], Float),
        Op::F2D => (&[Float], Double),
        Op::D2I => (&[Double], Int),
        Op::D2L => (&[Double], Long),
        Op::D2F => (&[Double], Float),
        Op::DNeg => (&[Double], Double),
        Op::FCmpL | Op::FCmpG => (&[Float, Float], Int),
        Op::DCmpL | Op::DCmpG => (&[Double, Double], Int),
        _ => return None,
    })
}
