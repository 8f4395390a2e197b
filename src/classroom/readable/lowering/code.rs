//! The body of an `update` function as statements on plain vectors.

use anyhow::{Context, Result, bail, ensure};
use evalexpr::{ContextWithMutableVariables, HashMapContext};
use rust_hdl::core::ast::{
    VerilogBlockOrConditional as Otherwise, VerilogExpression as Source, VerilogLiteral, VerilogOp,
    VerilogOpUnary, VerilogStatement,
};

use crate::readable::expression::{Expression, Operator, Radix};
use crate::readable::module::{Module, Net};
use crate::readable::statement::{Assignment, Statement};

pub fn lower(code: &[VerilogStatement], module: &Module) -> Result<Vec<Statement>> {
    Lowering {
        module,
        loops: Vec::new(),
    }
    .block(code)
}

struct Lowering<'a> {
    module: &'a Module,
    /// The variables of the loops being unrolled.
    loops: Vec<(String, u64)>,
}

impl<'a> Lowering<'a> {
    fn block(&mut self, code: &[VerilogStatement]) -> Result<Vec<Statement>> {
        let each = code.iter().map(|statement| self.statement(statement));
        Ok(each.collect::<Result<Vec<_>>>()?.concat())
    }

    fn statement(&mut self, statement: &VerilogStatement) -> Result<Vec<Statement>> {
        Ok(match statement {
            VerilogStatement::Assignment(target, value) => self.assign(target, value)?,
            VerilogStatement::SliceAssignment {
                base,
                width,
                offset,
                replacement,
            } => {
                let field = Source::Slice(Box::new(base.clone()), *width, Box::new(offset.clone()));
                self.assign(&field, replacement)?
            }
            VerilogStatement::If(choice) => {
                let otherwise = match &choice.otherwise {
                    Otherwise::Block(block) => self.block(block)?,
                    Otherwise::Conditional(next) => self.statement(next)?,
                    Otherwise::None => Vec::new(),
                };
                vec![Statement::If(
                    self.expression(&choice.test)?,
                    self.block(&choice.then)?,
                    otherwise,
                )]
            }
            VerilogStatement::Match(choice) => {
                let test = self.expression(&choice.test)?;
                let mut arms = Vec::new();
                for case in &choice.cases {
                    let label = match (case.condition.as_str(), case.condition.parse()) {
                        ("default", _) => None,
                        (_, Ok(value)) => Some(sized(
                            Expression::Count(value),
                            test.width(),
                            Radix::Decimal,
                        )),
                        (state, _) => Some(self.expression(&Source::Signal(state.to_owned()))?),
                    };
                    arms.push((label, self.block(&case.block)?));
                }
                vec![Statement::Case(test, arms)]
            }
            VerilogStatement::Loop(repeat) => {
                let mut unrolled = Vec::new();
                for turn in value_of(&repeat.from)?..value_of(&repeat.to)? {
                    self.loops.push((repeat.index.clone(), turn));
                    unrolled.extend(self.block(&repeat.block)?);
                    self.loops.pop();
                }
                unrolled
            }
            VerilogStatement::Macro(block) => self.block(block)?,
            VerilogStatement::Comment(_) => Vec::new(),
            VerilogStatement::Link(_) => bail!("it links an interface"),
        })
    }

    fn assign(&self, target: &Source, value: &Source) -> Result<Vec<Statement>> {
        let set = |net: &Net, bit: Option<Expression>, value: Expression| {
            let width = if bit.is_some() { 1 } else { net.width };
            let value = sized(value, width, Radix::Pattern);
            ensure!(value.width() == width, "{value} does not fit {}", net.name);
            Ok(Statement::Assign(Assignment {
                target: net.name.clone(),
                bit,
                value,
            }))
        };
        match (&self.nets(target)?[..], value) {
            // A register is clocked where it is declared.
            ([], _) if matches!(target, Source::Signal(path) if path.ends_with("$clock$next")) => {
                Ok(Vec::new())
            }
            ([net], Source::IndexReplace(whole, place, bit)) => {
                let (whole, bit) = (self.expression(whole)?, self.expression(bit)?);
                let mut steps = Vec::new();
                if whole != name(net) {
                    ensure!(
                        !bit.names().contains(&net.name.as_str()),
                        "{bit} would change too soon"
                    );
                    steps.push(set(net, None, whole)?);
                }
                steps.push(set(net, Some(self.expression(place)?), bit)?);
                Ok(steps)
            }
            ([net], _) => Ok(vec![set(net, None, self.expression(value)?)?]),
            (fields, _) => {
                let sources = self.nets(value)?;
                ensure!(
                    !fields.is_empty() && fields.len() == sources.len(),
                    "it sets {target:?} to {value:?}"
                );
                (fields.iter().zip(sources))
                    .map(|(field, source)| set(field, None, name(source)))
                    .collect()
            }
        }
    }

