//! Keeps the modules that a design uses, and refuses one that asks to reach outside the simulation.
//!
//! It reads text whose macros have been expanded. A refusal tells the author what no circuit can
//! do. It keeps nobody safe: confinement does that.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use anyhow::Result;
use regex::{Match, Regex};

use super::obstacle::Obstacle;

/// Strings, comments, escaped names, numbers, and words with whatever sign they begin with.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#""(?:[^"\\\n]|\\(?s:.))*"|/\*(?s:.*?)\*/|//.*|\\\S+|[0-9'][0-9A-Za-z_']*|[`$A-Za-z_][0-9A-Za-z_$]*"#;
    Regex::new(pattern).expect("it is valid")
});
const LINE: &str = "`line ";
const HARMLESS: &str = "$ $bits $bitstoreal $cast $ceil $clog2 $cos $countbits $countones \
    $dimensions $display $displayb $displayh $error $exp $fatal $fell $finish $floor $high $hold \
    $increment $info $isunknown $itor $left $ln $log10 $low $monitor $onehot $onehot0 $past $pow \
    $random $readmemb $readmemh $realtime $realtobits $right $root $rose $rtoi $setup $sformat \
    $sformatf $signed $sin $size $sqrt $stable $stime $stop $strobe $test$plusargs $time \
    $timeformat $unit $unsigned $urandom $urandom_range $value$plusargs $warning $write \
    `begin_keywords `celldefine `default_nettype `end_keywords `endcelldefine `line \
    `nounconnected_drive `pragma `resetall `timescale `unconnected_drive";

struct Module<'a> {
    name: &'a str,
    span: Range<usize>,
}

/// `text` without the modules that `top` does not use, such as benches. Lines keep their numbers.
pub fn screen(text: &str, top: &str) -> Result<String> {
    let modules = modules_in(text);
    if !modules.iter().any(|module| module.name == top) {
        let names = Vec::from_iter(modules.iter().map(|module| module.name));
        return Err(Obstacle::DoesNotCompile.because(match names.join(", ") {
            none if none.is_empty() => "there is no Verilog module in it".to_owned(),
            names => format!("there is no module {top}; name one with --top: {names}"),
        }));
    }
    let used = used_by(top, &modules, text);
    let (mut kept, mut copied) = (String::new(), 0);
    let mut defined: Vec<&Module<'_>> = Vec::new();
    for module in &modules {
        let earlier = defined.iter().find(|earlier| earlier.name == module.name);
        match earlier {
            None if used.contains(module.name) => defined.push(module),
            Some(earlier) if code_of(earlier, text) != code_of(module, text) => {
                let [one, other] =
                    [earlier.span.start, module.span.start].map(|offset| place(text, offset));
                let name = module.name;
                return Err(Obstacle::DoesNotCompile.because(format!(
                    "there are two modules {name}, at {one} and {other}"
                )));
            }
            _ => {
                let lines = text[module.span.clone()].split('\n');
                let blanked = lines.map(|line| if line.starts_with(LINE) { line } else { "" });
                kept += &text[copied..module.span.start];
                kept += &Vec::from_iter(blanked).join("\n");
                copied = module.span.end;
            }
        }
    }
    kept += &text[copied..];
    refuse_escapes(&kept)?;
    Ok(kept)
}

fn modules_in(text: &str) -> Vec<Module<'_>> {
    let mut modules: Vec<Module<'_>> = Vec::new();
    let mut tokens = TOKEN
        .find_iter(text)
        .filter(|token| !token.as_str().starts_with('/'));
    while let Some(token) = tokens.next() {
        let unfinished = modules
            .last_mut()
            .filter(|module| module.span.end == text.len());
        match (token.as_str(), unfinished) {
            ("endmodule", Some(module)) => module.span.end = token.end(),
            ("module", unfinished) => {
                if let Some(module) = unfinished {
                    module.span.end = token.start();
                }
                let name = tokens.next().map_or("", |name| name.as_str());
                modules.push(Module {
                    name,
                    span: token.start()..text.len(),
                });
            }
            _ => {}
        }
    }
    modules
}

