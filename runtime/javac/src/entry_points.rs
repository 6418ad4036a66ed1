//! Holds the compiled classes against the table of entry points.

use anyhow::{Context, Result, ensure};
use ironjar_classfile::read::{ClassFile, Member};
use ironjar_classfile::{Name, access};
use ironjar_links::runtime::{Entry, Origin, RuntimeClass};

use crate::flatten::Classes;

/// Whether it is static, its name and its descriptor.
type Shape = (bool, Name, String);

pub fn check(classes: &Classes, listed: &[&RuntimeClass]) -> Result<()> {
    let mut problems = Vec::new();
    for class in listed {
        let simple_name = class.simple_name;
        let bytes = classes.get(&*class.name());
        let file = ClassFile::parse(bytes.with_context(|| format!("{simple_name} is missing"))?)?;
        let members = file.fields.iter().chain(&file.methods);
        let declared = members.filter(|it| it.access & access::PRIVATE == 0);
        let declared: Vec<Shape> = declared.map(|it| shape_of(it, &file)).collect::<Result<_>>()?;
        let wanted: Vec<Shape> = class.entry_points.iter().map(|it| shape(it.entry)).collect();

        let mut note = |of: &[Shape], lacking_in: &[Shape], verdict: &str| {
            for (_, name, descriptor) in of.iter().filter(|it| !lacking_in.contains(it)) {
                problems.push(format!("{simple_name}.{name}:{descriptor} {verdict}"));
            }
        };
        note(&wanted, &declared, "is listed, but the Java source has no such member");
        if class.origin == Origin::Linker {
            note(&declared, &wanted, "is not listed, so the linker would not write it");
        }
    }
    ensure!(
        problems.is_empty(),
        "{}\nThe list is in schema/links/src/runtime.",
        problems.join("\n")
    );
    Ok(())
}

fn shape_of(member: &Member, file: &ClassFile) -> Result<Shape> {
    let (name, descriptor) = (file.pool.name(member.name)?, file.pool.text(member.descriptor)?);
    Ok((member.access & access::STATIC != 0, name, descriptor.into_owned()))
}

fn shape(entry: Entry) -> Shape {
    let is_static = matches!(entry, Entry::Static(_) | Entry::StaticField(_));
    match entry {
        Entry::Static(it) | Entry::Method(it) => {
            (is_static, it().name.clone(), it().ty.to_string())
        }
        Entry::StaticField(it) | Entry::Field(it) => {
            (is_static, it().name.clone(), it().ty.to_string())
        }
    }
}

#[cfg(test)]
mod tests {
    use ironjar_classfile::{Class, Code, Method, MethodType};
    use ironjar_links::runtime::Boot;

    use super::*;

    fn check_boot(flags: u16, descriptor: &str) -> Result<()> {
        let ty: MethodType = descriptor.parse()?;
        let (mut class, mut code) = (Class::new(0, &Boot::CLASS.name()), Code::new(&ty));
        code.ret();
        class.methods.push(Method::new(flags, "start", ty, code));
        check(&Classes::from([(class.name.to_string(), class.to_bytes()?)]), &[&Boot::CLASS])
    }

    #[test]
    fn a_member_must_match_in_every_way() {
        check_boot(access::STATIC, "()V").unwrap();
        for (flags, descriptor) in
            [(access::STATIC, "(I)V"), (0, "()V"), (access::STATIC | access::PRIVATE, "()V")]
        {
            let message = check_boot(flags, descriptor).unwrap_err().to_string();
            assert!(message.starts_with("Boot.start:()V is listed"), "{message}");
        }
    }
}
