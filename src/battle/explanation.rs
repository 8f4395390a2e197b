//! Why a line should be as it is: the state of its place just before, and the rules in play.

use serde::Serialize;

use super::case::Case;
use super::event::{Event, Time, time_of};
use super::kind::Kind;
use super::rule::Rule;
use super::war::War;
use super::warrior::{Name, Side, Warrior};

/// What a line's words are about. The first that fits counts.
const RULE_BY_WORDS: [(&str, Rule); 16] = [
    ("Its morale", Rule::Rounding),
    (" born", Rule::Building),
    (" ran away", Rule::Desertion),
    (" marched", Rule::Marching),
    (" reached", Rule::Marching),
    (" was taken", Rule::Capture),
    (":30 ", Rule::Collecting),
    (" shot", Rule::Shooting),
    (" used a bomb", Rule::Bombing),
    (" attacked", Rule::Attack),
    (" fought back", Rule::StrikingBack),
    (" was killed", Rule::Attack),
    (" yelled", Rule::Yelling),
    (" earned", Rule::Booty),
    (" flag raised", Rule::Flags),
    (" has ", Rule::WeaponReport),
];
/// Every line of a march shows health and force, so most mistakes surface within the hour.
const RECENT_MINUTES: u32 = 60;

pub type Expected = (Time, usize, Event);

#[derive(Debug, Default, Serialize)]
pub struct Explanation {
    /// Lines of prose, some indented.
    pub state: Vec<String>,
    /// The one that prints the line, then those that lately changed its warriors.
    pub rules: Vec<Wording>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Wording {
    pub name: &'static str,
    pub text: &'static str,
}

/// Either side may have a line that the other lacks, so the earlier of the two is the suspect. If
/// they share a minute, both are.
pub fn explain(case: Option<Case>, ours: Option<Expected>, theirs: Option<&str>) -> Explanation {
    let mut explanation = Explanation::default();
    let (our_time, their_time) = (ours.map(|ours| ours.0), theirs.and_then(time_of));
    let time = our_time.into_iter().chain(their_time).min();
    let (Some(case), Some(time)) = (case, time) else {
        explanation.cite(Rule::Output);
        return explanation;
    };
    let scene = Scene::before(time, case);
    let ours = ours.filter(|ours| ours.0 == time);
    let theirs = theirs.filter(|_| their_time.is_none_or(|their_time| their_time == time));

    let their_words = RULE_BY_WORDS
        .iter()
        .find(|(words, _)| theirs.is_some_and(|line| line.contains(words)));
    let their_rule = their_words.map(|&(_, rule)| rule);
    let our_rule = ours.map(|(.., event)| event.rule());
    let is_over = scene.war.next_time().is_none();
    let ending = is_over.then_some(if scene.war.is_captured {
        Rule::Capture
    } else {
        Rule::Output
    });
    let rules = [ending, our_rule, their_rule].into_iter().flatten();
    rules.for_each(|rule| explanation.cite(rule));
    let they_stop_early = ours.is_some() && theirs.is_none_or(|line| line.starts_with("Case"));
    if explanation.rules.is_empty() || they_stop_early && their_time.is_none() {
        explanation.cite(Rule::Output);
    }

    let mut places = Vec::from_iter(ours.map(|(_, place, event)| scene.origin(place, &event)));
    places.extend(
        theirs
            .into_iter()
            .flat_map(|line| scene.places_named_in(line)),
    );
    places.extend(scene.places_in_range(&places));
    places.sort_unstable();
    places.dedup();
    for place in places {
        scene.describe(place, &mut explanation);
    }
    explanation
}

impl Explanation {
    fn cite(&mut self, rule: Rule) {
        let (name, text) = rule.wording();
        if !self.rules.contains(&Wording { name, text }) {
            self.rules.push(Wording { name, text });
        }
        match rule {
            Rule::Attack => self.cite(Rule::FirstBlow),
            Rule::Yelling => self.cite(Rule::Morale),
            Rule::Desertion => self.cite(Rule::Loyalty),
            Rule::StockReport => self.cite(Rule::Rewards),
            _ => {}
        }
    }
}

struct Scene {
    time: Time,
    war: War,
    past: Vec<(Time, Event)>,
}

impl Scene {
    fn before(time: Time, case: Case) -> Self {
        let (mut war, mut past) = (War::new(case), Vec::new());
        while let Some(now) = war.next_time().filter(|&now| now < time) {
            war.step(&mut |_, event| past.push((now, event)));
        }
        Self { time, war, past }
    }

    fn warriors(&self) -> impl Iterator<Item = (usize, Name)> {
        let places = self.war.places.iter().enumerate();
        places.flat_map(|(at, place)| {
            place
                .warriors
                .iter()
                .flatten()
                .map(move |found| (at, found.name))
        })
    }

