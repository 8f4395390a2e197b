//! Follows a module's code, and makes a cell for each thing that it does.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::sheet::{Bus, Kind, Pin, Sheet, fixed, value_of};
use super::stages::{nets_of, outside, take_turns};
use super::value::Value;
use crate::readable::{Assignment, Expression, Instance, Module, Operator, Role, Statement};

/// How a module's instances are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parts {
    Opened,
    /// As boxes with named pins.
    Chips,
}

/// The sheet that shows one of several like stages.
pub struct Stage {
    pub turns: usize,
    pub sheet: Sheet,
}

type Values = BTreeMap<String, Value>;

pub struct Tracer<'a> {
    module: &'a Module,
    sheet: &'a mut Sheet,
    stages: &'a mut Vec<Stage>,
    values: Values,
    /// In a stage, a bit such as `first[i]` is a net by itself.
    is_stage: bool,
}

/// The whole of `module`, and its stages.
pub fn trace(module: &Module, parts: Parts) -> Result<(Sheet, Vec<Stage>)> {
    let (mut sheet, mut stages) = (Sheet::default(), Vec::new());
    let mut tracer = Tracer::new(module, &mut sheet, &mut stages);
    // What may be in a loop has its outputs first, and its inputs last.
    let mut registers = Vec::new();
    for net in &module.nets {
        let kind = match &net.role {
            Role::Input => Kind::Input,
            Role::Register { .. } => Kind::Register(net.name.clone()),
            _ => continue,
        };
        let cell = tracer.source(kind, &net.name, net.width);
        if let Role::Register { next, .. } = &net.role {
            registers.push((cell, next));
        }
    }
    let chips = module.instances.iter().filter(|_| parts == Parts::Chips);
    let chips = Vec::from_iter(chips.map(|chip| (tracer.add_chip(chip), chip)));
    tracer.run(&module.process)?;
    for (cell, next) in registers {
        let (next, held) = (tracer.value(next)?, tracer.sheet.output(cell, 0));
        tracer.sheet.cells[cell].inputs = next.register_pins(tracer.sheet, &held);
    }
    for (cell, chip) in chips {
        let pins = tracer.inputs_of(chip)?.into_iter();
        tracer.sheet.cells[cell].inputs = pins.map(|(name, bus)| Pin::new(&name, bus)).collect();
    }
    let outputs = module.ports().filter(|port| port.role == Role::Output);
    for port in outputs {
        tracer.sink(&port.name, &port.name)?;
    }
    Ok((sheet, stages))
}

/// What the net `wanted` holds when each input and register has its value in `given`.
pub fn evaluate(module: &Module, given: &[(&str, Bus)], wanted: &str) -> Result<u64> {
    let (mut sheet, mut stages) = (Sheet::default(), Vec::new());
    let mut tracer = Tracer::new(module, &mut sheet, &mut stages);
    for (name, bus) in given {
        tracer.set(name, bus.clone());
    }
    tracer.run(&module.process)?;
    value_of(&tracer.read(wanted)?).with_context(|| format!("cannot work out {wanted}"))
}

impl<'a> Tracer<'a> {
    fn new(module: &'a Module, sheet: &'a mut Sheet, stages: &'a mut Vec<Stage>) -> Self {
        Self {
            module,
            sheet,
            stages,
            values: Values::new(),
            is_stage: false,
        }
    }

    fn set(&mut self, name: &str, bus: Bus) {
        self.values.insert(name.to_owned(), Value::Plain(bus));
    }

    fn source(&mut self, kind: Kind, name: &str, width: u32) -> usize {
        let cell = self
            .sheet
            .add(kind, Vec::new(), vec![(name.to_owned(), width as usize)]);
        self.set(name, self.sheet.output(cell, 0));
        cell
    }

    fn sink(&mut self, name: &str, label: &str) -> Result<()> {
        let pin = Pin::new("", self.read(name)?);
        self.sheet
            .add(Kind::Output(label.to_owned()), vec![pin], Vec::new());
        Ok(())
    }

