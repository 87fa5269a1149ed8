//! The report as a pull request comment.

use super::lines::Line;
use super::sections::DiffSection;
use super::summary::flip_in_words;
use crate::report::markup::{MAX_COMMENT, append, code, escaped, folded_code, prose, shortened};
use crate::report::{digest, markdown};
use crate::review::diff::{Diff, Effect, ValueChange};
use crate::support::problem::{count, join};

const MAX_HIGHLIGHTS: usize = 15_000;
/// So that one huge object cannot crowd out the others.
const MAX_OBJECT: usize = 12_000;

impl Diff {
    pub fn to_markdown(&self) -> String {
        let mut out = String::new();
        self.append_markdown("Manifest changes", &mut out);
        out
    }

    /// Adds as much as fits to a comment that may have begun already.
    pub fn append_markdown(&self, title: &str, out: &mut String) {
        *out += &format!("### {title}\n\n{}\n\n", self.summary().join(" "));
        let mut highlights_left = 0;
        let findings = digest::findings(&self.analyses);
        let findings =
            findings.iter().map(|it| format!("\n{}", markdown::finding(it).trim_end()) + "\n");
        for items in [self.images(), self.highlights(), findings.collect()] {
            let limit = MAX_COMMENT.min(out.len() + MAX_HIGHLIGHTS);
            highlights_left += append(out, items.into_iter(), limit);
        }
        *out += if out.ends_with("\n\n") { "" } else { "\n" };
        let sections_left = append(out, self.sections().iter().map(folded), MAX_COMMENT);
        if highlights_left + sections_left > 0 {
            let (objects, notes) = (count(sections_left, "object"), count(highlights_left, "note"));
            *out += &format!(
                "Left out to fit in a comment: {objects} and {notes}. Run `topochart diff` to see everything.\n"
            );
        }
    }

    fn images(&self) -> Vec<String> {
        let mut items = Vec::new();
        for (key, entry) in &self.objects {
            for (field, bundles) in
                entry.fields.iter().filter(|(it, _)| it.path.ends_with(".image"))
            {
                if let ValueChange::Changed { old, new } = &field.change
                    && let Some((old, new)) = old.as_str().zip(new.as_str())
                {
                    let (object, within) = (code(&key.name()), escaped(&self.within(bundles)));
                    items.push(format!(
                        "- {object} **image**: {} → {}{within}\n",
                        code(old),
                        code(new)
                    ));
                }
            }
        }
        items
    }

    /// A list of the verdicts that change and the marks, which is not folded away.
    fn highlights(&self) -> Vec<String> {
        let mut items = Vec::new();
        let mut add = |object: String, label: &str, text: &str, bundles: &[String]| {
            let text = prose(&format!("{text}{}", self.within(bundles)));
            items.push(format!("- {} **{}**{text}\n", code(&object), escaped(label)));
        };
        for (flip, bundles) in &self.flips {
            add(flip.workload.to_string(), &flip_in_words(flip), "", bundles);
        }
        // An update that is refused is among the findings.
        for effect in Effect::ALL.into_iter().filter(|effect| *effect != Effect::ImmutableField) {
            for (key, entry) in &self.objects {
                for (impact, bundles) in entry.impacts.iter().filter(|(it, _)| it.effect == effect)
                {
                    add(key.name(), effect.name(), &format!(": {}", impact.detail), bundles);
                }
            }
        }
        items
    }
}

fn folded(section: &DiffSection) -> String {
    let mut body = String::new();
    let objects = match &section.objects[..] {
        [object] => code(object),
        objects => {
            body = format!("  {}\n", shortened(&format!("in {}", join(objects, ", "))));
            count(objects.len(), "object")
        }
    };
    let title = format!("{} {objects}{}", section.status.verb(), escaped(&section.within));
    if section.lines.is_empty() {
        return format!("<p>{title}</p>\n\n");
    }
    let lines_left = append(&mut body, section.lines.iter().map(line), MAX_OBJECT);
    if lines_left > 0 {
        body += &format!("… {} left out\n", count(lines_left, "more line"));
    }
    folded_code(&title, "diff", &body)
}

fn line(line: &Line) -> String {
    let heading = |text: &str| format!("  {}\n", shortened(text));
    let signed = |sign: char, text: &str| format!("{sign}   {}\n", shortened(text));
    match line {
        Line::Heading(text) => heading(text),
        Line::Inline { path, old, new, note } => {
            heading(&format!("{path}{note}")) + &signed('-', old) + &signed('+', new)
        }
        Line::Replaced { old, new } => signed('-', old) + &signed('+', new),
        Line::Signed { sign, text } => signed(*sign, text),
    }
}
