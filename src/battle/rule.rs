//! The rules by name. Their wording is the manual's, so that it has one source.

use serde::Serialize;

const MANUAL: &str = include_str!("rules.md");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Output,
    Building,
    Arming,
    Rounding,
    Desertion,
    Marching,
    Melting,
    Capture,
    Collecting,
    Shooting,
    Bombing,
    FirstBlow,
    Attack,
    StrikingBack,
    SwordWear,
    Morale,
    Yelling,
    Loyalty,
    LionsGift,
    Loot,
    Booty,
    Flags,
    Rewards,
    StockReport,
    WeaponReport,
}

impl Rule {
    /// Its heading, and the paragraph below that.
    pub fn wording(self) -> (&'static str, &'static str) {
        let letters = |text: &str| text.replace([' ', '\''], "").to_lowercase();
        let name = letters(&format!("{self:?}"));
        let sections = MANUAL.split("\n### ").filter_map(|section| {
            let mut parts = section.split("\n\n");
            parts.next().zip(parts.next().map(str::trim))
        });
        let mut named = sections.filter(|(heading, _)| letters(heading) == name);
        named.next().expect("the manual has every rule")
    }
}
