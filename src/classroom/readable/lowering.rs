//! A block's signals and parts as the nets and instances of a module.

mod code;

use std::ops::Range;

use anyhow::{Context, Result, bail};
use rust_hdl::core::ast::{Verilog, VerilogLiteral};
use rust_hdl::core::atom::AtomKind;
use rust_hdl::prelude::{TypeDescriptor, TypeKind};

use super::docs::Docs;
use super::expression::Expression;
use super::hierarchy::{Member, Scope, Signal};
use super::module::{Instance, Module, Net, Role};
use super::simplifying::simplify;
use code::value_of;

const REGISTERS: [&str; 2] = ["Register", "DFF"];

pub fn lower(scope: &Scope, type_name: &str, docs: &Docs) -> Result<Module> {
    let source = docs.of(type_name)?;
    let mut module = Module {
        name: type_name.to_owned(),
        doc: source.doc.clone(),
        nets: Vec::new(),
        instances: Vec::new(),
        wiring: Vec::new(),
        process: Vec::new(),
        verbatim: String::new(),
    };
    for member in &scope.members {
        match member {
            Member::Signal(signal) => {
                add_signal(&mut module, signal, &source.field(&signal.name)?.doc, docs)?;
            }
            Member::Part(part) => {
                let field = source.field(&part.name)?;
                if REGISTERS.contains(&field.type_name.as_str()) {
                    add_register(&mut module, part, &field.doc, docs)?;
                } else {
                    add_instance(
                        &mut module,
                        part,
                        &field.doc,
                        lower(part, &field.type_name, docs)?,
                    );
                }
            }
        }
    }
    match &scope.code {
        Verilog::Combinatorial(code) => {
            let process = code::lower(code, &module);
            module.process = process.with_context(|| format!("cannot translate {type_name}"))?;
            simplify(&mut module);
        }
        Verilog::Custom(text) => {
            module.verbatim = format!(
                "{text}
"
            )
        }
        _ => bail!("{type_name} has no code"),
    }
    Ok(module)
}

fn add_signal(module: &mut Module, signal: &Signal, doc: &str, docs: &Docs) -> Result<()> {
    for (index, leaf) in leaves(&signal.descriptor, docs)?.into_iter().enumerate() {
        let role = match signal.kind {
            AtomKind::InputParameter => Role::Input,
            AtomKind::OutputParameter => Role::Output,
            AtomKind::LocalSignal => Role::Local,
            AtomKind::Constant => Role::Constant(leaf.part_of(&signal.value)?),
            other => bail!("{} is an {other:?}", signal.name),
        };
        let mut net = leaf.net(module, &signal.name, role);
        // An array's or a struct's doc stands once, on its first net.
        if index == 0
            && signal
                .name
                .split_once('$')
                .is_none_or(|(_, element)| element == "0")
        {
            net.doc = [doc, &net.doc].join(" ").trim().to_owned();
        }
        module.nets.push(net);
    }
    Ok(())
}

fn add_register(module: &mut Module, register: &Scope, doc: &str, docs: &Docs) -> Result<()> {
    let is_output =
        |member: &&Member| matches!(member, Member::Signal(signal) if signal.name == "q");
    let Some(Member::Signal(output)) = register.members.iter().find(is_output) else {
        bail!("{} has no output", register.name);
    };
    for (index, leaf) in leaves(&output.descriptor, docs)?.into_iter().enumerate() {
        let mut next = leaf.net(module, &format!("{}$d", register.name), Role::Next);
        let role = Role::Register {
            next: next.name.clone(),
            initial: leaf.part_of(&output.value)?,
        };
        let mut stored = leaf.net(module, &format!("{}$q", register.name), role);
        stored.doc = if index == 0 {
            doc.to_owned()
        } else {
            String::new()
        };
        next.doc.clear();
        module.nets.extend([stored, next]);
    }
    Ok(())
}

fn add_instance(module: &mut Module, part: &Scope, doc: &str, inner: Module) {
    let mut connections = Vec::new();
    for port in inner.ports() {
        let name = unused_name(module, &format!("{}${}", part.name, port.name));
        connections.push(Some(Expression::Name(name.clone(), port.width)));
        module.nets.push(Net {
            name,
            role: Role::Pin,
            doc: String::new(),
            origin: (
                format!("{}${}", part.name, port.origin.0),
                port.origin.1.clone(),
            ),
            ..port.clone()
        });
    }
    module.instances.push(Instance {
        name: unused_name(module, &part.name),
        origin: part.name.clone(),
        doc: doc.to_owned(),
        module: inner,
        connections,
    });
}

fn unused_name(module: &Module, path: &str) -> String {
    let mut name = path.replace('$', "_");
    while module.net(&name).is_some() {
        name.push('_');
    }
    name
}

/// A signal's bits that are one vector: all of them, or a struct's field.
struct Leaf {
    /// The fields that lead to it, each after a `_`.
    suffix: String,
    bits: Range<u32>,
    states: Vec<String>,
    doc: String,
}

impl Leaf {
    fn net(&self, module: &Module, signal: &str, role: Role) -> Net {
        Net {
            name: unused_name(module, &format!("{signal}{}", self.suffix)),
            width: self.bits.end - self.bits.start,
            doc: if matches!(role, Role::Input | Role::Output) {
                self.doc.clone()
            } else {
                String::new()
            },
            role,
            states: self.states.clone(),
            origin: (signal.to_owned(), self.bits.clone()),
        }
    }

    fn part_of(&self, whole: &VerilogLiteral) -> Result<u64> {
        let above = u64::BITS - (self.bits.end - self.bits.start);
        Ok(value_of(whole)? >> self.bits.start << above >> above)
    }
}

fn leaves(descriptor: &TypeDescriptor, docs: &Docs) -> Result<Vec<Leaf>> {
    let whole = |width: usize, states: Vec<String>| {
        vec![Leaf {
            suffix: String::new(),
            bits: 0..width as u32,
            states,
            doc: String::new(),
        }]
    };
    Ok(match &descriptor.kind {
        TypeKind::Bits(width) => whole(*width, Vec::new()),
        TypeKind::Enum(names) => whole(
            rust_hdl::prelude::clog2(names.len()),
            names.iter().map(|name| name.replace("::", "_")).collect(),
        ),
        TypeKind::Composite(fields) => {
            let mut all: Vec<Leaf> = Vec::new();
            for field in fields {
                let offset = all.last().map_or(0, |leaf| leaf.bits.end);
                let mut doc = docs
                    .of(&descriptor.name)?
                    .field(&field.fieldname)?
                    .doc
                    .clone();
                all.extend(leaves(&field.kind, docs)?.into_iter().map(|leaf| {
                    Leaf {
                        suffix: format!("_{}{}", field.fieldname, leaf.suffix),
                        bits: offset + leaf.bits.start..offset + leaf.bits.end,
                        doc: [std::mem::take(&mut doc), leaf.doc]
                            .join(" ")
                            .trim()
                            .to_owned(),
                        states: leaf.states,
                    }
                }));
            }
            all
        }
        TypeKind::Signed(_) => bail!("{} is signed", descriptor.name),
    })
}
