//! Keeps a slot's content in values, if only loads, stores and small copies use its address.
//!
//! HotSpot cannot do that for memory outside its heap. LLVM has done it already, but for slots that
//! were passed to a function which is now inlined, or to a landing pad which is now gone.
//!
//! A slot is cut into *pieces* at each end of each access. It assumes that a slot is reached only
//! through addresses that are computed from its own.

use std::ops::Range;

use ironjar_classfile::Op;
use ironjar_ir::{BlockId, Builder, Callee, Cfg, Function, Inst, Opcode, Operand, Ty, Width};

use crate::rebuild::rebuild;

/// A longer copy costs less as a call than as loads and stores.
const LONGEST_COPY: u32 = 64;
const MOST_PIECES_OF_A_SLOT: usize = 24;

/// One bit for each piece of a function.
type Set = u128;

struct Piece {
    slot: u32,
    bytes: Range<i64>,
    ty: Ty,
}

pub fn run(function: &mut Function) {
    if function.slots.is_empty() {
        return;
    }
    let is_private = private_slots(function);
    let is_own = |it: &Operand| matches!(it, Operand::Slot(slot, _) if is_private[*slot as usize]);
    let length_to_expand = |inst: &Inst| copy_length(inst).filter(|_| inst.args.iter().any(is_own));
    if function.insts().any(|inst| length_to_expand(inst).is_some()) {
        rebuild(function, |state, inst| {
            let length = length_to_expand(inst)?;
            let [to, from] = [0, 1].map(|position| state.operand(inst.args[position]));
            state.b.copy_in_place(to, from, length, true);
            Some(Default::default())
        });
        crate::fold::tidy(function);
    }
    let pieces = pieces(function);
    if !pieces.is_empty() {
        replace_accesses(function, &pieces);
    }
}

fn copy_length(inst: &Inst) -> Option<u32> {
    if let Opcode::Call(Callee::Copy(length @ ..=LONGEST_COPY)) = inst.opcode {
        Some(length)
    } else {
        None
    }
}

/// The slot, the bytes and the width of a load or a store.
fn access(inst: &Inst) -> Option<(u32, Range<i64>, Width)> {
    match (&inst.opcode, inst.args.first()?) {
        (&(Opcode::Load(width) | Opcode::Store(width)), &Operand::Slot(slot, start)) => {
            Some((slot, start..start.saturating_add(width.bytes().into()), width))
        }
        _ => None,
    }
}

/// Those whose address is only ever that of an access or a copy.
fn private_slots(function: &Function) -> Vec<bool> {
    let mut is_private = vec![true; function.slots.len()];
    let escaping = function.blocks.iter().flat_map(|block| {
        let args = block.insts.iter().filter(|inst| copy_length(inst).is_none());
        let args = args.flat_map(|inst| &inst.args[usize::from(access(inst).is_some())..]);
        args.copied().chain(block.terminator.operands())
    });
    for operand in escaping {
        if let Operand::Slot(slot, _) = operand {
            is_private[slot as usize] = false;
        }
    }
    is_private
}

/// Sorted by slot and offset.
fn pieces(function: &Function) -> Vec<Piece> {
    let mut is_private = private_slots(function);
    // Folding may have shown that the address of a copy is a slot's.
    for operand in function.insts().filter(|it| copy_length(it).is_some()).flat_map(|it| &it.args) {
        if let Operand::Slot(slot, _) = operand {
            is_private[*slot as usize] = false;
        }
    }
    let accesses = function.insts().filter_map(access).filter(|it| is_private[it.0 as usize]);
    let mut accesses = Vec::from_iter(accesses);
    accesses.sort_unstable_by_key(|(slot, bytes, width)| (*slot, bytes.start, *width));
    accesses.dedup();

    let mut pieces = Vec::new();
    for own in accesses.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() <= Set::BITS as usize) {
        let mut cuts = Vec::from_iter(own.iter().flat_map(|it| [it.1.start, it.1.end]));
        cuts.sort_unstable();
        cuts.dedup();
        let stretches = cuts.windows(2).map(|ends| ends[0]..ends[1]);
        let used = stretches.filter(|bytes| own.iter().any(|it| it.1.contains(&bytes.start)));
        let found = Vec::from_iter(used.map(|bytes| {
            // The floats' widths come last.
            let exact = own.iter().filter(|it| it.1 == bytes).map(|it| it.2).max();
            let ty = exact.map_or(integer_of(&bytes), Width::ty);
            Piece { slot: own[0].0, bytes, ty }
        }));
        if found.len() <= MOST_PIECES_OF_A_SLOT.min(Set::BITS as usize - pieces.len()) {
            pieces.extend(found);
        }
    }
    pieces
}

