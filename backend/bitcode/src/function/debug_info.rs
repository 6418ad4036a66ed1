//! What metadata adds to a function: lines, hints on branches, and the source's variables.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Reader;
use crate::ir::{Assignment, Block, BlockIndex, Operation, SourceVariable, Terminator, ValueKind};
use crate::metadata::Nodes;
use crate::records::{instruction, node};
use crate::stream::{self, Record, TOO_SHORT};
use crate::{Error, Result, numbered, require};

/// A branch counts as expected when one side weighs this many times the other.
const EXPECTED_RATIO: i64 = 1000;
/// Bounds the walk along scopes and inlined calls, which damage could make a circle.
const LONGEST_CHAIN: usize = 1 << 16;

// The kinds of attachments.
const SUBPROGRAM: u64 = 0;
const PROFILE: u64 = 2;
const UNPREDICTABLE: u64 = 15;

/// Where an instruction or terminator is, in the function and in the source.
#[derive(Clone, Copy)]
pub struct Place {
    block: BlockIndex,
    position: u32,
    source: Option<Source>,
}

/// `scope` and `inlined_at` are fields that name nodes.
#[derive(Clone, Copy)]
pub struct Source {
    line: u32,
    scope: u64,
    inlined_at: u64,
}

impl Place {
    pub fn new(block: BlockIndex, position: u32) -> Self {
        Self { block, position, source: None }
    }
}

/// Says where a variable is, from `place` on. The numbers are those of nodes.
pub struct DebugRecord {
    code: u64,
    place: Place,
    location: u64,
    variable: u64,
    expression: u64,
    /// In a simple record, the number of a value.
    value: u64,
}