    /// A marcher was in another place just before.
    fn origin(&self, place: usize, event: &Event) -> usize {
        let (Event::Marched { warrior, .. } | Event::Reached { warrior, .. }) = event else {
            return place;
        };
        let found = self.warriors().find(|(_, name)| name == warrior);
        found.map_or(place, |(at, _)| at)
    }

    fn places_named_in(&self, line: &str) -> Vec<usize> {
        let line = format!("{line} ");
        let named = |words: String| line.contains(&format!(" {words} "));
        let by_warrior = self.warriors().filter(|(_, name)| named(name.to_string()));
        let by_city = self
            .war
            .cities()
            .filter(|city| named(format!("in city {city}")));
        let by_birth = Side::BOTH
            .into_iter()
            .filter(|side| named(side.name().into()) && named("born".into()));
        let homes = by_birth.map(|side| self.war.home(side));
        by_warrior
            .map(|(at, _)| at)
            .chain(by_city)
            .chain(homes)
            .collect()
    }

    /// Where the archers in `places` would shoot, if it is time to.
    fn places_in_range(&self, places: &[usize]) -> Vec<usize> {
        let is_archer = |&(at, name): &(usize, Name)| {
            let archer = self.war.places[at].warrior(name.side);
            places.contains(&at) && archer.is_some_and(|archer| archer.weapons.arrow > 0)
        };
        let archers = self
            .warriors()
            .filter(is_archer)
            .filter(|_| self.time.minute() == 35);
        let ahead = archers.map(|(at, name)| name.side.ahead_of(at));
        ahead
            .filter(|city| self.war.cities().contains(city))
            .collect()
    }

    fn describe(&self, at: usize, explanation: &mut Explanation) {
        let (place, time) = (&self.war.places[at], self.time);
        let owner = Side::BOTH
            .into_iter()
            .find(|&side| self.war.home(side) == at);
        let side_or_none = |side: Option<Side>| side.map_or("none", Side::name);
        explanation.state.push(match owner {
            Some(side) => {
                let headquarters = self.war.headquarters[side as usize];
                let next = headquarters.next_name(side);
                let price = self.war.case.healths[next.kind as usize];
                let (side, elements) = (side.name(), headquarters.elements);
                format!("The {side} headquarters, just before {time}: {elements} elements; {next} is next, for {price}")
            }
            None => format!(
                "City {at}, just before {time}: {} elements; flag: {}; last battle's winner: {}",
                place.elements,
                side_or_none(place.flag),
                side_or_none(place.winner)
            ),
        });
        for warrior in place.warriors.iter().flatten() {
            explanation
                .state
                .push(format!("  {}: {}", warrior.name, condition(warrior)));
            self.recall(warrior, explanation);
        }
    }

    /// The changes that no line has shown, and the rules that might have made one.
    fn recall(&self, present: &Warrior, explanation: &mut Explanation) {
        let name = present.name;
        for &(time, event) in &self.past {
            let is_recent = time.0 + RECENT_MINUTES >= self.time.0;
            let (rule, warrior) = match event {
                Event::Born { warrior } if is_recent => (Rule::Arming, warrior),
                // Morale and loyalty may stay unseen for hours.
                Event::Changed { rule, warrior }
                    if is_recent || matches!(rule, Rule::Morale | Rule::Loyalty) =>
                {
                    (rule, warrior)
                }
                Event::Earned { warrior, .. } if is_recent && warrior == name => {
                    explanation.state.push(format!("    {time} won its battle"));
                    explanation.cite(Rule::Rewards);
                    continue;
                }
                _ => continue,
            };
            if warrior.name == name {
                let (title, after) = (rule.wording().0, condition(&warrior));
                explanation
                    .state
                    .push(format!("    {time} {title}, to {after}"));
                explanation.cite(rule);
            }
        }
        if name.kind == Kind::Iceman && self.time.minute() == 10 {
            explanation.cite(Rule::Melting);
        }
        if present.weapons.sword > 0 && self.time.minute() == 55 {
            explanation.cite(Rule::SwordWear);
        }
    }
}

fn condition(warrior: &Warrior) -> String {
    let weapons = warrior.weapons;
    let parts = [
        Some(format!(
            "health {}, force {}",
            warrior.health, warrior.force
        )),
        warrior.morale.map(|morale| format!("morale {morale}")),
        warrior.loyalty.map(|loyalty| format!("loyalty {loyalty}")),
        (weapons.arrow > 0).then(|| format!("arrow({})", weapons.arrow)),
        weapons.bomb.then(|| "bomb".to_owned()),
        (weapons.sword > 0).then(|| format!("sword({})", weapons.sword)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}