fn integer_of(bytes: &Range<i64>) -> Ty {
    if bytes.end - bytes.start > 4 { Ty::Long } else { Ty::Int }
}

/// The positions of the pieces that an instruction loads or stores.
fn touched(pieces: &[Piece], inst: &Inst) -> Range<usize> {
    let Some((slot, bytes, _)) = access(inst) else { return 0..0 };
    let position = |at| pieces.partition_point(|it| (it.slot, it.bytes.start) < (slot, at));
    position(bytes.start)..position(bytes.end)
}

/// For each block, the pieces that may be loaded from its start on, before they are stored.
fn live_pieces(function: &Function, pieces: &[Piece]) -> Vec<Set> {
    let (mut live, mut stored) = (Vec::new(), Vec::new());
    for block in &function.blocks {
        let (mut loads, mut stores): (Set, Set) = (0, 0);
        for inst in &block.insts {
            let set = touched(pieces, inst).fold(0, |set, piece| set | 1 << piece);
            match inst.opcode {
                Opcode::Load(_) => loads |= set & !stores,
                _ => stores |= set,
            }
        }
        live.push(loads);
        stored.push(stores);
    }
    let (order, mut has_grown) = (Cfg::of(function).order, true);
    while std::mem::take(&mut has_grown) {
        for &id in order.iter().rev() {
            let later = function[id].successors().fold(0, |set, next| set | live[next.index()]);
            let added = later & !stored[id.index()] & !live[id.index()];
            live[id.index()] |= added;
            has_grown |= added != 0;
        }
    }
    live
}

/// Each block takes its live pieces as parameters, most of which `fold` removes again.
fn replace_accesses(function: &mut Function, pieces: &[Piece]) {
    let live = live_pieces(function, pieces);
    let live_in = |id: BlockId| {
        let set = live[id.index()];
        (0..pieces.len()).filter(move |piece| set >> piece & 1 != 0)
    };
    let mut loaded: Vec<Option<Operand>> = vec![None; function.value_types.len()];
    for id in function.block_ids() {
        let mut contents = Vec::from_iter(pieces.iter().map(|piece| piece.ty.constant(0)));
        for piece in live_in(id).filter(|_| id != BlockId::ENTRY) {
            let param = function.new_value(pieces[piece].ty);
            function[id].params.push(param);
            contents[piece] = param.into();
        }
        let insts = std::mem::take(&mut function[id].insts);
        let mut b = Builder::appending(function, id);
        for inst in insts {
            let range = touched(pieces, &inst);
            let (own, contents) = (&pieces[range.clone()], &mut contents[range]);
            b.line = inst.line;
            match inst.opcode {
                _ if own.is_empty() => b.function[id].insts.push(inst),
                Opcode::Load(width) => {
                    loaded[inst.results[0].index()] = Some(join(&mut b, own, contents, width));
                }
                _ => cut(&mut b, inst.args[1], own, contents),
            }
        }
        for edge in &mut function[id].terminator.edges {
            edge.args.extend(live_in(edge.target).map(|piece| contents[piece]));
        }
    }
    function.replace_uses(&loaded);
}

fn as_integer(b: &mut Builder, value: Operand) -> Operand {
    b.reinterpret(value, if b.ty(value).slots() == 2 { Ty::Long } else { Ty::Int })
}

/// What a load of the pieces gives.
fn join(b: &mut Builder, pieces: &[Piece], contents: &[Operand], width: Width) -> Operand {
    let whole = match contents {
        &[only] => only,
        _ => {
            let ty = if width.bytes() == 8 { Ty::Long } else { Ty::Int };
            pieces.iter().zip(contents).fold(ty.constant(0), |whole, (piece, &content)| {
                let bits = as_integer(b, content);
                let wide = b.resize(bits, ty);
                let placed = b.shl(wide, 8 * (piece.bytes.start - pieces[0].bytes.start) as u32);
                b.or(whole, placed)
            })
        }
    };
    if width == Width::Byte { b.convert(Op::I2B, whole) } else { b.reinterpret(whole, width.ty()) }
}

/// Stores a value in the pieces. Each holds its bits zero-extended.
fn cut(b: &mut Builder, value: Operand, pieces: &[Piece], contents: &mut [Operand]) {
    for (Piece { bytes, ty, .. }, content) in pieces.iter().zip(contents) {
        let bits = 8 * (bytes.end - bytes.start) as u32;
        let mut own = value;
        if bits < b.ty(value).bits() {
            let whole = as_integer(b, value);
            let lowered = b.ushr(whole, 8 * (bytes.start - pieces[0].bytes.start) as u32);
            let narrow = b.resize(lowered, integer_of(bytes));
            own = b.low_bits(narrow, bits);
        }
        *content = b.reinterpret(own, *ty);
    }
}
