//! Arranges overloads so that the one that rustc finds to fit is the one that javac would pick.
//!
//! Where that cannot be arranged, none fits or several do, and the call does not compile.

use ironjar_java_model::resolve::Resolved;
use ironjar_java_model::{JvmType, Name, Nullability, TypeKind};

use super::{Library, Member, Sort, Value};

/// The `jvm` crate has a bit for each.
const MOST_NARROWER: usize = 63;

/// An overload that rustc can pick.
#[derive(Debug)]
pub struct Choice {
    pub member: Member,
    /// For each parameter, the sorts of argument that another overload is better for.
    pub leaves_out: Vec<Vec<Sort>>,
    /// The overloads that take only some of its arguments, and that give the same type.
    pub narrower: Vec<Narrower>,
}

#[derive(Debug)]
pub struct Narrower {
    pub member: Member,
    /// The parameters that differ, each with its class.
    pub classes: Vec<(usize, Name)>,
    /// The indices of the others of these that it is narrower than.
    pub beats: Vec<usize>,
}

impl Choice {
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        [&self.member].into_iter().chain(self.narrower.iter().map(|it| &it.member))
    }

    fn best_rank(&self, sort: &Sort, position: usize) -> Option<usize> {
        self.members().filter_map(|member| rank(sort, &member.params[position])).min()
    }
}

