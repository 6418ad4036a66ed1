//! Reads a function's blocks, values and lines.

use std::path::PathBuf;
use std::ptr::null_mut;

use rustc_hash::FxHashMap;

use ironjar_bitcode::Error;
use ironjar_bitcode::ir::{
    Block, BlockIndex, CForm, Function, Instruction, SymbolIndex, SymbolKind, Terminator, Type,
    Value, ValueKind,
};

use super::api::Ref;
use super::api::opcode::{self, value};
use super::operation::WHOLE_CALL;
use super::{Module, list, text};

/// A branch counts as expected when one side weighs this many times the other.
const EXPECTED_RATIO: i64 = 1000;

pub(super) struct FunctionReader<'a> {
    pub module: &'a Module,
    locals: FxHashMap<Ref, u32>,
    blocks: FxHashMap<Ref, BlockIndex>,
    file: Ref,
}

impl Module {
    pub fn function(&self, index: SymbolIndex) -> Result<Function, Error> {
        assert_eq!(self.symbols[index as usize].kind, SymbolKind::Function);
        let function = self.globals[index as usize];
        let ty = call!(self, GlobalGetValueType(function));
        self.materialize(function);

        let params: Vec<Ref> =
            list(call!(self, GetFirstParam(function)), |p| call!(self, GetNextParam(p))).collect();
        let instructions = self.blocks(function).flat_map(|block| self.instructions(block));
        let instructions = instructions.filter(|&it| !matches!(self.type_of(it), Ok(Type::Void)));
        let subprogram = call!(self, GetSubprogram(function));
        let has_debug_info = !subprogram.is_null();
        let reader = FunctionReader {
            module: self,
            locals: params.iter().copied().chain(instructions).zip(0..).collect(),
            blocks: self.blocks(function).zip(0..).collect(),
            file: if has_debug_info { call!(self, DIScopeGetFile(subprogram)) } else { null_mut() },
        };
        let has =
            |kind| !call!(self, GetEnumAttributeAtIndex(function, WHOLE_CALL, kind)).is_null();
        Ok(Function {
            params: params.iter().map(|&param| self.type_of(param)).collect::<Result<_, _>>()?,
            result: self.read_type(call!(self, GetReturnType(ty)))?,
            blocks: self.blocks(function).map(|b| reader.block(b)).collect::<Result<_, _>>()?,
            can_unwind: !has(self.kinds.no_unwind),
            stays_apart: has(self.kinds.no_inline) || has(self.kinds.cold),
            local_count: reader.locals.len() as u32,
            source_file: (!reader.file.is_null()).then(|| {
                let (mut folder_len, mut len) = (0, 0);
                let folder = call!(self, DIFileGetDirectory(reader.file, &raw mut folder_len));
                let name = call!(self, DIFileGetFilename(reader.file, &raw mut len));
                let folder = PathBuf::from(text(folder, folder_len as usize));
                folder.join(text(name, len as usize)).to_string_lossy().into()
            }),
            line: if has_debug_info { call!(self, DISubprogramGetLine(subprogram)) } else { 0 },
            variables: Vec::new(),
            c_form: self.c_form(ty),
        })
    }

    /// rustc writes no `byval`.
    pub(super) fn c_form(&self, ty: Ref) -> Option<Box<CForm>> {
        let named = Some(call!(self, CountParamTypes(ty)) as usize);
        let form = CForm { named, by_value: Vec::new() };
        (call!(self, IsFunctionVarArg(ty)) != 0).then(|| form.into())
    }

    /// The C API parses a lazily loaded body only as the first step of running passes on it.
    fn materialize(&self, function: Ref) {
        let no_passes = call!(self, CreateFunctionPassManagerForModule(self.module));
        call!(self, RunFunctionPassManager(no_passes, function));
        call!(self, DisposePassManager(no_passes));
    }

    fn blocks(&self, function: Ref) -> impl Iterator<Item = Ref> {
        list(call!(self, GetFirstBasicBlock(function)), |block| {
            call!(self, GetNextBasicBlock(block))
        })
    }

    fn instructions(&self, block: Ref) -> impl Iterator<Item = Ref> {
        list(call!(self, GetFirstInstruction(block)), |item| call!(self, GetNextInstruction(item)))
    }
}