    fn expression(&self, source: &Source) -> Result<Expression> {
        let boxed = |inner: &Source| self.expression(inner).map(Box::new);
        Ok(match source {
            Source::Literal(literal) => Expression::Count(value_of(literal)?),
            Source::Paren(inner) => self.expression(inner)?,
            Source::Signal(path) => match self.loop_variable(path).or_else(|| self.state(path)) {
                Some(known) => known,
                None => name(self.net(source)?),
            },
            Source::Slice(..) => name(self.net(source)?),
            Source::Index(whole, place) => match self.net(whole)? {
                net if net.width == 1 => name(net),
                net => Expression::Bit(net.name.clone(), boxed(place)?),
            },
            Source::Cast(inner, width) => match (self.expression(inner)?, *width as u32) {
                (same, width) if same.width() == width => same,
                (short, width) if short.width() < width => {
                    Expression::Padded(width - short.width(), Box::new(short))
                }
                (_, width) => Expression::Low(self.net(inner)?.name.clone(), width),
            },
            Source::Unary(VerilogOpUnary::Not, inner) => Expression::Not(boxed(inner)?),
            Source::Unary(VerilogOpUnary::All, inner) => Expression::Reduced('&', boxed(inner)?),
            Source::Unary(VerilogOpUnary::Any, inner) => Expression::Reduced('|', boxed(inner)?),
            Source::Unary(VerilogOpUnary::Xor, inner) => Expression::Reduced('^', boxed(inner)?),
            Source::Binary(left, operator, right) => binary(
                self.expression(left)?,
                operator_of(operator),
                self.expression(right)?,
            ),
            other => bail!("it uses {other:?}"),
        })
    }

    fn loop_variable(&self, path: &str) -> Option<Expression> {
        let (_, turn) = self.loops.iter().find(|(variable, _)| variable == path)?;
        Some(Expression::Count(*turn))
    }

    fn state(&self, path: &str) -> Option<Expression> {
        let wanted = path.replace("::", "_").replace('$', "_");
        let (_, width, _) = self
            .module
            .states()
            .into_iter()
            .find(|&(state, ..)| state == wanted)?;
        Some(Expression::Name(wanted, width))
    }

    fn net(&self, source: &Source) -> Result<&'a Net> {
        match self.nets(source)?[..] {
            [net] => Ok(net),
            _ => bail!("{source:?} is not one vector"),
        }
    }

    /// The nets of a signal, or of a field of it.
    fn nets(&self, source: &Source) -> Result<Vec<&'a Net>> {
        match source {
            Source::Signal(path) => {
                let path = self.resolve(path)?;
                Ok(self
                    .module
                    .nets
                    .iter()
                    .filter(|net| net.origin.0 == path)
                    .collect())
            }
            Source::Slice(whole, width, offset) => {
                let Expression::Count(offset) = self.expression(offset)? else {
                    bail!("it slices {whole:?} at a place that varies");
                };
                let (start, end) = (offset as u32, offset as u32 + *width as u32);
                let mut nets = self.nets(whole)?;
                nets.retain(|net| start <= net.origin.1.start && net.origin.1.end <= end);
                Ok(nets)
            }
            other => bail!("{other:?} is not a signal"),
        }
    }

    /// Turns a path such as `$seats[seat+1]$closed$next` into `seats$3$closed`.
    fn resolve(&self, path: &str) -> Result<String> {
        let path = path
            .trim_start_matches(['.', '$'])
            .trim_end_matches("$next");
        let Some((array, rest)) = path.split_once('[') else {
            return Ok(path.to_owned());
        };
        let (index, member) = rest.split_once(']').context("an index does not end")?;
        let mut variables = HashMapContext::new();
        for (variable, turn) in &self.loops {
            variables.set_value(variable.clone(), (*turn as i64).into())?;
        }
        let element = evalexpr::eval_int_with_context(index, &variables)?;
        Ok(format!("{array}${element}{member}"))
    }
}

fn name(net: &Net) -> Expression {
    Expression::Name(net.name.clone(), net.width)
}

/// The literal keeps its value private, and shows it as in `8'hff`.
pub fn value_of(literal: &VerilogLiteral) -> Result<u64> {
    let text = format!("{literal:x}");
    let value = text
        .split_once("'h")
        .and_then(|(_, digits)| u64::from_str_radix(digits, 16).ok());
    value.with_context(|| format!("{text} is over 64 bits"))
}

fn sized(expression: Expression, width: u32, radix: Radix) -> Expression {
    match expression {
        Expression::Count(value) => Expression::Number {
            value,
            width,
            radix,
        },
        other => other,
    }
}

fn binary(left: Expression, operator: Operator, right: Expression) -> Expression {
    let radix = match (&left, operator, &right) {
        (Expression::Count(a), Operator::Arithmetic("+"), Expression::Count(b)) => {
            return Expression::Count(a + b);
        }
        (_, Operator::Shift(_), _) => {
            return Expression::Binary(Box::new(left), operator, Box::new(right));
        }
        (_, Operator::Bitwise(_), _) => Radix::Pattern,
        _ => Radix::Decimal,
    };
    let left = sized(left, right.width(), radix);
    let right = sized(right, left.width(), radix);
    Expression::Binary(Box::new(left), operator, Box::new(right))
}

fn operator_of(operator: &VerilogOp) -> Operator {
    use Operator::{Arithmetic, Bitwise, Comparison, Logical, Shift};
    match operator {
        VerilogOp::Add => Arithmetic("+"),
        VerilogOp::Sub => Arithmetic("-"),
        VerilogOp::Mul => Arithmetic("*"),
        VerilogOp::LogicalAnd => Logical("&&"),
        VerilogOp::LogicalOr => Logical("||"),
        VerilogOp::BitXor => Bitwise("^"),
        VerilogOp::BitAnd => Bitwise("&"),
        VerilogOp::BitOr => Bitwise("|"),
        VerilogOp::Shl => Shift("<<"),
        VerilogOp::Shr => Shift(">>"),
        VerilogOp::Eq => Comparison("=="),
        VerilogOp::Lt => Comparison("<"),
        VerilogOp::Le => Comparison("<="),
        VerilogOp::Ne => Comparison("!="),
        VerilogOp::Ge => Comparison(">="),
        VerilogOp::Gt => Comparison(">"),
    }
}
