//! The statements of an `always @*` block.

use std::fmt;

use super::expression::Expression;

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Assign(Assignment),
    If(Expression, Vec<Self>, Vec<Self>),
    /// An arm without a label is the default.
    Case(Expression, Vec<(Option<Expression>, Vec<Self>)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub target: String,
    /// If only one bit is set.
    pub bit: Option<Expression>,
    pub value: Expression,
}

impl Statement {
    /// Calls `visit` on this and on every statement in it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        let inner: Vec<&Self> = match self {
            Self::Assign(_) => Vec::new(),
            Self::If(_, then, otherwise) => then.iter().chain(otherwise).collect(),
            Self::Case(_, arms) => arms.iter().flat_map(|(_, body)| body).collect(),
        };
        inner
            .into_iter()
            .for_each(|statement| statement.walk(visit));
    }

    /// With `change` made to each whole expression in it.
    pub fn map(&self, change: &impl Fn(&Expression) -> Expression) -> Self {
        let each = |body: &[Self]| Vec::from_iter(body.iter().map(|it| it.map(change)));
        match self {
            Self::Assign(assignment) => Self::Assign(Assignment {
                target: assignment.target.clone(),
                bit: assignment.bit.as_ref().map(change),
                value: change(&assignment.value),
            }),
            Self::If(test, then, otherwise) => Self::If(change(test), each(then), each(otherwise)),
            Self::Case(test, arms) => {
                let arms = arms
                    .iter()
                    .map(|(label, body)| (label.as_ref().map(change), each(body)));
                Self::Case(change(test), arms.collect())
            }
        }
    }

    /// The target of each assignment in it.
    pub fn targets(&self) -> Vec<&str> {
        let mut targets = Vec::new();
        self.walk(&mut |statement| {
            if let Self::Assign(assignment) = statement {
                targets.push(assignment.target.as_str());
            }
        });
        targets
    }

    pub fn expressions(&self) -> Vec<&Expression> {
        let mut found = Vec::new();
        self.walk(&mut |statement| match statement {
            Self::Assign(assignment) => {
                found.extend(assignment.bit.iter().chain([&assignment.value]))
            }
            Self::If(test, ..) | Self::Case(test, _) => found.push(test),
        });
        found
    }

    pub fn reads(&self) -> Vec<&str> {
        self.expressions()
            .into_iter()
            .flat_map(Expression::names)
            .collect()
    }
}

impl fmt::Display for Assignment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.bit {
            Some(bit) => write!(out, "{}[{bit}] = {}", self.target, self.value),
            None => write!(out, "{} = {}", self.target, self.value),
        }
    }
}