    fn add_chip(&mut self, chip: &Instance) -> usize {
        let ports = chip.module.ports().zip(&chip.connections);
        let outputs = Vec::from_iter(ports.filter(|(port, _)| port.role == Role::Output));
        let pins = outputs
            .iter()
            .map(|(port, _)| (port.name.clone(), port.width as usize));
        let kind = Kind::Chip(chip.module.name.replace("Chip", ""), chip.name.clone());
        let cell = self.sheet.add(kind, Vec::new(), pins.collect());
        for (output, (_, connection)) in outputs.into_iter().enumerate() {
            if let Some(net) = connection {
                self.set(&net.to_string(), self.sheet.output(cell, output));
            }
        }
        cell
    }

    fn inputs_of(&mut self, instance: &Instance) -> Result<Vec<(String, Bus)>> {
        let ports = instance.module.ports().zip(instance.connections.iter());
        let inputs = ports.filter(|(port, _)| port.role == Role::Input);
        let inputs = inputs.filter_map(|(port, connection)| Some((port, connection.as_ref()?)));
        inputs
            .map(|(port, source)| Ok((port.name.clone(), self.expression(source)?)))
            .collect()
    }

    fn read(&mut self, name: &str) -> Result<Bus> {
        let bus = self.value(name)?.wired(self.sheet);
        // A port has its name on its own flag.
        if self
            .module
            .net(name)
            .is_some_and(|net| net.role == Role::Local)
            && !self.is_stage
        {
            self.sheet.name(&bus, name);
        }
        Ok(bus)
    }

    fn value(&mut self, name: &str) -> Result<Value> {
        if let Some(known) = self.values.get(name) {
            return Ok(known.clone());
        }
        let module = self.module;
        let state = module.states().into_iter().find(|it| it.0 == name);
        let bus = match (module.net(name).map(|net| (&net.role, net.width)), state) {
            (Some((&Role::Constant(value), width)), _) | (_, Some((_, width, value))) => {
                fixed(value, width as usize)
            }
            _ => match module.wiring.iter().find(|wire| wire.target == name) {
                Some(wire) => self.expression(&wire.value)?,
                None => self.open_instance_for(name)?,
            },
        };
        Ok(Value::Plain(bus))
    }

