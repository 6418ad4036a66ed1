//! Writes the model as Java source, from which an IDE shows the docs. The bodies are left out.

mod imports;
mod javadoc;
mod numbers;

use ironjar_classfile::{JvmType, access};
use ironjar_java_model::{ClassName, spelling};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::imports::Imports;
use crate::declaration::Source;
use crate::literals;
use crate::mapping::RUST_EXCEPTION;
use crate::model::{About, Body, Class, ClassKind, Field, Method, SEALED_RELEASE, Value};
use crate::types::Type;

const INDENT: &str = "    ";

type Index<'a> = FxHashMap<&'a ClassName, &'a Class>;

/// Each file's path and text.
pub fn files(classes: &[Class], release: u16) -> Vec<(String, String)> {
    let index: Index = classes.iter().map(|class| (&class.name, class)).collect();
    let has_file = |class: &&Class| {
        !matches!(
            class.kind,
            ClassKind::Hidden | ClassKind::ForKotlin | ClassKind::KotlinBase | ClassKind::Variant
        ) && class.name.outer().is_none_or(|outer| !index.contains_key(&outer))
    };
    let files = classes.par_iter().filter(has_file).map(|class| {
        let imports = Imports::new(class, &index);
        let mut writer = Writer { index: &index, release, imports, text: String::new(), depth: 0 };
        writer.class(class);
        let header = format!("package {};\n\n{}", class.name.package, writer.imports.lines());
        (format!("{}.java", class.name.binary()), header + &writer.text)
    });
    files.collect()
}

struct Writer<'a> {
    index: &'a Index<'a>,
    release: u16,
    imports: Imports<'a>,
    text: String,
    depth: usize,
}

impl<'a> Writer<'a> {
    fn line(&mut self, line: &str) {
        if !line.is_empty() {
            self.text.push_str(&INDENT.repeat(self.depth));
        }
        self.text.extend([line, "\n"]);
    }

    /// Starts a declaration: a gap, the Javadoc and `@Deprecated`.
    fn preamble(&mut self, about: &About, tags: &[String]) {
        if self.depth > 0 && !self.text.ends_with("{\n") {
            self.line("");
        }
        javadoc::comment(about, tags).iter().for_each(|line| self.line(line));
        if about.deprecated.is_some() {
            self.annotate("Deprecated");
        }
    }

    fn annotate(&mut self, simple_name: &str) {
        let name = self.imports.spell(&ClassName::new("java.lang", simple_name));
        self.line(&format!("@{name}"));
    }

    fn class(&mut self, class: &'a Class) {
        self.preamble(&class.about, &[]);
        if class.is_functional {
            self.annotate("FunctionalInterface");
        }
        // A declared supertype may be serialisable, and only a declaration adds fields.
        if class.about.declared_class().is_some() && class.superclass.is_some() {
            self.annotate("SuppressWarnings");
            self.text.insert_str(self.text.len() - 1, "(\"serial\")");
        }
        let header = self.header(class);
        self.line(&format!("{header} {{"));
        self.depth += 1;
        let is_shown = |flags: u16| flags & access::SYNTHETIC == 0;
        let (constants, fields): (Vec<&Field>, Vec<&Field>) = (class.fields.iter())
            .filter(|field| is_shown(field.access))
            .filter(|field| !class.is_record || field.access & access::STATIC != 0)
            .partition(|field| field.access & access::ENUM != 0);
        for constant in constants {
            self.preamble(&constant.about, &[]);
            self.line(&format!("{},", constant.name));
        }
        if class.kind == ClassKind::JavaEnum {
            self.line(";");
        }
        fields.into_iter().for_each(|field| self.field(class, field));
        let (constructors, methods): (Vec<&Method>, Vec<&Method>) = (class.methods.iter())
            .filter(|method| is_shown(method.access))
            .filter(|method| !matches!(method.body, Body::EnumValues(_) | Body::EnumValueOf))
            .filter(|method| !(class.is_record && matches!(method.body, Body::Assign)))
            .partition(|method| method.is_constructor());
        if class.kind == ClassKind::Object && constructors.is_empty() {
            self.line(&format!("private {}() {{}}", class.name.simple()));
        }
        constructors.into_iter().chain(methods).for_each(|method| self.method(class, method));
        let variants = class.permitted.iter().filter(|name| name.outer().is_some());
        for name in variants.chain(class.declared_nested.iter().map(|it| &it.0)) {
            self.class(self.index[name]);
        }
        self.depth -= 1;
        self.line("}");
    }

