//! Modules as Verilog-2005.

use deunicode::deunicode;
use textwrap::{Options, fill, indent};

use super::expression::{Expression, Operator, Radix};
use super::module::{Instance, Module, Net, Role};
use super::statement::Statement;
use super::{GENERATED, TIMESCALE};

const COLUMNS: usize = 96;
const INDENT: &str = "    ";
const NAMING: &str = "The names are those of the Rust, with _ for each dot. A register NAME is NAME_q, \
                      and takes the value of NAME_d at each rising edge of the clock.";

/// A file with `top` and all that it holds. `origin` says what it was made from.
pub fn verilog(top: &Module, origin: &str) -> String {
    let mut library = Library(Vec::new());
    library.add(top, "");
    let modules = library.0.iter().map(|(module, _)| library.module(module));
    let mut sections = vec![comment(&format!(
        "{}\n\n{GENERATED} from {origin} {NAMING}",
        top.doc
    ))];
    sections.push(format!("{TIMESCALE}\n"));
    sections.extend(modules);
    sections.join("\n")
}

/// Prose as comment lines, in ASCII, which every vendor's editor reads alike.
pub fn comment(prose: &str) -> String {
    let prose = Vec::from_iter(prose.lines().map(deunicode)).join("\n");
    let lines = fill(&prose, Options::new(COLUMNS).break_words(false));
    lines
        .lines()
        .map(|line| format!("// {line}").trim_end().to_owned() + "\n")
        .collect()
}

/// What stands before a name of this width, with its space.
pub fn range(width: u32) -> String {
    match width {
        1 => String::new(),
        _ => format!("[{}:0] ", width - 1),
    }
}

/// Each different module, outermost first, with the name of its first instance.
struct Library<'a>(Vec<(&'a Module, &'a str)>);

impl<'a> Library<'a> {
    fn add(&mut self, module: &'a Module, instance: &'a str) {
        if !self.0.iter().any(|(known, _)| *known == module) {
            self.0.push((module, instance));
            module
                .instances
                .iter()
                .for_each(|inner| self.add(&inner.module, &inner.name));
        }
    }

    /// A Rust type that is built in several sizes gets a name for each.
    fn name(&self, module: &Module) -> String {
        let namesakes =
            Vec::from_iter(self.0.iter().filter(|(known, _)| known.name == module.name));
        match namesakes.iter().find(|(known, _)| *known == module) {
            Some((_, instance)) if namesakes.len() > 1 => format!("{}_{instance}", module.name),
            _ => module.name.clone(),
        }
    }

    fn module(&self, module: &Module) -> String {
        let is_top = module == self.0[0].0;
        let doc = if is_top {
            String::new()
        } else {
            comment(&module.doc)
        };
        let ports = module.ports().map(|port| {
            let direction = if port.role == Role::Input {
                "input "
            } else {
                "output"
            };
            format!(
                "{}{direction} {}",
                comment(&port.doc),
                declaration(module, port)
            )
        });
        let states = module.states().into_iter().map(|(name, width, value)| {
            let number = Expression::Number {
                value,
                width,
                radix: Radix::Decimal,
            };
            format!("localparam {}{name} = {number};\n", range(width))
        });
        let declared = |wanted: fn(&Role) -> bool| -> String {
            let nets = module.nets.iter().filter(|net| wanted(&net.role));
            nets.map(|net| format!("{}{};\n", comment(&net.doc), declaration(module, net)))
                .collect()
        };
        let mut sections: Vec<String> = vec![
            states.collect(),
            declared(|role| matches!(role, Role::Constant(_))),
            declared(|role| matches!(role, Role::Register { .. } | Role::Next)),
            declared(|role| matches!(role, Role::Local | Role::Pin)),
        ];
        sections.extend(
            module
                .instances
                .iter()
                .map(|instance| self.instance(instance)),
        );
        sections.push(
            module
                .wiring
                .iter()
                .map(|wire| line(&format!("assign {wire};")))
                .collect(),
        );
        if !module.process.is_empty() {
            sections.push(format!("always @* {}\n", block(&module.process)));
        }
        sections.extend([clocking(module), module.verbatim.clone()]);
        sections.retain(|section| !section.is_empty());
        format!(
            "{doc}module {} (\n{}\n);\n{}endmodule\n",
            self.name(module),
            indent(&Vec::from_iter(ports).join(",\n"), INDENT),
            indent(&sections.join("\n"), INDENT)
        )
    }

