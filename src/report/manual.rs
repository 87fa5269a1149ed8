//! The manual's section on each rule. It is built in, since an installed binary has no docs folder.

const RULES_PAGE: &str = include_str!("../../docs/rules.md");

pub fn link(rule: &str) -> String {
    format!("docs/rules.md#{rule}")
}

/// The Markdown under the rule's heading.
pub fn section(rule: &str) -> Option<&'static str> {
    let (_, rest) = RULES_PAGE.split_once(&format!("\n## {rule}\n"))?;
    rest.split("\n## ").next().map(str::trim)
}

/// The first paragraph of the rule's section, up to where it turns to its example.
pub fn description(rule: &str) -> Option<String> {
    let paragraph = section(rule)?.split("\n\n").next()?.replace('\n', " ");
    let (_severity, rest) = paragraph.split_once(". ")?;
    rest.split(" Here ").next().map(String::from)
}