    /// Outside a named module, source code may seal a type only within its package.
    fn is_sealed(&self, class: &Class) -> bool {
        self.release >= SEALED_RELEASE
            && !class.permitted.is_empty()
            && class.permitted.iter().all(|name| name.package == class.name.package)
    }

    fn header(&mut self, class: &Class) -> String {
        if let Some(declared) = declared_source(&class.about) {
            return declared.header([]);
        }
        let mut above = class.interfaces.iter().filter_map(|ty| self.index.get(&ty.class_name()?));
        let keywords = match class.kind {
            _ if self.is_sealed(class) => "public sealed interface",
            ClassKind::Enum if above.any(|it| self.is_sealed(it)) => "public non-sealed interface",
            _ if class.is_interface() => "public interface",
            ClassKind::JavaEnum => "public enum",
            ClassKind::Variant => "final class",
            ClassKind::Exception if class.name.outer().is_some() => "public static final class",
            _ if class.is_record => "public record",
            _ if class.is_open => "public class",
            _ => "public final class",
        };
        let mut header = format!("{keywords} {}", class.name.simple());
        if class.is_record {
            let components =
                class.instance_fields().map(|it| format!("{} {}", self.ty(&it.ty), it.name));
            header += &format!("({})", Vec::from_iter(components).join(", "));
        }
        if !class.type_params.is_empty() {
            header += &format!("<{}>", class.type_params.join(", "));
        }
        if let Some(superclass) = class
            .superclass
            .as_ref()
            .filter(|_| class.kind != ClassKind::JavaEnum && !class.is_record)
        {
            header += &format!(" extends {}", self.ty(superclass));
        }
        let is_shown = |ty: &&Type| {
            // A base is a top-level class with a `$` in its name.
            let flat = ty.class_name().map(|it| ClassName::new(&it.package, &it.path.join("$")));
            let own = flat.and_then(|name| self.index.get(&name));
            own.is_none_or(|it| it.kind != ClassKind::KotlinBase)
        };
        let interfaces: Vec<Type> = class.interfaces.iter().filter(is_shown).cloned().collect();
        if !interfaces.is_empty() {
            let verb = if class.is_interface() { "extends" } else { "implements" };
            header += &format!(" {verb} {}", self.types(&interfaces));
        }
        if self.is_sealed(class) {
            let names: Vec<String> =
                class.permitted.iter().map(|it| self.imports.spell(it)).collect();
            header += &format!(" permits {}", names.join(", "));
        }
        header
    }

    fn field(&mut self, class: &Class, field: &Field) {
        let mut notes = numbers::notes(&field.ty);
        notes.extend(field.ty.note.is_nullable.then(|| "May be `null`.".to_owned()));
        let docs = format!("{}\n\n{}", field.about.docs, notes.join(" "));
        self.preamble(&field.about.clone().with_docs(&docs), &[]);
        let ty = self.ty(&field.ty);
        let value = match &field.value {
            None => String::new(),
            Some(Value::Literal(literal)) => {
                format!(" = {}", literals::spell(literal, &field.ty.erased()))
            }
            Some(Value::Instance) => format!(" = new {ty}()"),
            Some(_) => {
                format!(" = {} /* computed in Rust */", literals::placeholder(&field.ty.erased()))
            }
        };
        let modifiers = if class.is_interface() { String::new() } else { modifiers(field.access) };
        let declared = declared_source(&field.about).map(|it| it.header([]));
        let header = declared.unwrap_or(format!("{modifiers}{ty} {}", field.name));
        self.line(&format!("{header}{value};"));
    }

