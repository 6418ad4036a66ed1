//! The headers of classes, methods and fields.

use anyhow::{Context, Result, bail, ensure};
use ironjar_classfile::{Annotation, Literal, access};
use ironjar_java_model::inheritance::erase;
use ironjar_java_model::{
    Access, Class, ClassType, Field, JvmType, Method, MethodType, Name, Param, Type, TypeKind,
    TypeParam,
};

use super::source::simple_name;
use super::tokens::Parser;
use super::{Argument, Declaration, DeclaredMethod, Source, Subject};

impl Parser<'_> {
    pub(super) fn declaration(&mut self) -> Result<Declaration> {
        let annotations = self.annotations()?;
        let (start, is_empty) = (self.position(), self.rest.trim_end_matches(';').is_empty());
        let mut subject = if is_empty { Subject::Unchanged } else { self.subject()? };
        let mut source = Source::new(self.source(start..self.position()));
        if let Subject::Method(declared) = &mut subject
            && declared.method.is_constructor()
            && self.take("{")
        {
            let start = self.position();
            ["super", "("].into_iter().try_for_each(|token| self.expect(token))?;
            declared.super_arguments =
                self.list_until(")", |parser| parser.argument(&declared.method.params))?;
            source.super_call = self.source(start..self.position()) + ";";
            self.take(";");
            self.expect("}")?;
        }
        self.take(";");
        ensure!(self.rest.is_empty(), self.expected("the end"));
        Ok(Declaration { source, annotations, subject })
    }

    fn subject(&mut self) -> Result<Subject> {
        let mut flags = 0;
        let modifiers = || access::MODIFIERS.into_iter().chain([(0, "default")]);
        while let Some((flag, _)) = modifiers().find(|(_, word)| self.take(word)) {
            flags |= flag;
        }
        let access = Access::from_bits_retain(flags);
        for (word, kind) in [
            ("class", Access::empty()),
            ("interface", Access::INTERFACE | Access::ABSTRACT),
            ("enum", Access::ENUM | Access::FINAL),
        ] {
            if self.take(word) {
                return self.class(access | kind).map(Subject::Class);
            }
        }
        let type_params = self.type_params()?;
        let (start, first_word) = (self.position(), self.peek());
        let ty = if self.take("void") { None } else { Some(self.ty()?) };
        if self.peek() == "(" {
            self.spellings.split_off(&start);
            self.respell(start, simple_name(first_word));
            return self.method(access, type_params, Method::CONSTRUCTOR.into(), None);
        }
        let name = self.simple_name()?;
        match ty {
            Some(ty) if self.peek() != "(" => Ok(Subject::Field(Field {
                name,
                access,
                descriptor: self.erased(&ty),
                ty,
                constant: None,
                deprecation: None,
                annotations: Vec::new(),
                doc: None,
            })),
            _ => self.method(access, type_params, name, ty),
        }
    }

    fn erased(&self, ty: &Type) -> JvmType {
        erase(ty, &self.variables, &[])
    }

    fn class(&mut self, access: Access) -> Result<Class> {
        let (start, name) = (self.position(), self.dotted_name()?);
        self.respell(start, simple_name(name));
        ensure!(name.contains('.'), "give the class's package, as in `com.acme.{name}`");
        let type_params = self.type_params()?;
        let extends_one = !access.contains(Access::INTERFACE) && self.take("extends");
        let superclass =
            if extends_one { self.class_type()? } else { ClassType::raw(JvmType::OBJECT.into()) };
        let verb = if access.contains(Access::INTERFACE) { "extends" } else { "implements" };
        let interfaces = if self.take(verb) { self.list(",", Self::class_type)? } else { vec![] };
        Ok(Class {
            access,
            type_params,
            superclass: Some(superclass),
            interfaces,
            ..Class::empty(name.replace('.', "/").into())
        })
    }

    fn method(
        &mut self,
        mut access: Access,
        type_params: Vec<TypeParam>,
        name: Name,
        result: Option<Type>,
    ) -> Result<Subject> {
        self.expect("(")?;
        let params = self.list_until(")", |parser| {
            ensure!(!access.contains(Access::VARARGS), "only the last parameter can have `...`");
            let (annotations, mut ty) = (parser.annotations()?, parser.ty()?);
            if parser.take("...") {
                access |= Access::VARARGS;
                ty = TypeKind::Array(Box::new(ty)).into();
            }
            let name = parser.is_at_name().then(|| parser.simple_name()).transpose()?;
            if name.is_none() {
                parser.note_unnamed_param();
            }
            Ok((Param { name, ty }, annotations))
        })?;
        let (params, param_annotations): (Vec<Param>, Vec<Vec<Annotation>>) =
            params.into_iter().unzip();
        let throws = if self.take("throws") { self.list(",", Self::ty)? } else { Vec::new() };

        let descriptor = MethodType::new(
            params.iter().map(|param| self.erased(&param.ty)),
            result.as_ref().map(|ty| self.erased(ty)),
        );
        let method = Method {
            type_params,
            params,
            result,
            throws,
            ..Method::erased(name, access, descriptor)
        };
        Ok(Subject::Method(DeclaredMethod {
            method,
            param_annotations,
            super_arguments: Vec::new(),
        }))
    }

    /// A parameter, a literal or null, maybe after a cast.
    fn argument(&mut self, params: &[Param]) -> Result<(JvmType, Argument)> {
        let mut cast = None;
        if self.take("(") {
            cast = Some(self.ty().map(|ty| self.erased(&ty))?);
            self.expect(")")?;
        }
        let (own, argument) = if self.take("null") {
            ensure!(cast.is_some(), "`null` needs a cast, as in `(String) null`");
            (JvmType::object(), Argument::Null)
        } else if let Some((ty, literal)) = self.literal()? {
            (ty, Argument::Literal(literal))
        } else {
            let name = self.simple_name()?;
            let position = params.iter().position(|param| param.name.as_ref() == Some(&name));
            let position = position.with_context(|| format!("`{name}` is no parameter"))?;
            (self.erased(&params[position].ty), Argument::Param(position))
        };
        let fits = |ty: &JvmType| match (ty, &argument) {
            (JvmType::Byte, Argument::Literal(Literal::Int(it))) => i8::try_from(*it).is_ok(),
            (JvmType::Short, Argument::Literal(Literal::Int(it))) => i16::try_from(*it).is_ok(),
            (JvmType::Char, Argument::Literal(Literal::Int(it))) => u16::try_from(*it).is_ok(),
            _ => *ty == own || ty.is_reference() && own.is_reference(),
        };
        match cast {
            Some(ty) if !fits(&ty) => {
                bail!("`super` cannot convert this {} to {}", own.spelled(), ty.spelled())
            }
            _ => Ok((cast.unwrap_or(own), argument)),
        }
    }
}
