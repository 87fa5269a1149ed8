//! Naming the cause behind a syntax error, without quoting the line.

use granit_parser::{ErrorKind, ScanError};

use super::{MAX_DEPTH, MAX_TREE_MB};
use crate::support::origin::Origin;
use crate::support::problem::Problem;

pub fn syntax_problem(error: &ScanError, text: &str, origin: &Origin) -> Problem {
    let number = error.marker().line();
    // The parser often notices a mistake only on the next line.
    let lines: Vec<&str> = text.lines().take(number).skip(number.saturating_sub(2)).collect();
    let starts_with = |marks: &[&str]| {
        lines
            .iter()
            .any(|line| marks.iter().any(|mark| line.trim_start_matches(' ').starts_with(mark)))
    };
    let help = match error.kind() {
        ErrorKind::RecursionLimitExceeded => return too_deep(origin),
        ErrorKind::UnknownAnchor => "define the anchor earlier in the document, or quote the `*`",
        ErrorKind::UnknownQuotedScalarEscape => "write `\\\\`, or use single quotes",
        _ if starts_with(&["\u{A0}"]) => return no_break_spaces(origin),
        _ if starts_with(&["<<<<<<<", "=======", ">>>>>>>"]) => "resolve the merge conflict",
        _ if starts_with(&["```"]) => "remove the Markdown code fence",
        _ if starts_with(&["//"]) || text.starts_with("//") => "start a comment with `#`, not `//`",
        // Between JSON's braces, tabs do no harm.
        _ if starts_with(&["\t", "-\t"]) && !text.starts_with('{') => {
            return origin
                .problem("invalid YAML: the line is indented with a tab")
                .help("indent with spaces");
        }
        _ if lines.iter().any(|line| line.contains(":\u{A0}")) => {
            "replace the no-break space after the colon with a plain one"
        }
        _ => "check the indentation, and quote text that holds `: `, ` #` or brackets",
    };
    origin.problem(format!("invalid YAML: {}", error.info())).help(help)
}

pub fn too_deep(origin: &Origin) -> Problem {
    origin.problem(format!("nesting is past the limit of {MAX_DEPTH} levels")).help("flatten it")
}

pub fn too_large(origin: &Origin) -> Problem {
    let message = format!("the file is past the limit of {MAX_TREE_MB} MB in memory");
    origin.problem(message).help("split it")
}

pub fn no_break_spaces(origin: &Origin) -> Problem {
    origin
        .problem("the line is indented with no-break spaces")
        .help("replace them with plain spaces")
}
