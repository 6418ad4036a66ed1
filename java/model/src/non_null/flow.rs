//! Follows the references through one method, to learn on what it depends that they are not null.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ironjar_classfile::read::{Step, Steps};
use ironjar_classfile::{FieldRef, JvmType, MethodRef};

/// How many values one method may have copied, before nothing is known of it.
const MOST_WORK: usize = 1 << 22;

/// Where a reference comes from, if that decides whether it can be null.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Source {
    Call { method: Arc<MethodRef>, is_virtual: bool },
    Field(Arc<FieldRef>),
}

/// Why a reference may be null: a bit for each of the method's sources, and the two below.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Doubts(u128);

const UNKNOWN: Doubts = Doubts(1 << 127);
const LITERAL_NULL: Doubts = Doubts(1 << 126);
const MOST_SOURCES: usize = 126;

#[derive(Default)]
pub struct Flow {
    sources: Vec<Source>,
    /// `None` if it returns no reference.
    pub result: Option<Doubts>,
    /// What it stores in fields.
    pub stored: Vec<(Arc<FieldRef>, Doubts)>,
    /// The slots of the parameters that are not null if it returns.
    pub checked: Vec<usize>,
}

impl Flow {
    /// `checked_by` gives [`Self::checked`] for a static method that this one calls.
    pub fn of(
        code: &Steps,
        is_static: bool,
        checked_by: &mut dyn FnMut(&MethodRef) -> Vec<usize>,
    ) -> Option<Self> {
        let mut locals = vec![Value::of(UNKNOWN); code.locals];
        if !is_static {
            *locals.first_mut()? = Value::default();
        }
        let stores = code.steps.iter().filter_map(|it| match it {
            Step::Store(local) => Some(*local),
            _ => None,
        });
        let reassigned: BTreeSet<usize> = stores.collect();
        let checked = (0..code.locals).filter(|local| !reassigned.contains(local)).collect();
        let (flow, entries, pending) = (Self { checked, ..Self::default() }, [].into(), [].into());
        let mut walk = Walk { code, checked_by, flow, entries, pending, work_left: MOST_WORK };
        walk.reach(0, Frame { locals, stack: Vec::new() })?;
        while let Some(start) = walk.pending.pop_first() {
            walk.run(start)?;
        }
        Some(walk.flow)
    }

    pub fn gives_literal_null(&self) -> bool {
        self.result.is_some_and(|doubts| doubts.0 & LITERAL_NULL.0 != 0)
    }

    pub fn gives_field(&self) -> bool {
        let sources = self.result.and_then(|doubts| self.sources_of(Doubts(doubts.0 & !UNKNOWN.0)));
        sources.into_iter().flatten().any(|source| matches!(source, Source::Field(_)))
    }

    /// The sources that must all be non-null. `None` if it may be null all the same.
    pub fn sources_of(&self, doubts: Doubts) -> Option<Vec<Source>> {
        let sources = self.sources.iter().enumerate().filter(|(bit, _)| doubts.0 >> bit & 1 != 0);
        (doubts.0 >> MOST_SOURCES == 0).then(|| sources.map(|(_, it)| it.clone()).collect())
    }

    fn doubt(&mut self, source: Source) -> Doubts {
        let bit = self.sources.iter().position(|it| *it == source).unwrap_or(self.sources.len());
        if bit == MOST_SOURCES {
            return UNKNOWN;
        }
        self.sources.extend((bit == self.sources.len()).then_some(source));
        Doubts(1 << bit)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Value {
    doubts: Doubts,
    /// The local that is not null, if this is neither null nor 0.
    tells_of: Option<usize>,
}

impl Value {
    fn of(doubts: Doubts) -> Self {
        Self { doubts, tells_of: None }
    }
}

#[derive(Clone)]
struct Frame {
    locals: Vec<Value>,
    stack: Vec<Value>,
}

impl Frame {
    fn take(&mut self, slots: usize) -> Option<Vec<Value>> {
        Some(self.stack.split_off(self.stack.len().checked_sub(slots)?))
    }

    fn give(&mut self, ty: &JvmType, doubts: impl FnOnce() -> Doubts) {
        let value = Value::of(if ty.is_reference() { doubts() } else { UNKNOWN });
        self.stack.extend((0..ty.slots()).map(|_| value));
    }

    fn learn_non_null(&mut self, value: Value) {
        let Some(local) = value.tells_of else { return };
        self.locals[local].doubts = Doubts::default();
        for copy in self.stack.iter_mut().filter(|it| it.tells_of == Some(local)) {
            copy.doubts = Doubts::default();
        }
    }

    /// Gives whether that changed anything.
    fn join(&mut self, other: &Self) -> bool {
        let pairs = (self.locals.iter_mut().zip(&other.locals))
            .chain(self.stack.iter_mut().zip(&other.stack));
        pairs.fold(false, |has_changed, (own, other)| {
            let doubts = Doubts(own.doubts.0 | other.doubts.0);
            let tells_of = own.tells_of.filter(|_| own.tells_of == other.tells_of);
            let joined = Value { doubts, tells_of };
            (std::mem::replace(own, joined) != joined) | has_changed
        })
    }
}

/// Each method gives `None` for code that would not verify, or that is too much work.
struct Walk<'a> {
    code: &'a Steps,
    checked_by: &'a mut dyn FnMut(&MethodRef) -> Vec<usize>,
    flow: Flow,
    /// What holds at the steps that are jumped to.
    entries: BTreeMap<usize, Frame>,
    pending: BTreeSet<usize>,
    work_left: usize,
}

impl Walk<'_> {
    fn reach(&mut self, step: usize, frame: Frame) -> Option<()> {
        self.work_left = self.work_left.checked_sub(1 + frame.locals.len() + frame.stack.len())?;
        let is_news = match self.entries.get_mut(&step) {
            Some(known) => known.join(&frame),
            None => self.entries.insert(step, frame).is_none(),
        };
        self.pending.extend(is_news.then_some(step));
        Some(())
    }