    /// Of an instance that is only gates.
    fn open_instance_for(&mut self, pin: &str) -> Result<Bus> {
        let port_of = |instance: &'a Instance| {
            let mut ports = instance.module.ports().zip(&instance.connections);
            let port = ports.find(|it| it.1.as_ref().is_some_and(|it| it.to_string() == pin))?;
            Some((instance, &port.0.name))
        };
        let found = self.module.instances.iter().find_map(port_of);
        let (instance, port) = found.with_context(|| format!("nothing drives {pin}"))?;
        let inputs = self.inputs_of(instance)?;
        let mut inner = Tracer::new(&instance.module, self.sheet, self.stages);
        for (name, bus) in inputs {
            inner.set(&name, bus);
        }
        inner.run(&instance.module.process)?;
        inner.read(port)
    }

    fn expression(&mut self, expression: &Expression) -> Result<Bus> {
        let width = expression.width() as usize;
        Ok(match expression {
            Expression::Name(name, _) => self.read(name)?,
            Expression::Number { value, .. } | Expression::Count(value) => fixed(*value, width),
            Expression::Bit(name, place) => vec![self.read(name)?[self.place(place)?]],
            Expression::Low(name, _) => self.read(name)?[..width].to_vec(),
            Expression::Padded(zeros, inner) => {
                [self.expression(inner)?, fixed(0, *zeros as usize)].concat()
            }
            Expression::Not(inner) => {
                let inner = self.expression(inner)?;
                self.sheet.not(inner)
            }
            Expression::Reduced(sign, inner) => {
                let inner = self.expression(inner)?;
                self.sheet.reduce(*sign, inner)
            }
            Expression::Binary(left, Operator::Shift(sign), by) => {
                let (bus, zeros) = (self.expression(left)?, fixed(0, self.place(by)?));
                match *sign {
                    "<<" => [zeros, bus].concat()[..width].to_vec(),
                    _ => [&bus[zeros.len()..], &zeros].concat(),
                }
            }
            Expression::Binary(left, operator, right) => {
                let (left, right) = (self.expression(left)?, self.expression(right)?);
                match *operator {
                    Operator::Bitwise(sign) | Operator::Logical(sign) => {
                        self.sheet.gate(sign.as_bytes()[0].into(), left, right)
                    }
                    Operator::Arithmetic(sign)
                    | Operator::Comparison(sign)
                    | Operator::Shift(sign) => self.sheet.operation(sign, left, right, width),
                }
            }
        })
    }

    fn place(&mut self, place: &Expression) -> Result<usize> {
        match place {
            Expression::Count(place) => Ok(*place as usize),
            _ => bail!("cannot draw a place that varies, such as {place}"),
        }
    }

    fn run(&mut self, statements: &[Statement]) -> Result<()> {
        let mut rest = statements.to_vec();
        while !rest.is_empty() {
            let next = rest.remove(0);
            match take_turns(&next, &mut rest) {
                Some((stage, turns)) => self.add_stages(&stage, turns)?,
                None => self.statement(&next)?,
            }
        }
        Ok(())
    }

    /// One box here stands for them all, and a sheet of its own shows what is in each.
    fn add_stages(&mut self, stage: &Statement, turns: usize) -> Result<()> {
        let [read, set] = nets_of(stage);
        let (mut sheet, mut nested) = (Sheet::default(), Vec::new());
        let mut inner = Tracer {
            is_stage: true,
            ..Tracer::new(self.module, &mut sheet, &mut nested)
        };
        for (name, width) in read.iter().chain(&set).unique() {
            inner.source(Kind::Input, name, *width);
        }
        inner.statement(stage)?;
        for (name, _) in &set {
            let is_changed = !name.contains('+');
            inner.sink(
                name,
                &format!("{name}{}", if is_changed { "′" } else { "" }),
            )?;
        }

        let mut pins = Vec::new();
        for name in read.iter().flat_map(|it| outside(&it.0, turns)).unique() {
            pins.push(Pin::new(&name, self.read(&name)?));
        }
        let targets = Vec::from_iter(stage.targets().into_iter().unique());
        let width = |name: &str| self.module.net(name).map_or(1, |net| net.width as usize);
        let outputs = targets.iter().map(|&name| (name.to_owned(), width(name)));
        let kind = Kind::Stages(turns, self.stages.len());
        let cell = self.sheet.add(kind, pins, outputs.collect());
        for (output, name) in targets.into_iter().enumerate() {
            self.set(name, self.sheet.output(cell, output));
        }
        self.stages.push(Stage { turns, sheet });
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> Result<()> {
        match statement {
            Statement::Assign(assignment) => self.assign(assignment),
            Statement::If(test, then, otherwise) => self.choose(test, &[otherwise, then]),
            Statement::Case(test, arms) => {
                let mut bodies = vec![None; 1 << test.width()];
                for (label, body) in arms.iter().rev() {
                    match label {
                        Some(label) => {
                            bodies[value_of(&self.expression(label)?).context("a label varies")?
                                as usize] = Some(body)
                        }
                        None => bodies.fill(Some(body)),
                    }
                }
                let idle = Vec::new();
                self.choose(
                    test,
                    &Vec::from_iter(bodies.into_iter().map(|it| it.unwrap_or(&idle))),
                )
            }
        }
    }

    fn assign(&mut self, assignment: &Assignment) -> Result<()> {
        let (mut target, mut bus) = (
            assignment.target.clone(),
            self.expression(&assignment.value)?,
        );
        match &assignment.bit {
            Some(place) if self.is_stage => target = format!("{target}[{place}]"),
            Some(place) => {
                let mut whole = self.value(&target)?.wired(self.sheet);
                whole[self.place(place)?] = bus[0];
                bus = whole;
            }
            None => {}
        }
        self.set(&target, bus);
        Ok(())
    }

    /// `bodies` has one for each value of `test`.
    fn choose(&mut self, test: &Expression, bodies: &[&Vec<Statement>]) -> Result<()> {
        let (select, before) = (self.expression(test)?, self.values.clone());
        let mut outcomes = Vec::new();
        for body in bodies {
            self.run(body)?;
            outcomes.push(std::mem::replace(&mut self.values, before.clone()));
        }
        for name in outcomes[0].keys() {
            let arms = Vec::from_iter(outcomes.iter().filter_map(|it| it.get(name).cloned()));
            let value = match arms.iter().all_equal() {
                true => arms[0].clone(),
                false => Value::Choice(select.clone(), arms),
            };
            self.values.insert(name.clone(), value);
        }
        Ok(())
    }
}