    fn instance(&self, instance: &Instance) -> String {
        let ports = instance.module.ports().zip(&instance.connections);
        let connections = ports.map(|(port, connection)| {
            let connection = connection
                .as_ref()
                .map(Expression::to_string)
                .unwrap_or_default();
            format!("{INDENT}.{}({connection})", port.name)
        });
        format!(
            "{}{} {} (\n{}\n);\n",
            comment(&instance.doc),
            self.name(&instance.module),
            instance.name,
            Vec::from_iter(connections).join(",\n")
        )
    }
}

fn declaration(module: &Module, net: &Net) -> String {
    let named = format!("{}{}", range(net.width), net.name);
    let number = |value: u64, radix: Radix| Expression::Number {
        value,
        width: net.width,
        radix,
    };
    let is_in_process = || {
        module
            .process
            .iter()
            .any(|statement| statement.targets().contains(&net.name.as_str()))
    };
    match net.role {
        Role::Constant(value) => format!(
            "localparam {named} = {}",
            number(value, radix_by_use(module, net))
        ),
        Role::Register { initial, .. } => match net.states.get(initial as usize) {
            Some(state) => format!("reg  {named} = {state}"),
            None => format!("reg  {named} = {}", number(initial, Radix::Decimal)),
        },
        Role::Output if !module.verbatim.is_empty() => format!("reg  {named}"),
        _ if is_in_process() => format!("reg  {named}"),
        _ => format!("wire {named}"),
    }
}

/// A constant that is used bit by bit is a pattern.
fn radix_by_use(module: &Module, constant: &Net) -> Radix {
    let itself = Expression::Name(constant.name.clone(), constant.width);
    let wired = module.wiring.iter().map(|wire| &wire.value);
    let mut radix = Radix::Decimal;
    for expression in wired.chain(module.process.iter().flat_map(Statement::expressions)) {
        expression.walk(&mut |part| match part {
            Expression::Binary(_, Operator::Bitwise(_), mask) if **mask == itself => {
                radix = Radix::Pattern
            }
            _ => {}
        });
    }
    radix
}

fn clocking(module: &Module) -> String {
    let step = |net: &Net| match &net.role {
        Role::Register { next, .. } => Some(format!("{INDENT}{} <= {next};\n", net.name)),
        _ => None,
    };
    match module.nets.iter().filter_map(step).collect::<String>() {
        steps if steps.is_empty() => steps,
        steps => format!("always @(posedge clock) begin\n{steps}end\n"),
    }
}

fn line(code: &str) -> String {
    let options = Options::new(COLUMNS - INDENT.len()).subsequent_indent(INDENT);
    fill(
        code,
        options
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation),
    ) + "\n"
}

fn block(statements: &[Statement]) -> String {
    let body: String = statements.iter().map(statement).collect();
    format!("begin\n{}end", indent(&body, INDENT))
}

fn statement(code: &Statement) -> String {
    match code {
        Statement::Assign(assignment) => line(&format!("{assignment};")),
        Statement::If(test, then, otherwise) => {
            let rest = match &otherwise[..] {
                [] => "\n".to_owned(),
                [next @ Statement::If(..)] => format!(" else {}", statement(next)),
                _ => format!(" else {}\n", block(otherwise)),
            };
            format!("if ({test}) {}{rest}", block(then))
        }
        Statement::Case(test, arms) => {
            let arm = |(label, body): &(Option<Expression>, Vec<Statement>)| {
                let label = label
                    .as_ref()
                    .map_or("default".to_owned(), Expression::to_string);
                match &body[..] {
                    [only @ Statement::Assign(_)] => format!("{label}: {}", statement(only)),
                    _ => format!("{label}: {}\n", block(body)),
                }
            };
            let arms: String = arms.iter().map(arm).collect();
            format!("case ({test})\n{}endcase\n", indent(&arms, INDENT))
        }
    }
}
