//! Bytecode, reduced to what it does with references.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use ristretto_classfile::Constant as Entry;
use ristretto_classfile::attributes::Instruction;

use super::{Body, ByteReader, ClassFile, Pool};
use crate::{FieldRef, MethodRef, MethodType, Name};

/// The classes whose call sites always make an object.
const MAKERS: [&str; 3] = [
    "java/lang/invoke/LambdaMetafactory",
    "java/lang/invoke/StringConcatFactory",
    "java/lang/runtime/ObjectMethods",
];

/// One instruction. Counts are in slots, and targets are indices of steps.
pub enum Step {
    /// Works on primitives, or only takes references. It has the stack's growth.
    Other(i32),
    Null,
    /// Takes that many slots, and gives an object.
    Create(usize),
    /// Takes that many slots, and gives an object or null.
    Fetch(usize),
    Load(usize),
    Store(usize),
    /// Takes that many slots, and gives these of them, counted from the deepest.
    Shuffle(usize, &'static [usize]),
    Get {
        field: Arc<FieldRef>,
        is_static: bool,
    },
    Put {
        field: Arc<FieldRef>,
        is_static: bool,
    },
    Call {
        method: Arc<MethodRef>,
        is_static: bool,
        is_virtual: bool,
    },
    /// Jumps if a reference is null, or an `int` is 0; or with `false`, if it is not.
    IfZero(bool, usize),
    /// Takes that many slots, and goes on at one of these steps.
    Branch(usize, Vec<usize>),
    Return {
        has_reference: bool,
    },
    Throw,
}

pub struct Steps {
    pub steps: Vec<Step>,
    pub locals: usize,
    /// The steps that each handler guards, and its first one.
    pub handlers: Vec<(Range<usize>, usize)>,
}

impl Body<'_> {
    /// Fails for damaged code, and for the subroutines of Java 5 and before.
    pub fn steps(&self, file: &ClassFile) -> Result<Steps> {
        let (mut input, mut instructions) = (ByteReader::new(self.bytecode), Vec::new());
        while input.remaining() > 0 {
            let offset = (self.bytecode.len() - input.remaining()) as i64;
            instructions.push((offset, Instruction::from_bytes(&mut input)?));
        }
        let index_at = |offset: i64| instructions.partition_point(|(own, _)| *own < offset);
        let steps =
            instructions.iter().enumerate().map(|(index, (offset, instruction))| {
                match jump(instruction, *offset, index + 1, index_at) {
                    Some(step) => Ok(step),
                    None => step(instruction, file),
                }
            });
        let handlers = self.handlers.iter().map(|offsets| {
            let [start, end, handler] = offsets.map(|offset| index_at(offset.into()));
            (start..end, handler)
        });
        let steps = steps.collect::<Result<_>>()?;
        Ok(Steps { steps, locals: self.locals.into(), handlers: handlers.collect() })
    }
}

fn jump(
    instruction: &Instruction,
    offset: i64,
    next: usize,
    index_at: impl Fn(i64) -> usize,
) -> Option<Step> {
    use Instruction::*;
    let at = |target: u16| index_at(target.into());
    let switch = |default: i32, cases: Vec<i32>| {
        let targets = cases.into_iter().chain([default]).map(|it| index_at(offset + i64::from(it)));
        Step::Branch(1, targets.collect())
    };
    Some(match *instruction {
        Ifeq(to) | Ifnull(to) => Step::IfZero(true, at(to)),
        Ifne(to) | Ifnonnull(to) => Step::IfZero(false, at(to)),
        Iflt(to) | Ifge(to) | Ifgt(to) | Ifle(to) => Step::Branch(1, vec![next, at(to)]),
        If_icmpeq(to) | If_icmpne(to) | If_icmplt(to) | If_icmpge(to) | If_icmpgt(to)
        | If_icmple(to) | If_acmpeq(to) | If_acmpne(to) => Step::Branch(2, vec![next, at(to)]),
        Goto(to) => Step::Branch(0, vec![at(to)]),
        Goto_w(to) => Step::Branch(0, vec![index_at(to.into())]),
        Tableswitch(ref table) => switch(table.default, table.offsets.clone()),
        Lookupswitch(ref table) => switch(table.default, table.pairs.values().copied().collect()),
        _ => return None,
    })
}

