//! The traits that make Kotlin's extension functions methods: one for each package and receiver.

use std::collections::BTreeMap;

use ironjar_java_model::resolve::Resolved;
use ironjar_java_model::{ClassType, JvmType, Name};

use super::Plan;
use crate::api::{Member, Shape, name_methods};
use crate::identifiers::letters;

pub struct ExtensionTrait {
    pub name: String,
    /// With `Object` for each type argument.
    pub receiver: Resolved,
    pub methods: Vec<Extension>,
}

pub struct Extension {
    /// The Rust name of the facade that has `function`.
    pub facade: String,
    pub function: Member,
    /// The same without its receiver, and with the trait's names.
    pub method: Member,
}

impl Plan {
    /// A trait goes with the first facade that adds to it.
    pub(super) fn add_extension_traits(&mut self) {
        let mut groups: BTreeMap<(String, Name), (Name, ExtensionTrait)> = BTreeMap::new();
        for facade in self.classes.values().filter(|class| class.shape() == Shape::Facade) {
            for function in facade.members() {
                let Some((class, arity)) = receiver(function) else { continue };
                let key = (facade.package().to_owned(), class.clone());
                let (_, group) = groups.entry(key).or_insert_with(|| {
                    let receiver = Resolved::class(class.clone(), vec![Resolved::object(); arity]);
                    let (name, methods) = Default::default();
                    (facade.java_name.clone(), ExtensionTrait { name, receiver, methods })
                });
                let (facade, method) = (facade.name.clone(), as_method(function));
                group.methods.push(Extension { facade, function: function.clone(), method });
            }
        }
        for ((package, class), (host, mut group)) in groups {
            let mut methods: Vec<Member> =
                group.methods.iter().map(|it| it.method.clone()).collect();
            name_methods(&mut methods);
            group.methods.iter_mut().zip(methods).for_each(|(it, named)| it.method = named);
            let simple = class.rsplit('/').next().unwrap_or_default().replace('$', "");
            group.name = self.add_package(&package).claim([format!("{}Ext", letters(&simple))]);
            self.classes.get_mut(&host).expect("it is a facade").extension_traits.push(group);
        }
    }
}

/// Its class and number of type arguments. A method on `Any` or a number would be in the way.
fn receiver(function: &Member) -> Option<(&Name, usize)> {
    let first = function.params.first().filter(|_| function.kotlin.is_extension)?;
    let ClassType { name: class, args, .. } = first.ty.as_class()?;
    (&**class != JvmType::OBJECT && first.unsigned().is_none()).then_some((class, args.len()))
}

fn as_method(function: &Member) -> Member {
    let mut method = Member { is_static: false, names: Vec::new(), ..function.clone() };
    method.kotlin.short_names.clear();
    method.params.remove(0);
    method
}
