//! The logic that drives one net, in a few lines.

use textwrap::{Options, WordSplitter, wrap};

use crate::readable::{Assignment, Expression, Module, Operator, Statement};

const COLUMNS: usize = 44;
/// SVG drops plain spaces.
pub const INDENT: &str = "\u{a0}\u{a0}\u{a0}\u{a0}";
/// Of an unrolled loop, this many steps are shown.
const STEPS_SHOWN: usize = 3;

/// An assignment, and what must hold for it.
struct Rule<'a> {
    conditions: Vec<Expression>,
    assignment: &'a Assignment,
}

pub struct Logic<'a> {
    /// The one that overrides the others is first.
    rules: Vec<Rule<'a>>,
}

impl<'a> Logic<'a> {
    pub fn of(module: &'a Module, net: &str) -> Self {
        let wired = module.wiring.iter().filter(|wire| wire.target == net);
        let mut rules = Vec::from_iter(wired.map(|assignment| Rule {
            conditions: Vec::new(),
            assignment,
        }));
        rules.extend(rules_in(&module.process, net));
        Self { rules }
    }

    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    pub fn only_value(&self) -> Option<&'a Expression> {
        match &self.rules[..] {
            [only] => Some(&only.assignment.value),
            _ => None,
        }
    }

    /// The names that it reads.
    pub fn sources(&self) -> Vec<&str> {
        let parts = self
            .rules
            .iter()
            .flat_map(|rule| rule.conditions.iter().chain([&rule.assignment.value]));
        parts.flat_map(Expression::names).collect()
    }

    pub fn lines(&self) -> Vec<String> {
        let builds_on_itself = |rule: &Rule<'_>| {
            let Assignment { target, bit, value } = rule.assignment;
            bit.is_some() || value.names().contains(&target.as_str())
        };
        let lines = if self.rules.iter().any(builds_on_itself) {
            self.steps()
        } else {
            self.choices()
        };
        let options = Options::new(COLUMNS)
            .subsequent_indent(INDENT)
            .break_words(false)
            .word_splitter(WordSplitter::NoHyphenation);
        lines
            .iter()
            .flat_map(|line| wrap(line, &options))
            .map(Into::into)
            .collect()
    }

    /// A multiplexer: the first line that holds gives the value.
    fn choices(&self) -> Vec<String> {
        let line = |(index, rule): (usize, &Rule<'_>)| match (index, condition(rule)) {
            (0, None) => rule.assignment.value.to_string(),
            (0, Some(test)) => format!("if {test}: {}", rule.assignment.value),
            (_, Some(test)) => format!("else if {test}: {}", rule.assignment.value),
            (_, None) => format!("else: {}", rule.assignment.value),
        };
        let always = self
            .rules
            .iter()
            .position(|rule| rule.conditions.is_empty());
        let reached = always.map_or(self.rules.len(), |last| last + 1);
        self.rules[..reached].iter().enumerate().map(line).collect()
    }

    /// A chain of gates, in which each step takes the result of the one before.
    fn steps(&self) -> Vec<String> {
        let line = |rule: &Rule<'_>| match condition(rule) {
            Some(test) => format!("if {test}: {}", rule.assignment),
            None => rule.assignment.to_string(),
        };
        let mut lines = Vec::from_iter(self.rules.iter().rev().map(line));
        if lines.len() > STEPS_SHOWN + 1 {
            let left_out = STEPS_SHOWN - 1..lines.len() - 1;
            lines.splice(
                left_out.clone(),
                [format!("… {} more steps …", left_out.len())],
            );
        }
        lines
    }
}

fn condition(rule: &Rule<'_>) -> Option<Expression> {
    let both =
        |all, next| Expression::Binary(Box::new(all), Operator::Logical("&&"), Box::new(next));
    rule.conditions.iter().cloned().reduce(both)
}

fn rules_in<'a>(statements: &'a [Statement], net: &str) -> Vec<Rule<'a>> {
    let mut rules = Vec::new();
    for statement in statements.iter().rev() {
        match statement {
            Statement::Assign(assignment) if assignment.target == net => {
                rules.push(Rule {
                    conditions: Vec::new(),
                    assignment,
                });
            }
            Statement::Assign(_) => {}
            Statement::If(test, then, otherwise) => {
                let (then, otherwise) = (rules_in(then, net), rules_in(otherwise, net));
                let always_sets = then.iter().any(|rule| rule.conditions.is_empty());
                rules.extend(given(Some(test.clone()), then));
                rules.extend(given(
                    (!always_sets).then(|| Expression::Not(Box::new(test.clone()))),
                    otherwise,
                ));
            }
            Statement::Case(test, arms) => {
                for (label, body) in arms {
                    let equal = |label| {
                        Expression::Binary(
                            Box::new(test.clone()),
                            Operator::Comparison("=="),
                            Box::new(label),
                        )
                    };
                    rules.extend(given(label.clone().map(equal), rules_in(body, net)));
                }
            }
        }
    }
    rules
}

fn given(test: Option<Expression>, mut rules: Vec<Rule<'_>>) -> Vec<Rule<'_>> {
    for rule in &mut rules {
        rule.conditions.splice(..0, test.clone());
    }
    rules
}
