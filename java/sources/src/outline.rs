//! The declarations of one Java file.

use std::collections::HashMap;

use anyhow::{Context, Result};
use ironjar_java_model::Method;
use tree_sitter::{Node, Parser};

/// No compiler's class file could have a longer name.
const LONGEST_CLASS_NAME: usize = 1024;

#[derive(Default)]
pub struct ClassOutline {
    pub doc: Option<String>,
    pub field_docs: HashMap<String, String>,
    pub methods: HashMap<String, Vec<MethodOutline>>,
}

pub struct MethodOutline {
    pub doc: Option<String>,
    /// Each one's name, and its type with no type arguments.
    pub params: Vec<(String, String)>,
}

/// By binary name less the package, as in `Map$Entry`. What does not parse is left out.
pub fn read(text: &str) -> Result<HashMap<String, ClassOutline>> {
    let mut parser = Parser::new();
    parser
        .set_language(&tree_sitter_java::LANGUAGE.into())
        .ok()
        .context("the grammar is too new")?;
    let tree = parser.parse(text, None).context("the Java parser gave up")?;
    let source = Source(text);

    let mut classes: HashMap<String, ClassOutline> = HashMap::new();
    let mut bodies = vec![(String::new(), tree.root_node(), None)];
    while let Some((owner, body, components)) = bodies.pop() {
        let mut doc = None;
        for node in children(body) {
            match node.kind() {
                "block_comment" => doc = javadoc(source.text(node)).or(doc),
                "line_comment" => {}
                "enum_body_declarations" => bodies.push((owner.clone(), node, None)),
                "class_declaration"
                | "interface_declaration"
                | "enum_declaration"
                | "record_declaration"
                | "annotation_type_declaration" => {
                    let separator = if owner.is_empty() { "" } else { "$" };
                    let name = format!("{owner}{separator}{}", source.field(node, "name"));
                    classes.entry(name.clone()).or_default().doc = doc.take();
                    let body = node
                        .child_by_field_name("body")
                        .filter(|_| name.len() <= LONGEST_CLASS_NAME);
                    bodies.extend(
                        body.map(|body| (name, body, node.child_by_field_name("parameters"))),
                    );
                }
                _ => {
                    let class = classes.entry(owner.clone()).or_default();
                    source.add_member(class, node, doc.take(), components);
                }
            }
        }
    }
    Ok(classes)
}

fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

fn javadoc(comment: &str) -> Option<String> {
    let inside = comment.strip_prefix("/**")?.strip_suffix("*/")?;
    let lines = inside.lines().map(|line| {
        let starless =
            line.trim_start().strip_prefix('*').map_or(line, |it| it.trim_start_matches('*'));
        starless.strip_prefix(' ').unwrap_or(starless).trim_end()
    });
    Some(lines.collect::<Vec<_>>().join("\n").trim().to_owned()).filter(|text| !text.is_empty())
}

struct Source<'a>(&'a str);

impl Source<'_> {
    fn text(&self, node: Node) -> &str {
        self.0.get(node.byte_range()).unwrap_or_default()
    }

    fn field(&self, node: Node, field: &str) -> &str {
        node.child_by_field_name(field).map_or("", |child| self.text(child))
    }

    /// `components` are the parameters of a record, which its compact constructor does not repeat.
    fn add_member(
        &self,
        class: &mut ClassOutline,
        node: Node,
        doc: Option<String>,
        components: Option<Node>,
    ) {
        let own_params = node.child_by_field_name("parameters");
        let (name, params) = match node.kind() {
            "method_declaration" | "annotation_type_element_declaration" => {
                (self.field(node, "name"), own_params)
            }
            "constructor_declaration" => (Method::CONSTRUCTOR, own_params),
            "compact_constructor_declaration" => (Method::CONSTRUCTOR, components),
            kind => {
                let mut declarators = children(node);
                declarators.retain(|child| child.kind() == "variable_declarator");
                declarators.extend((kind == "enum_constant").then_some(node));
                let names = declarators.into_iter().map(|it| self.field(it, "name").to_owned());
                return class
                    .field_docs
                    .extend(names.filter_map(|name| Some((name, doc.clone()?))));
            }
        };
        let params =
            params.into_iter().flat_map(children).filter_map(|it| self.param(it)).collect();
        class.methods.entry(name.to_owned()).or_default().push(MethodOutline { doc, params });
    }

    fn param(&self, node: Node) -> Option<(String, String)> {
        let (ty, declarator, suffix) = match node.kind() {
            "formal_parameter" => (node.child_by_field_name("type")?, node, ""),
            "spread_parameter" => {
                let parts = children(node);
                let ty = parts.iter().find(|it| it.kind() != "modifiers" && !it.is_extra())?;
                (*ty, *parts.iter().find(|it| it.kind() == "variable_declarator")?, "[]")
            }
            _ => return None,
        };
        let dimensions = declarator.child_by_field_name("dimensions");
        let tokens: String = [ty].into_iter().chain(dimensions).map(|it| self.erased(it)).collect();
        Some((self.field(declarator, "name").to_owned(), tokens + suffix))
    }

    /// A type's tokens, less type arguments, annotations and comments.
    fn erased(&self, ty: Node) -> String {
        let (mut tokens, mut pending) = (String::new(), vec![ty]);
        while let Some(node) = pending.pop() {
            if node.is_extra()
                || matches!(node.kind(), "type_arguments" | "annotation" | "marker_annotation")
            {
                continue;
            }
            if node.child_count() == 0 {
                tokens += self.text(node);
            }
            let parts: Vec<Node> = node.children(&mut node.walk()).collect();
            pending.extend(parts.into_iter().rev());
        }
        tokens
    }
}