/// Every word in `top`, and in the modules that those words name.
fn used_by<'a>(top: &'a str, modules: &[Module<'a>], text: &'a str) -> HashSet<&'a str> {
    let (mut used, mut pending) = (HashSet::from([top]), vec![top]);
    while let Some(name) = pending.pop() {
        for module in modules.iter().filter(|module| module.name == name) {
            let words = TOKEN
                .find_iter(&text[module.span.clone()])
                .map(|token| token.as_str());
            pending.extend(words.filter(|word| used.insert(word)));
        }
    }
    used
}

/// The same for a file that is both included and compiled.
fn code_of(module: &Module<'_>, text: &str) -> String {
    let lines = text[module.span.clone()]
        .lines()
        .filter(|line| !line.starts_with(LINE));
    lines.flat_map(str::split_whitespace).collect()
}

fn refuse_escapes(text: &str) -> Result<()> {
    let harmless: HashSet<&str> = HARMLESS.split_whitespace().collect();
    let escapes = |token: &Match<'_>| {
        let word = token.as_str();
        word.starts_with("\"DPI") || (word.starts_with(['$', '`']) && !harmless.contains(word))
    };
    let Some(token) = TOKEN.find_iter(text).find(escapes) else {
        return Ok(());
    };
    let harm = match token.as_str() {
        "$system" => "runs a command",
        word if ["$f", "$dump", "$writemem"]
            .iter()
            .any(|start| word.starts_with(start)) =>
        {
            "can write files"
        }
        _ => "could reach outside the simulation",
    };
    Err(Obstacle::Refused.because(format!(
        "{}: {} {harm}; it was not run",
        place(text, token.start()),
        token.as_str()
    )))
}

/// Such as `timer.v:12`.
fn place(text: &str, offset: usize) -> String {
    let mut lines_above = text[..offset].rsplit('\n').skip(1).enumerate();
    let found = lines_above.find_map(|(between, line)| {
        let (number, rest) = line.strip_prefix(LINE)?.split_once(" \"")?;
        Some(format!(
            "{}:{}",
            rest.rsplit_once('"')?.0,
            number.parse::<usize>().ok()?.saturating_add(between)
        ))
    });
    found.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screened(code: &str) -> Result<String> {
        screen(&format!("`line 1 \"a.v\" 0\n{code}"), "buzzer")
    }

    #[test]
    fn every_way_out_is_refused_with_its_place() {
        for (code, named) in [
            ("initial $system(\"ls\");", "$system runs"),
            ("initial #1ns$system(\"ls\");", "$system runs"),
            ("initial f = $fopen(\"x\");", "$fopen can write"),
            ("initial $dumpvars;", "$dumpvars can write"),
            ("initial $writememh(\"x\", m);", "$writememh can write"),
            ("initial $c(\"f();\");", "$c could"),
            ("import \"DPI-C\" function int f();", "\"DPI-C\" could"),
            ("`systemc_header", "`systemc_header could"),
            (
                "initial begin $display(\"\\\n\"); $system(\"ls\"); end",
                "$system runs",
            ),
            ("wire \\\" ; initial $system(\"ls\");", "$system runs"),
        ] {
            let error = screened(&format!(
                "module buzzer; inner i(); endmodule\nmodule inner;\n{code}\nendmodule"
            ));
            let message = error.unwrap_err().to_string();
            let line = 2 + code.lines().count();
            assert!(
                message.starts_with(&format!("refused: a.v:{line}: {named}")),
                "{message}"
            );
        }
    }

    #[test]
    fn bench_is_dropped_and_lines_keep_their_numbers() {
        let design = "module buzzer; wire a$b; initial $display(\"$system\"); endmodule";
        let kept = screened(&format!(
            "module tb;\nbuzzer b(); initial $dumpvars;\nendmodule\n{design}"
        ));
        assert_eq!(kept.unwrap(), format!("`line 1 \"a.v\" 0\n\n\n\n{design}"));
    }

    #[test]
    fn module_may_stand_twice_only_if_both_are_alike() {
        let twice = |second: &str| {
            screened(&format!(
                "module buzzer; endmodule\nmodule buzzer; {second} endmodule"
            ))
        };
        assert_eq!(twice("").unwrap().matches("buzzer").count(), 1);
        assert!(
            twice("wire w;")
                .unwrap_err()
                .to_string()
                .ends_with("at a.v:1 and a.v:2")
        );
    }
}