    /// Runs the steps from `start` up to a jump.
    fn run(&mut self, start: usize) -> Option<()> {
        let (code, mut frame) = (self.code, self.entries[&start].clone());
        for (index, step) in code.steps.iter().enumerate().skip(start) {
            self.work_left = self.work_left.checked_sub(1 + code.handlers.len())?;
            for (_, handler) in code.handlers.iter().filter(|it| it.0.contains(&index)) {
                let caught = Frame { locals: frame.locals.clone(), stack: vec![Value::default()] };
                self.reach(*handler, caught)?;
            }
            match *step {
                Step::IfZero(jumps_if_zero, target) => {
                    let tested = frame.stack.pop()?;
                    let mut otherwise = frame.clone();
                    otherwise.learn_non_null(tested);
                    let [zero, other] =
                        if jumps_if_zero { [target, index + 1] } else { [index + 1, target] };
                    return self.reach(zero, frame).and(self.reach(other, otherwise));
                }
                Step::Branch(slots, ref targets) => {
                    frame.take(slots)?;
                    return targets.iter().try_for_each(|&it| self.reach(it, frame.clone()));
                }
                Step::Return { has_reference } => {
                    if has_reference {
                        self.flow.result.get_or_insert_default().0 |= frame.stack.pop()?.doubts.0;
                    }
                    self.flow.checked.retain(|&local| frame.locals[local].doubts.0 == 0);
                    return Some(());
                }
                Step::Throw => return Some(()),
                _ => self.apply(step, code.steps[start..index].last(), &mut frame)?,
            }
        }
        None
    }

    fn apply(&mut self, step: &Step, previous: Option<&Step>, frame: &mut Frame) -> Option<()> {
        match *step {
            Step::Other(growth) => {
                let depth = frame.stack.len().checked_add_signed(growth as isize)?;
                frame.stack.resize(depth, Value::of(UNKNOWN));
                // It may have turned the outcome of an `instanceof` around.
                frame.stack.last_mut().into_iter().for_each(|top| top.tells_of = None);
            }
            Step::Null => frame.stack.push(Value::of(LITERAL_NULL)),
            Step::Create(slots) | Step::Fetch(slots) => {
                frame.take(slots)?;
                let is_new = matches!(step, Step::Create(_));
                frame.stack.push(if is_new { Value::default() } else { Value::of(UNKNOWN) });
            }
            Step::Load(local) => {
                frame.stack.push(Value { tells_of: Some(local), ..*frame.locals.get(local)? });
            }
            Step::Store(local) => {
                let value = frame.stack.pop()?;
                *frame.locals.get_mut(local)? = Value::of(value.doubts);
                for stale in frame.stack.iter_mut().filter(|it| it.tells_of == Some(local)) {
                    stale.tells_of = None;
                }
                // As in `(name = cached) == null`.
                if matches!(previous, Some(Step::Shuffle(1, [0, 0]))) {
                    frame.stack.last_mut()?.tells_of = Some(local);
                }
            }
            Step::Shuffle(slots, order) => {
                let taken = frame.take(slots)?;
                frame.stack.extend(order.iter().map(|&index| taken[index]));
            }
            Step::Get { ref field, is_static } => {
                for owner in frame.take(usize::from(!is_static))? {
                    frame.learn_non_null(owner);
                }
                frame.give(&field.ty, || self.flow.doubt(Source::Field(field.clone())));
            }
            Step::Put { ref field, is_static } => {
                let taken = frame.take(field.ty.slots() as usize + usize::from(!is_static))?;
                self.flow.stored.push((field.clone(), taken.last()?.doubts));
            }
            Step::Call { ref method, is_static, is_virtual } => {
                let args =
                    frame.take(method.ty.param_slots() as usize + usize::from(!is_static))?;
                let checked = match is_static {
                    false => vec![0],
                    true if args.iter().any(|it| it.tells_of.is_some()) => {
                        (self.checked_by)(method)
                    }
                    true => Vec::new(),
                };
                for &arg in checked.iter().filter_map(|&slot| args.get(slot)) {
                    frame.learn_non_null(arg);
                }
                if let Some(ty) = &method.ty.result {
                    let source = Source::Call { method: method.clone(), is_virtual };
                    frame.give(ty, || self.flow.doubt(source));
                }
            }
            Step::IfZero(..) | Step::Branch(..) | Step::Return { .. } | Step::Throw => return None,
        }
        Some(())
    }
}