impl FunctionReader<'_> {
    fn block(&self, block: Ref) -> Result<Block, Error> {
        let module = self.module;
        let mut items: Vec<Ref> = module.instructions(block).collect();
        let last = *items.last().expect("a block ends with a terminator");
        if call!(module, GetInstructionOpcode(last)) != opcode::INVOKE {
            items.pop();
        }
        let instructions = items.into_iter().map(|item| {
            Ok(Instruction {
                local: self.locals.get(&item).copied(),
                ty: module.type_of(item)?,
                operation: self.operation(item, call!(module, GetInstructionOpcode(item)))?,
                line: self.line(item),
            })
        });
        Ok(Block {
            instructions: instructions.collect::<Result<_, Error>>()?,
            terminator: self.terminator(last)?,
            terminator_line: self.line(last),
        })
    }

    fn terminator(&self, item: Ref) -> Result<Terminator, Error> {
        let module = self.module;
        let successors = call!(module, GetNumSuccessors(item));
        let successor = |index| self.block_index(call!(module, GetSuccessor(item, index)));
        let first_operand = || self.operand(item, 0);
        Ok(match call!(module, GetInstructionOpcode(item)) {
            opcode::RET => {
                Terminator::Return(module.operands(item).next().map(|v| self.value(v)).transpose()?)
            }
            opcode::BR if successors == 1 => Terminator::Jump(successor(0)),
            opcode::BR => Terminator::Branch {
                condition: first_operand()?,
                if_true: successor(0),
                if_false: successor(1),
                expected: self.expected_side(item),
            },
            opcode::SWITCH => {
                let cases = (1..successors).map(|index| {
                    Ok((
                        self.value(call!(module, GetSwitchCaseValue(item, index)))?,
                        successor(index),
                    ))
                });
                Terminator::Switch {
                    value: first_operand()?,
                    cases: cases.collect::<Result<_, Error>>()?,
                    default: successor(0),
                }
            }
            opcode::INVOKE => Terminator::Invoke { normal: successor(0), unwind: successor(1) },
            opcode::RESUME => Terminator::Resume(first_operand()?),
            opcode::UNREACHABLE => Terminator::Unreachable,
            _ => return Err(module.unsupported(item)),
        })
    }

    fn expected_side(&self, branch: Ref) -> Option<bool> {
        let module = self.module;
        let profile = call!(module, GetMetadata(branch, module.kinds.profile));
        if profile.is_null() {
            return None;
        }
        let weights = module.operands(profile).filter_map(|weight| module.small_int(weight));
        match weights.map(|weight| i64::from(weight as u32)).collect::<Vec<_>>()[..] {
            [taken, other] if taken > other * EXPECTED_RATIO => Some(true),
            [taken, other] if other > taken * EXPECTED_RATIO => Some(false),
            _ => None,
        }
    }

    fn line(&self, instruction: Ref) -> u32 {
        let module = self.module;
        let innermost = call!(module, InstructionGetDebugLoc(instruction));
        list(innermost, |location| call!(module, DILocationGetInlinedAt(location)))
            .last()
            .filter(|&location| {
                call!(module, DIScopeGetFile(call!(module, DILocationGetScope(location))))
                    == self.file
            })
            .map_or(0, |location| call!(module, DILocationGetLine(location)))
    }

    pub(super) fn block_index(&self, block: Ref) -> BlockIndex {
        self.blocks[&block]
    }

    pub(super) fn operand(&self, user: Ref, index: u32) -> Result<Value, Error> {
        self.value(self.module.operand(user, index))
    }

    pub(super) fn value(&self, item: Ref) -> Result<Value, Error> {
        let module = self.module;
        let kind = match call!(module, GetValueKind(item)) {
            value::ARGUMENT | value::INSTRUCTION => ValueKind::Local(self.locals[&item]),
            value::FUNCTION | value::VARIABLE | value::ALIAS => ValueKind::Address(
                *module.global_indices.get(&item).ok_or_else(|| module.unsupported(item))?,
            ),
            value::ZERO | value::NULL | value::UNDEF | value::POISON | value::METADATA => {
                ValueKind::Zero
            }
            value::INT | value::FLOAT if !module.is_vector(item) => {
                ValueKind::Bits(module.bits(item)?)
            }
            value::ARRAY
            | value::STRUCT
            | value::VECTOR
            | value::DATA_ARRAY
            | value::DATA_VECTOR
            | value::INT
            | value::FLOAT => {
                let count = module.member_count(call!(module, TypeOf(item))) as u32;
                let members =
                    (0..count).map(|i| self.value(call!(module, GetAggregateElement(item, i))));
                ValueKind::Members(members.collect::<Result<_, _>>()?)
            }
            value::EXPRESSION => ValueKind::Expression(Box::new(
                self.operation(item, call!(module, GetConstOpcode(item)))?,
            )),
            _ => return Err(module.unsupported(item)),
        };
        Ok(Value { ty: module.type_of(item)?, kind })
    }
}
