//! What only the Rust source knows: the types of a block's parts, and the doc comments.

use std::collections::HashMap;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;
use syn::{Attribute, Expr, GenericArgument, Item, Lit, PathArguments, Type};

/// They add nothing to the Verilog of the blocks inside.
const WRAPPERS: [&str; 3] = ["Array", "Narrow", "Skippable"];

pub struct Docs(HashMap<String, Struct>);

pub struct Struct {
    pub doc: String,
    fields: HashMap<String, Field>,
}

pub struct Field {
    pub doc: String,
    /// Without its parameters. An array has its elements'.
    pub type_name: String,
}

impl Docs {
    pub fn of_the_circuit() -> &'static Self {
        static DOCS: LazyLock<Docs> = LazyLock::new(|| {
            let parse = |source: &&str| syn::parse_file(source).expect("it has compiled").items;
            let items = parlor_hdl::sources::EXPORTED.iter().flat_map(parse);
            Docs(items.filter_map(read_struct).collect())
        });
        &DOCS
    }

    pub fn of(&self, type_name: &str) -> Result<&Struct> {
        let found = self.0.get(type_name);
        found.with_context(|| format!("the source of {type_name} is not among those exported"))
    }
}

impl Struct {
    /// Element 3 of the array `seats` is called `seats$3`.
    pub fn field(&self, name: &str) -> Result<&Field> {
        let field = name
            .split('$')
            .next()
            .and_then(|name| self.fields.get(name));
        field.with_context(|| format!("there is no field {name} in the source"))
    }
}

fn read_struct(item: Item) -> Option<(String, Struct)> {
    let Item::Struct(item) = item else {
        return None;
    };
    let read_field = |field: &syn::Field| {
        let read = Field {
            doc: prose(&field.attrs),
            type_name: type_name(&field.ty)?,
        };
        Some((field.ident.as_ref()?.to_string(), read))
    };
    let fields = item.fields.iter().filter_map(read_field).collect();
    Some((
        item.ident.to_string(),
        Struct {
            doc: prose(&item.attrs),
            fields,
        },
    ))
}

fn type_name(written: &Type) -> Option<String> {
    let last = match written {
        Type::Array(array) => return type_name(&array.elem),
        Type::Path(path) => path.path.segments.last()?,
        _ => return None,
    };
    if WRAPPERS.iter().any(|wrapper| last.ident == wrapper)
        && let PathArguments::AngleBracketed(inside) = &last.arguments
        && let Some(GenericArgument::Type(wrapped)) = inside.args.first()
    {
        return type_name(wrapped);
    }
    Some(last.ident.to_string())
}

/// A doc comment up to its first example, without Markdown, and a paragraph to a line.
fn prose(attributes: &[Attribute]) -> String {
    static MARKUP: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\[`([^`]*)`\](\([^)]*\))?|`").expect("it is valid"));
    let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(syn::ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(text.value().trim().to_owned()),
        _ => None,
    };
    let lines = attributes.iter().filter_map(line);
    let lines: Vec<String> = lines.take_while(|line| !line.starts_with("```")).collect();
    let paragraphs = lines.split(String::is_empty).map(|lines| lines.join(" "));
    let text = Vec::from_iter(paragraphs).join("\n\n");
    MARKUP.replace_all(text.trim(), "$1").into_owned()
}