fn step(instruction: &Instruction, file: &ClassFile) -> Result<Step> {
    use Instruction::*;
    let (code, pool) = (instruction.code(), &file.pool);
    let call = |index, is_static, is_virtual| {
        let (owner, name, descriptor) = member(pool, index)?;
        let method = MethodRef::new(&owner, &name, descriptor.parse()?);
        anyhow::Ok(Step::Call { method, is_static, is_virtual })
    };
    let field = |index| {
        let (owner, name, descriptor) = member(pool, index)?;
        anyhow::Ok(FieldRef::new(&owner, &name, descriptor.parse()?))
    };
    let constant = |index| match pool.entries.try_get(index) {
        Ok(Entry::Dynamic { .. }) => Step::Fetch(0),
        _ => Step::Create(0),
    };
    Ok(match *instruction {
        Aconst_null => Step::Null,
        Ldc(index) => constant(index.into()),
        Ldc_w(index) => constant(index),
        New(_) => Step::Create(0),
        Newarray(_) | Anewarray(_) => Step::Create(1),
        Multianewarray(_, dimensions) => Step::Create(dimensions.into()),
        Aaload => Step::Fetch(2),
        Aload(local) => Step::Load(local.into()),
        Aload_w(local) => Step::Load(local.into()),
        Aload_0 | Aload_1 | Aload_2 | Aload_3 => Step::Load((code - Aload_0.code()).into()),
        Astore(local) => Step::Store(local.into()),
        Astore_w(local) => Step::Store(local.into()),
        Astore_0 | Astore_1 | Astore_2 | Astore_3 => Step::Store((code - Astore_0.code()).into()),
        // What `instanceof` gives is 0 for null, and so can stand for the reference in a test.
        Checkcast(_) | Instanceof(_) => Step::Shuffle(0, &[]),
        Dup => Step::Shuffle(1, &[0, 0]),
        Dup_x1 => Step::Shuffle(2, &[1, 0, 1]),
        Dup_x2 => Step::Shuffle(3, &[2, 0, 1, 2]),
        Dup2 => Step::Shuffle(2, &[0, 1, 0, 1]),
        Dup2_x1 => Step::Shuffle(3, &[1, 2, 0, 1, 2]),
        Dup2_x2 => Step::Shuffle(4, &[2, 3, 0, 1, 2, 3]),
        Swap => Step::Shuffle(2, &[1, 0]),
        Getstatic(index) => Step::Get { field: field(index)?, is_static: true },
        Getfield(index) => Step::Get { field: field(index)?, is_static: false },
        Putstatic(index) => Step::Put { field: field(index)?, is_static: true },
        Putfield(index) => Step::Put { field: field(index)?, is_static: false },
        Invokevirtual(index) | Invokeinterface(index, _) => call(index, false, true)?,
        Invokespecial(index) => call(index, false, false)?,
        Invokestatic(index) => call(index, true, false)?,
        Invokedynamic(index) => dynamic_call(file, index)?,
        Areturn => Step::Return { has_reference: true },
        Ireturn | Lreturn | Freturn | Dreturn | Return => Step::Return { has_reference: false },
        Athrow => Step::Throw,
        Iload_w(_) | Fload_w(_) => Step::Other(1),
        Lload_w(_) | Dload_w(_) => Step::Other(2),
        Istore_w(_) | Fstore_w(_) => Step::Other(-1),
        Lstore_w(_) | Dstore_w(_) => Step::Other(-2),
        Iinc_w(..) => Step::Other(0),
        _ => Step::Other(growth(code).context("the instruction is not followed")?),
    })
}

/// By the opcodes of JVMS chapter 7.
fn growth(code: u8) -> Option<i32> {
    Some(match code {
        9 | 10 | 14 | 15 | 20 | 22 | 24 | 30..=33 | 38..=41 => 2,
        2..=8 | 11..=13 | 16 | 17 | 21 | 23 | 26..=29 | 34..=37 | 133 | 135 | 140 | 141 => 1,
        0 | 47 | 49 | 116..=119 | 132 | 134 | 138 | 139 | 143 | 145..=147 | 190 => 0,
        46 | 48 | 51..=54 | 56 | 59..=62 | 67..=70 | 87 | 120..=125 => -1,
        136 | 137 | 142 | 144 | 149 | 150 | 194 | 195 => -1,
        55 | 57 | 63..=66 | 71..=74 | 88 => -2,
        79 | 81 | 83..=86 | 148 | 151 | 152 => -3,
        80 | 82 => -4,
        // Arithmetic takes turns between the narrow types and the wide.
        96..=115 | 126..=131 => -1 - i32::from(code % 2),
        _ => return None,
    })
}

/// Its class, which may be an array's, its name and its descriptor.
fn member(pool: &Pool, index: u16) -> Result<(Name, Name, Name)> {
    let (Entry::FieldRef { class_index, name_and_type_index }
    | Entry::MethodRef { class_index, name_and_type_index }
    | Entry::InterfaceMethodRef { class_index, name_and_type_index }) =
        *pool.entries.try_get(index)?
    else {
        bail!("constant {index} is not a member");
    };
    let Entry::Class(class) = *pool.entries.try_get(class_index)? else {
        bail!("constant {class_index} is not a class");
    };
    let (name, descriptor) = pool.entries.try_get_name_and_type(name_and_type_index)?;
    Ok((pool.name(class)?, pool.name(*name)?, pool.name(*descriptor)?))
}

fn dynamic_call(file: &ClassFile, index: u16) -> Result<Step> {
    let pool = &file.pool;
    let (&bootstrap, site) = pool.entries.try_get_invoke_dynamic(index)?;
    let ty: MethodType = pool.text(*pool.entries.try_get_name_and_type(*site)?.1)?.parse()?;
    let taken = ty.param_slots() as usize;
    Ok(match ty.result {
        Some(result)
            if result.is_reference() && MAKERS.contains(&&*bootstrap_class(file, bootstrap)?) =>
        {
            Step::Create(taken)
        }
        Some(result) if result.is_reference() => Step::Fetch(taken),
        result => Step::Other(result.map_or(0, |it| it.slots() as i32) - taken as i32),
    })
}

fn bootstrap_class(file: &ClassFile, index: u16) -> Result<Name> {
    let mut input = file.attributes.get("BootstrapMethods").context("there are no bootstraps")?;
    input.skip(2)?;
    for _ in 0..index {
        let (_handle, arguments) = (input.read_u16()?, input.read_u16()?);
        input.skip(2 * usize::from(arguments))?;
    }
    let (_, method) = file.pool.entries.try_get_method_handle(input.read_u16()?)?;
    Ok(member(&file.pool, *method)?.0)
}
