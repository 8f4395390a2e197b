//! Text made safe for HTML.

use std::fmt::Display;

/// All that comes from a design or a teacher goes through here.
pub fn text(value: impl Display) -> String {
    html_escape::encode_quoted_attribute(&value.to_string()).into_owned()
}
