//! One aim of the project, and how a run fared against it.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    AtMost(f64),
    AtLeast(f64),
}

#[derive(Debug, Serialize)]
pub struct Target {
    /// For programs: unlike `measure`, it is never reworded.
    pub id: &'static str,
    pub measure: &'static str,
    pub unit: &'static str,
    /// The best figure among the public buzzers, where there is one.
    pub best_public: Option<&'static str>,
    #[serde(flatten)]
    pub bound: Bound,
    pub measured: f64,
    pub met: bool,
}

/// `None` if it was not measured.
pub fn target(
    (id, measure): (&'static str, &'static str),
    best_public: Option<&'static str>,
    (bound, unit): (Bound, &'static str),
    measured: Option<f64>,
) -> Option<Target> {
    let measured = measured?;
    Some(Target {
        id,
        measure,
        unit,
        best_public,
        bound,
        measured,
        met: match bound {
            Bound::AtMost(most) => measured <= most,
            Bound::AtLeast(least) => measured >= least,
        },
    })
}
