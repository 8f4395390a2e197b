//! Follows the paths in a file up to the crate's root, and notes what they name there.

use super::tokens::tokens;

/// `depth` counts the modules from the root down to the file's own. A glob or another name for the
/// root could reach anything, and is given as `*`.
pub fn named_at_root(depth: usize, source: &str) -> Vec<String> {
    let tokens = tokens(source);
    let tokens = Vec::from_iter(tokens.iter().map(String::as_str));
    let mut named = Vec::new();
    // For each open brace, whether it is a module's.
    let mut braces = Vec::new();
    let mut rest = tokens.as_slice();
    loop {
        rest = match rest {
            [] => return named.into_iter().map(str::to_owned).collect(),
            ["crate" | "super", ..] => {
                let inline = braces.iter().filter(|&&is_module| is_module).count();
                follow(rest, Some(depth + inline), &mut named)
            }
            ["mod", _, "{", after @ ..] | ["{", after @ ..] => {
                braces.push(rest[0] == "mod");
                after
            }
            ["}", after @ ..] => {
                braces.pop().expect("a brace closes that never opened");
                after
            }
            [_, after @ ..] => after,
        };
    }
}

/// Reads a path or a tree of them, and gives what follows. It starts `depth` modules below the
/// root, or with `None` once it has gone down into a module and so cannot climb again.
fn follow<'t, 's>(
    tokens: &'t [&'s str],
    depth: Option<usize>,
    named: &mut Vec<&'s str>,
) -> &'t [&'s str] {
    let Some((&first, mut rest)) = tokens.split_first() else {
        return tokens;
    };
    let depth = match first {
        "{" => loop {
            rest = match rest {
                ["}", after @ ..] => return after,
                [",", after @ ..] | ["as", _, after @ ..] => after,
                [] => return rest,
                _ => follow(rest, depth, named),
            };
        },
        "crate" => Some(0),
        "self" => depth,
        "super" => depth.and_then(|depth| depth.checked_sub(1)),
        name => {
            named.extend((depth == Some(0)).then_some(name));
            None
        }
    };
    match rest {
        [":", ":", after @ ..] => return follow(after, depth, named),
        ["as", ..] if depth == Some(0) => named.push("*"),
        _ => {}
    }
    rest
}
