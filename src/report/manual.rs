//! The manual's section on each rule. It is built in, since an installed binary has no docs folder.

const RULES_PAGE: &str = include_str!("../../docs/rules.md");

/// What a report says to run, since its reader's repository has no copy of the manual.
pub fn command(rule: &str) -> String {
    format!("topochart explain {rule}")
}

pub fn link(rule: &str) -> String {
    format!("docs/rules.md#{rule}")
}

/// The Markdown under the rule's heading.
pub fn section(rule: &str) -> Option<&'static str> {
    let (_, rest) = RULES_PAGE.split_once(&format!("\n## {rule}\n"))?;
    rest.split("\n## ").next().map(str::trim)
}

/// The first paragraph of a rule's section, up to where it turns to its example.
pub fn description(section: &str) -> Option<String> {
    let paragraph = section.split("\n\n").next()?.replace('\n', " ");
    let (_severity, rest) = paragraph.split_once(". ")?;
    rest.split(" Here ").next().map(String::from)
}

/// Markdown with only the words of its links, which lead nowhere outside the manual.
pub fn without_links(markdown: &str) -> String {
    let link = regex::Regex::new(r"\[([^\[\]]+)\]\([a-z./#-]+\)");
    link.map_or(markdown.into(), |it| it.replace_all(markdown, "$1").into_owned())
}