impl Reader<'_> {
    pub(super) fn note_place(&mut self, record: &Record) -> Result<()> {
        let source = match record.code {
            instruction::SAME_PLACE => self.last_source,
            _ => Some(Source {
                line: record.field(0)? as u32,
                scope: record.field(2)?,
                inlined_at: record.field(3)?,
            }),
        };
        self.last_source = source;
        self.last_place()?.source = source;
        Ok(())
    }

    /// LLVM writes it after the instruction that it precedes.
    pub(super) fn note_debug_record(&mut self, record: &Record) -> Result<()> {
        let [location, variable, expression, mut value] = record.fields[..] else {
            return Err(TOO_SHORT);
        };
        let (code, place) = (record.code, *self.last_place()?);
        if code == instruction::DEBUG_SIMPLE_VALUE {
            value = self.number_from(value);
        }
        self.debug_records.push(DebugRecord { code, place, location, variable, expression, value });
        Ok(())
    }

    fn last_place(&mut self) -> Result<&mut Place> {
        self.places.last_mut().ok_or(Error::Damaged("debug information precedes the code"))
    }

    pub(super) fn add_debug_info(
        &mut self,
        attachments: Option<stream::Block>,
        names_variables: &dyn Fn(&str) -> bool,
    ) -> Result<()> {
        let mut blocks = std::mem::take(&mut self.function.blocks);
        let nodes = Nodes { scope: self.scope(), own: &self.metadata };
        let subprogram = self.attach(nodes, attachments, &mut blocks)?;
        let (mut line, mut source_file, mut variables) = (0, None, Vec::new());
        if let Some(subprogram) = subprogram {
            let file = file_of(&subprogram);
            let scope_lines = self.add_lines(nodes, file, &mut blocks)?;
            let path = path_of(nodes, file)?;
            if !self.debug_records.is_empty() && names_variables(&path) {
                variables = self.variables(nodes, &with_inner_scopes(nodes, scope_lines)?)?;
            }
            (line, source_file) = (subprogram.field(5)? as u32, (file != 0).then(|| path.into()));
        }
        let function = &mut self.function;
        (function.blocks, function.variables) = (blocks, variables);
        (function.line, function.source_file) = (line, source_file);
        Ok(())
    }

    /// Gives the function's own attachment.
    fn attach(
        &self,
        nodes: Nodes,
        attachments: Option<stream::Block>,
        blocks: &mut [Block],
    ) -> Result<Option<Record>> {
        let (mut record, mut subprogram) = (Record::default(), None);
        let Some(mut attachments) = attachments else { return Ok(None) };
        while self.module.stream.next_record(&mut attachments, &mut record)? {
            // An instruction's number precedes its pairs.
            let (owner, pairs) = record.fields.as_rchunks();
            for &[kind, number] in pairs {
                match (owner, kind) {
                    ([], SUBPROGRAM) => subprogram = Some(nodes.node(number)?),
                    (&[owner], PROFILE | UNPREDICTABLE) => {
                        let place = numbered(&self.places, owner)?;
                        let block = &mut blocks[place.block as usize];
                        let item = block.instructions.get_mut(place.position as usize);
                        match (item.map(|it| &mut it.operation), &mut block.terminator, kind) {
                            (
                                Some(Operation::Select { is_unpredictable, .. }),
                                _,
                                UNPREDICTABLE,
                            ) => *is_unpredictable = true,
                            (None, Terminator::Branch { expected, .. }, PROFILE) => {
                                *expected = expected_side(nodes, number)?
                            }
                            _ => {}
                        }
                    }
                    _ => {}
                }
            }
        }
        Ok(subprogram)
    }

    /// Gives the first and last line of the code right inside each scope.
    fn add_lines(&self, nodes: Nodes, file: u64, blocks: &mut [Block]) -> Result<ScopeLines> {
        let mut outermost_calls: FxHashMap<u64, Source> = FxHashMap::default();
        let mut scopes: FxHashMap<u64, (bool, Lines)> = FxHashMap::default();
        for place in &self.places {
            let Some(mut source) = place.source else { continue };
            if source.inlined_at != 0 {
                source = outermost(nodes, source, &mut outermost_calls)?;
            }
            if source.line == 0 {
                continue;
            }
            let (is_in_file, lines) = match scopes.get_mut(&source.scope) {
                Some(known) => known,
                None => {
                    let is_in_file = file_of(&nodes.node_in(source.scope)?) == file;
                    scopes.entry(source.scope).or_insert((is_in_file, (source.line, source.line)))
                }
            };
            if !*is_in_file {
                continue;
            }
            *lines = joined(*lines, (source.line, source.line));
            let block = &mut blocks[place.block as usize];
            // The call of an `invoke` is both an instruction and the terminator.
            let is_invoke = matches!(block.terminator, Terminator::Invoke { .. });
            if place.position as usize + usize::from(is_invoke) == block.instructions.len() {
                block.terminator_line = source.line;
            }
            if let Some(instruction) = block.instructions.get_mut(place.position as usize) {
                instruction.line = source.line;
            }
        }
        Ok(scopes.into_iter().filter(|it| it.1.0).map(|(scope, it)| (scope, it.1)).collect())
    }

    /// In the order of their declarations.
    fn variables(&self, nodes: Nodes, scope_lines: &ScopeLines) -> Result<Vec<SourceVariable>> {
        let mut assignments: BTreeMap<u64, Vec<Assignment>> = BTreeMap::new();
        for record in &self.debug_records {
            let is_inlined = nodes.node(record.location)?.field(4)? != 0;
            if !is_inlined && let Some(assignment) = self.assignment(nodes, record)? {
                assignments.entry(record.variable).or_default().push(assignment);
            }
        }
        let mut variables = Vec::new();
        for (number, assignments) in assignments {
            let [_, scope, name, _, line, ty, ..] = nodes.node(number)?.fields[..] else {
                return Err(TOO_SHORT);
            };
            let name = nodes.text_in(name)?;
            if let Some(&(first, last)) = scope_lines.get(&scope).filter(|_| !name.is_empty()) {
                let fields = nodes.fields_of(name, ty)?;
                let (line, lines) = (line as u32, first..=last);
                variables.push(SourceVariable { fields, line, lines, assignments });
            }
        }
        variables.retain(|it| !it.fields.is_empty());
        variables.sort_by_key(|it| it.line);
        Ok(variables)
    }

    /// Nothing if the variable is gone, or has to be computed.
    fn assignment(&self, nodes: Nodes, record: &DebugRecord) -> Result<Option<Assignment>> {
        const DEREF: u64 = 0x06;
        const FRAGMENT: u64 = 0x1000;
        let is_declared = record.code == instruction::DEBUG_DECLARE;
        let (is_address, bytes) = match nodes.node(record.expression)?.fields[..] {
            [_] => (is_declared, 0..u64::MAX),
            [_, DEREF] if !is_declared => (true, 0..u64::MAX),
            [_, FRAGMENT, start, bits] => (is_declared, start / 8..start / 8 + bits / 8),
            _ => return Ok(None),
        };
        let number = match record.code {
            instruction::DEBUG_SIMPLE_VALUE => record.value,
            _ => match nodes.node(record.value)? {
                value if value.code == node::VALUE => value.field(1)?,
                _ => return Ok(None),
            },
        };
        let (Place { block, position, .. }, value) = (record.place, self.known_value(number)?);
        let assignment = Assignment { block, position, bytes, value, is_address };
        Ok(Some(assignment).filter(|it| !matches!(it.value.kind, ValueKind::Zero)))
    }
}

