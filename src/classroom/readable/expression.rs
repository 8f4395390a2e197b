//! Expressions whose every part has its width, and their Verilog.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    /// A net or a state, and its width.
    Name(String, u32),
    Number {
        value: u64,
        width: u32,
        radix: Radix,
    },
    /// A bit's place or a shift's distance, which needs no width.
    Count(u64),
    Bit(String, Box<Self>),
    /// This many of a net's lowest bits.
    Low(String, u32),
    /// With this many zeros above it.
    Padded(u32, Box<Self>),
    Not(Box<Self>),
    /// All its bits through one gate: `&`, `|` or `^`.
    Reduced(char, Box<Self>),
    Binary(Box<Self>, Operator, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Radix {
    Decimal,
    /// Each bit means something.
    Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Arithmetic(&'static str),
    Bitwise(&'static str),
    Shift(&'static str),
    Comparison(&'static str),
    Logical(&'static str),
}

/// A longer pattern is written in hexadecimal.
const LONGEST_BINARY: u32 = 16;

impl Expression {
    pub fn width(&self) -> u32 {
        match self {
            Self::Name(_, width) | Self::Number { width, .. } | Self::Low(_, width) => *width,
            Self::Count(_) => u32::BITS,
            Self::Bit(..) | Self::Reduced(..) => 1,
            Self::Padded(zeros, inner) => zeros + inner.width(),
            Self::Not(inner) => inner.width(),
            Self::Binary(_, Operator::Comparison(_) | Operator::Logical(_), _) => 1,
            Self::Binary(left, ..) => left.width(),
        }
    }

    /// Calls `visit` on this and on everything in it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Bit(_, inner)
            | Self::Padded(_, inner)
            | Self::Not(inner)
            | Self::Reduced(_, inner) => {
                inner.walk(visit);
            }
            Self::Binary(left, _, right) => {
                left.walk(visit);
                right.walk(visit);
            }
            _ => {}
        }
    }

    /// With `change` made to everything in it, from the inside out.
    pub fn map(&self, change: &impl Fn(Self) -> Self) -> Self {
        let boxed = |inner: &Self| Box::new(inner.map(change));
        change(match self {
            Self::Bit(name, place) => Self::Bit(name.clone(), boxed(place)),
            Self::Padded(zeros, inner) => Self::Padded(*zeros, boxed(inner)),
            Self::Not(inner) => Self::Not(boxed(inner)),
            Self::Reduced(gate, inner) => Self::Reduced(*gate, boxed(inner)),
            Self::Binary(left, operator, right) => {
                Self::Binary(boxed(left), *operator, boxed(right))
            }
            leaf => leaf.clone(),
        })
    }

    /// The nets and states that it reads.
    pub fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        self.walk(&mut |part| {
            if let Self::Name(name, _) | Self::Bit(name, _) | Self::Low(name, _) = part {
                names.push(name.as_str());
            }
        });
        names
    }

    /// As an operand, in brackets wherever a reader might have to look up the precedence.
    fn operand(&self, continues: Option<Operator>) -> String {
        match self {
            Self::Binary(_, operator, _) if Some(*operator) == continues => self.to_string(),
            Self::Binary(..) | Self::Reduced(..) => format!("({self})"),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name, _) => write!(out, "{name}"),
            &Self::Number {
                value,
                width,
                radix,
            } => match (radix, width) {
                (_, 1) => write!(out, "1'b{value}"),
                _ if radix == Radix::Decimal || value == 0 => write!(out, "{width}'d{value}"),
                (_, ..=LONGEST_BINARY) => write!(out, "{width}'b{value:00$b}", width as usize),
                _ => write!(out, "{width}'h{value:x}"),
            },
            Self::Count(count) => write!(out, "{count}"),
            Self::Bit(name, place) => write!(out, "{name}[{place}]"),
            Self::Low(name, width) => write!(out, "{name}[{}:0]", width - 1),
            Self::Padded(zeros, inner) => write!(out, "{{{zeros}'d0, {inner}}}"),
            Self::Not(inner) => {
                let sign = if inner.width() == 1 { '!' } else { '~' };
                write!(out, "{sign}{}", inner.operand(None))
            }
            Self::Reduced(gate, inner) => write!(out, "{gate}{}", inner.operand(None)),
            Self::Binary(left, operator, right) => {
                use Operator::{Arithmetic, Bitwise, Comparison, Logical, Shift};
                let (Arithmetic(sign) | Bitwise(sign) | Shift(sign) | Comparison(sign)
                | Logical(sign)) = operator;
                write!(
                    out,
                    "{} {sign} {}",
                    left.operand(Some(*operator)),
                    right.operand(None)
                )
            }
        }
    }
}