    fn method(&mut self, class: &Class, method: &Method) {
        let params =
            method.params.iter().map(|it| (format!("@param {}", it.name), &it.ty, "may be"));
        let result = method.result.iter().map(|ty| ("@return".to_owned(), ty, "the result, or"));
        let tags = params.chain(result).filter_map(|(tag, ty, before_null)| {
            let mut notes = numbers::notes(ty);
            let stop = if notes.is_empty() { "" } else { "." };
            notes.splice(
                ..0,
                ty.note.is_nullable.then(|| format!("{before_null} {{@code null}}{stop}")),
            );
            (!notes.is_empty()).then(|| format!("{tag} {}", notes.join(" ")))
        });
        let tags: Vec<String> = tags.collect();
        self.preamble(&method.about, &tags);

        let is_abstract = matches!(method.body, Body::Abstract);
        let mut header = match class.is_interface() {
            true if method.is_static() => "static ".to_owned(),
            true if is_abstract => String::new(),
            true => "default ".to_owned(),
            false => modifiers(method.access),
        };
        header += &match &method.result {
            _ if method.is_constructor() => class.name.simple().to_owned(),
            Some(result) => format!("{} {}", self.ty(result), method.name),
            None => format!("void {}", method.name),
        };
        let params: Vec<String> = method
            .params
            .iter()
            .map(|param| format!("{} {}", self.ty(&param.ty), param.name))
            .collect();
        header += &format!("({})", params.join(", "));
        if let Some(thrown) = &method.throws {
            header += &format!(" throws {}", self.imports.spell(thrown));
        }
        let declared = declared_source(&method.about);
        let written = method.about.declared_method().into_iter().flat_map(|it| &it.method.params);
        let unnamed = written.zip(&method.params).filter(|(written, _)| written.name.is_none());
        let (header, first) = declared.map_or((header, ""), |it| {
            (it.header(unnamed.map(|(_, param)| &*param.name)), &*it.super_call)
        });
        if is_abstract {
            return self.line(&format!("{header};"));
        }
        self.line(&format!("{header} {{"));
        self.depth += 1;
        if !first.is_empty() {
            self.line(first);
        } else if method.is_constructor() && &*class.superclass_name() == RUST_EXCEPTION {
            self.line("super(error.toString());");
        } else if method.is_constructor() && class.kind == ClassKind::Exception {
            self.line("super(error);");
        } else if method.is_constructor() && class.is_record {
            let values = class.instance_fields().map(|it| match it.ty.erased() {
                JvmType::Byte | JvmType::Short => format!("({}) 0", self.ty(&it.ty)),
                ty => literals::placeholder(&ty).to_owned(),
            });
            let call = format!("this({});", Vec::from_iter(values).join(", "));
            self.line(&call);
        }
        let error =
            self.imports.spell(&ClassName::new("java.lang", "UnsupportedOperationException"));
        self.line(&format!("throw new {error}(\"compiled from Rust\");"));
        self.depth -= 1;
        self.line("}");
    }

    fn ty(&mut self, ty: &Type) -> String {
        spelling::ty_with(ty, &mut |name| self.imports.spell(&ClassName::parse(name)))
    }

    fn types(&mut self, types: &[Type]) -> String {
        types.iter().map(|ty| self.ty(ty)).collect::<Vec<_>>().join(", ")
    }
}

fn declared_source(about: &About) -> Option<&Source> {
    about.declaration.as_ref().filter(|_| about.is_declared()).map(|it| &it.source)
}

fn modifiers(flags: u16) -> String {
    let given = access::MODIFIERS.into_iter().filter(|(flag, _)| flags & flag != 0);
    given.flat_map(|(_, word)| [word, " "]).collect()
}