type Lines = (u32, u32);
type ScopeLines = FxHashMap<u64, Lines>;

fn joined(a: Lines, b: Lines) -> Lines {
    (a.0.min(b.0), a.1.max(b.1))
}

/// Makes the lines of each scope cover those of the scopes inside it.
fn with_inner_scopes(nodes: Nodes, own: ScopeLines) -> Result<ScopeLines> {
    let (mut all, mut pending) = (own.clone(), BTreeMap::from_iter(own));
    // An outer scope is numbered first, as a rule, so each is mostly taken once.
    while let Some((scope, lines)) = pending.pop_last() {
        let record = nodes.node_in(scope)?;
        if record.code != node::SUBPROGRAM {
            let outer = record.field(1)?;
            let wider = all.get(&outer).map_or(lines, |&known| joined(known, lines));
            if all.insert(outer, wider) != Some(wider) {
                pending.insert(outer, wider);
            }
        }
    }
    Ok(all)
}

fn path_of(nodes: Nodes, file: u64) -> Result<String> {
    let file = nodes.node_in(file)?;
    let name = nodes.text_in(file.field_or_zero(1))?;
    Ok(match nodes.text_in(file.field_or_zero(2))? {
        folder if folder.is_empty() || name.starts_with('/') => name.to_owned(),
        folder => format!("{}/{name}", folder.trim_end_matches('/')),
    })
}

fn file_of(scope: &Record) -> u64 {
    scope.field_or_zero(if scope.code == node::SUBPROGRAM { 4 } else { 2 })
}

/// The call in the function itself from which inlining brought this code.
fn outermost(
    nodes: Nodes,
    mut source: Source,
    known: &mut FxHashMap<u64, Source>,
) -> Result<Source> {
    let mut chain = Vec::new();
    while source.inlined_at != 0 {
        if let Some(&found) = known.get(&source.inlined_at) {
            source = found;
            break;
        }
        chain.push(source.inlined_at);
        let call = nodes.node_in(source.inlined_at)?;
        require(call.code == node::LOCATION && chain.len() < LONGEST_CHAIN, "a line is wrong")?;
        let (line, scope) = (call.field(1)? as u32, call.field(3)?.wrapping_add(1));
        source = Source { line, scope, inlined_at: call.field(4)? };
    }
    known.extend(chain.into_iter().map(|call| (call, source)));
    Ok(source)
}

fn expected_side(nodes: Nodes, profile: u64) -> Result<Option<bool>> {
    let (profile, mut weights) = (nodes.node(profile)?, Vec::new());
    for &field in profile.fields.iter().filter(|_| profile.code == node::LIST) {
        weights.extend(nodes.int_in(field)?.map(|weight| i64::from(weight as u32)));
    }
    Ok(match weights[..] {
        [taken, other] if taken > other * EXPECTED_RATIO => Some(true),
        [taken, other] if other > taken * EXPECTED_RATIO => Some(false),
        _ => None,
    })
}