impl Library<'_> {
    pub(super) fn choices(&mut self, members: Vec<Member>) -> Vec<Choice> {
        let mut choices = self.families(&members);
        let has_several = members.iter().any(|member| member.params.len() > 1);
        for index in 0..choices.len() {
            let own = &choices[index];
            let positions = 0..own.member.params.len();
            let mut leaves_out: Vec<Vec<Sort>> =
                positions.map(|position| self.left_to_others(&choices, index, position)).collect();
            // That is several arguments, and not varargs.
            if let ([sorts], true) = (&mut leaves_out[..], has_several) {
                sorts.extend(
                    matches!(own.member.params[0].ty.kind, TypeKind::Array(_))
                        .then_some(Sort::Tuple),
                );
            }
            choices[index].leaves_out = leaves_out;
        }
        choices
    }

    /// Puts each overload under the widest one above it, if there is just one.
    fn families(&mut self, members: &[Member]) -> Vec<Choice> {
        let indices = || 0..members.len();
        let above: Vec<Vec<usize>> = (members.iter())
            .map(|own| {
                indices().filter(|&it| self.narrowing(own, &members[it]).is_some()).collect()
            })
            .collect();
        let widest = |index: usize| {
            let mut widest = above[index].iter().filter(|&&it| above[it].is_empty());
            let below = |root: usize| above.iter().filter(|it| it.contains(&root)).count();
            widest
                .next()
                .copied()
                .filter(|&it| widest.next().is_none() && below(it) <= MOST_NARROWER)
        };
        let roots: Vec<Option<usize>> = indices().map(widest).collect();
        let choice = |root: usize| {
            let family: Vec<usize> = indices().filter(|&it| roots[it] == Some(root)).collect();
            let narrower = family.iter().map(|&index| Narrower {
                member: members[index].clone(),
                classes: self.narrowing(&members[index], &members[root]).unwrap_or_default(),
                beats: (0..family.len()).filter(|&it| above[index].contains(&family[it])).collect(),
            });
            let (mut member, narrower) = (members[root].clone(), narrower.collect::<Vec<_>>());
            if narrower.iter().flat_map(|it| &it.member.result).any(|it| !it.is_non_null()) {
                member.result.iter_mut().for_each(|it| it.nullability = Nullability::Unknown);
            }
            Choice { member, leaves_out: Vec::new(), narrower }
        };
        indices().filter(|&index| roots[index].is_none()).map(choice).collect()
    }

    /// The parameters by whose classes alone `own` differs from `wider`, if it does.
    fn narrowing(&mut self, own: &Member, wider: &Member) -> Option<Vec<(usize, Name)>> {
        let is_plain = |it: &Member| {
            it.kotlin.masks == 0
                && it.params.iter().chain(&it.result).all(|it| it.unboxed.is_none())
        };
        let is_alike = own.params.len() == wider.params.len()
            && own.type_params.len() == wider.type_params.len()
            && has_same_result(own, wider);
        (is_alike && is_plain(own) && is_plain(wider)).then_some(())?;
        let mut classes = Vec::new();
        for (index, (own, wider)) in own.params.iter().zip(&wider.params).enumerate() {
            if own.ty == wider.ty {
                continue;
            }
            let (class, other) = (own.ty.as_class()?, wider.ty.as_class()?);
            // Only the class is checked at the call.
            let are_args_checked = class.args.iter().chain(&other.args).all(takes_anything)
                || class.args.len() == 1 && class.args == other.args;
            let takes_closure = self.is_functional(&own.ty) || self.is_functional(&wider.ty);
            (are_args_checked && !takes_closure && self.extends(&class.name, &other.name))
                .then_some(())?;
            classes.push((index, class.name.clone()));
        }
        Some(classes).filter(|classes| !classes.is_empty())
    }

    fn left_to_others(&mut self, choices: &[Choice], index: usize, position: usize) -> Vec<Sort> {
        let (own, mut rivals) = (&choices[index], Vec::new());
        let params = &own.member.params;
        for (_, other) in choices.iter().enumerate().filter(|it| it.0 != index) {
            let mut pairs = params.iter().zip(&other.member.params).enumerate();
            if other.member.params.len() == params.len()
                && pairs.all(|(at, (own, other))| at == position || self.may_overlap(own, other))
            {
                rivals.push(other);
            }
        }
        // rustc must know a result's type before it knows a literal's.
        let decides_literals = !params[position].ty.is_primitive()
            && rivals.iter().any(|rival| {
                !has_same_result(&own.member, &rival.member)
                    && rival.member.params[position].ty.as_primitive() == Some(&JvmType::Int)
            });
        let mut sorts = Sort::all();
        sorts.retain(|sort| {
            let own_rank = match params.len() {
                1 => own.best_rank(sort, position),
                _ => rank(sort, &params[position]),
            };
            let mut ranks = rivals.iter().filter_map(|rival| rival.best_rank(sort, position));
            own_rank.is_some_and(|own| ranks.any(|it| it < own))
        });
        sorts.extend(decides_literals.then_some(Sort::Integer));
        if sorts.contains(&Sort::Sequence) {
            sorts.retain(|sort| !matches!(sort, Sort::Elements(_)));
        }
        sorts
    }

    /// Whether an argument could well fit both.
    fn may_overlap(&mut self, one: &Value, other: &Value) -> bool {
        match (one.ty.erased(), other.ty.erased()) {
            (one, other) if one == other => true,
            (JvmType::Class(a), JvmType::Class(b))
                if self.extends(&a, &b) || self.extends(&b, &a) =>
            {
                true
            }
            _ => Sort::all().iter().any(|sort| rank(sort, one).and(rank(sort, other)).is_some()),
        }
    }

    /// Whether `class` is a proper subtype.
    fn extends(&mut self, class: &str, supertype: &str) -> bool {
        let lineage = self.class_path.find(class).map(|class| self.lineage(&class));
        let mut ancestors = lineage.iter().flat_map(|lineage| lineage.public_ancestors());
        class != supertype
            && (supertype == JvmType::OBJECT || ancestors.any(|it| &*it.class.name == supertype))
    }
}

fn rank(sort: &Sort, param: &Value) -> Option<usize> {
    // A primitive with a Kotlin default takes only its own type.
    let is_exact = param.default_bit.is_some() && param.ty.is_primitive();
    sort.rank(&param.ty.erased()).filter(|&rank| rank == 0 || !is_exact)
}

fn has_same_result(one: &Member, other: &Member) -> bool {
    one.result.as_ref().map(|it| &it.ty) == other.result.as_ref().map(|it| &it.ty)
}

fn takes_anything(arg: &Resolved) -> bool {
    matches!(arg.kind, TypeKind::Wildcard(..))
        || arg.as_class().is_some_and(|class| *class.name == *JvmType::OBJECT)
}
