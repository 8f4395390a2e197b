//! Rust source as a flat list of words and punctuation. A literal is one word, quotes and all.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub fn tokens(source: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    flatten(source.parse().unwrap(), &mut tokens);
    tokens
}

fn flatten(stream: TokenStream, tokens: &mut Vec<String>) {
    for tree in stream {
        let TokenTree::Group(group) = tree else {
            tokens.push(tree.to_string());
            continue;
        };
        let [open, close] = match group.delimiter() {
            Delimiter::Brace => ["{", "}"],
            _ => ["(", ")"],
        };
        tokens.push(open.into());
        flatten(group.stream(), tokens);
        tokens.push(close.into());
    }
}
