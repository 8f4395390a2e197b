//! A class's marks and faults, as one HTML file that has no script and loads nothing.

mod escaping;
mod pictures;

use std::path::Path;

use itertools::Itertools;

use crate::{Fault, Grade, Grader, HOW_TO_ANSWER, Outcome, Requirement};
use escaping::text;

const STYLE: &str = include_str!("page.css");

fn class(outcome: Outcome) -> &'static str {
    ["pass", "untested", "fail"][outcome as usize]
}

pub fn html(designs: &[(&Path, &Grade)], grader: &Grader) -> String {
    let exercise = &grader.exercise;
    let title = text(exercise.title.as_deref().unwrap_or("Quiz buzzers"));
    let (requirements, full) = (exercise.requirements(), exercise.full_score());
    let headings = requirements
        .iter()
        .map(|it| format!("<th>{}", it.name()))
        .join("");
    let rows = designs.iter().enumerate().map(|(place, (file, grade))| {
        let marks = grade.requirements().into_values();
        let marks = marks
            .map(|it| format!("<td class={}>{}", class(it), it.name()))
            .join("");
        let (name, result, score) = (text(file.display()), grade.result(), grade.score(exercise));
        format!(
            "<tr><th scope=row><a href=#design-{place}>{name}</a><td>{result}{marks}<td>{score}\n"
        )
    });
    let sections = designs.iter().enumerate().map(|(place, (file, grade))| {
        let (name, summary) = (text(file.display()), text(grade.summary()));
        format!(
            "<section id=design-{place}><h2>{name}</h2><p>{summary}</p>\n{}</section>\n",
            details(grade)
        )
    });
    format!(
        "<!doctype html>\n<html lang=en><meta charset=utf-8>
<meta name=viewport content=\"width=device-width, initial-scale=1\">
<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">
<title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>
<p>Simulated at {}, with a limit of {} s. What was not tested earns no mark.</p>
<div class=wide><table><tr><th scope=col>Design<th>Result{headings}<th>Of {full}\n{}</table></div>\n{}",
        grader.clock,
        exercise.limit,
        String::from_iter(rows),
        String::from_iter(sections),
    )
}

fn details(grade: &Grade) -> String {
    let parts = |requirement: Requirement| {
        let parts = grade.parts_of(requirement).into_iter();
        let mut parts = parts.map(|(part, it)| {
            format!(
                "<span class={}>{}: {}</span>",
                class(it),
                part.label(),
                it.name()
            )
        });
        format!("<dt>{}<dd>{}\n", requirement.name(), parts.join(" "))
    };
    let mut html = String::new();
    if grade.obstacle.is_none() {
        html += &format!(
            "<dl>{}</dl>\n",
            grade.requirements().into_keys().map(parts).join("")
        );
    }
    html.extend(grade.faults.iter().map(fault));
    html.extend(
        grade
            .untested
            .iter()
            .map(|it| format!("<p>{}</p>\n", text(it))),
    );
    if !grade.questions().is_empty() {
        html += &format!("<p>{}</p>\n", text(HOW_TO_ANSWER.replace('`', "")));
    }
    if !grade.advice.is_empty() {
        let items = grade
            .advice
            .iter()
            .map(|it| format!("<li>{}\n", text(it)))
            .join("");
        html += &format!("<h3>Advice, which does not count</h3><ul>{items}</ul>\n");
    }
    if !grade.wiring.is_empty() {
        let items = grade
            .wiring
            .iter()
            .map(|(topic, it)| format!("<dt>{topic}<dd>{}\n", text(it)));
        html += &format!("<h3>Understood</h3><dl>{}</dl>\n", String::from_iter(items));
    }
    html
}

fn fault(fault: &Fault) -> String {
    let Fault {
        part,
        glimpse,
        seconds,
        ..
    } = fault;
    let ports = (glimpse.ports.iter())
        .map(|(name, value)| format!("<code>{} = {}</code>", text(name), text(value)));
    format!(
        "<article><h3>{}, {}</h3><p>{}</p>
<p class=shown>At {seconds:.2} s: {} {}</p>\n<div class=wide>{}</div>
<p>Its inner signals are in <code>{}</code>.</p></article>\n",
        part.requirement().name(),
        part.label(),
        text(&fault.sentence),
        pictures::display(&glimpse.digits),
        ports.format(" "),
        pictures::waveform(glimpse, *seconds),
        text(fault.save_file.display()),
    )
}
