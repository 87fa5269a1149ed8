//! The two things that no flag of `helm template` can change: it always renders revision 1, and it
//! claims APIs that no cluster has any more. Where a template's code asks about either, Helm gets a
//! copy of the chart that has the cluster's answer. Text, strings and comments stay as they are.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::bytes::{Captures, Regex};

use super::chart_files::{ChartFiles, MAX_DEPTH, is_packed_subchart, is_template, unpacked};
use crate::kube::KubeVersion;
use crate::kube::validity::is_removed;
use crate::support::input;
use crate::support::interrupt::TemporaryFolder;

/// What Go's lexer passes over inside an action: a comment, a string or a raw string.
const NO_CODE: &str = r#"/\*.*?\*/|"(?:\\.|[^"\\])*"|`[^`]*`"#;

/// An action, and the things of note inside one.
static PATTERNS: LazyLock<Option<(Regex, Regex)>> = LazyLock::new(|| {
    let action = format!(r"(?s-u)\{{\{{(?:{NO_CODE}|.)*?\}}\}}");
    // Of all that a template can reach, only the list of APIs has a method `Has`.
    let api =
        r#"(?<asks>(?<method>\.Has)\s+\(?"|\bhas\s+")(?<api>[\w./-]+)"(?<list>\s+\S*APIVersions)?"#;
    let revision = r"(?<revision>(?:\$\w*)?(?:\.\w+)*\.Release\.Revision\b)";
    Regex::new(&action).ok().zip(Regex::new(&format!("(?s-u){api}|{revision}|{NO_CODE}")).ok())
});

#[derive(Clone, Copy)]
pub struct Answers {
    pub is_upgrade: bool,
    pub version: Option<KubeVersion>,
}

impl Answers {
    /// A copy of the chart that has the answers, or `None` if no template asks.
    pub fn copy_of(self, chart: &Path, files: &ChartFiles) -> io::Result<Option<TemporaryFolder>> {
        let asks = |(path, content): (&PathBuf, &Vec<u8>)| {
            let text = String::from_utf8_lossy(content);
            is_template(path)
                && (text.contains("APIVersions") || text.contains(".Revision"))
                && self.in_template(content) != *content
        };
        if !files.all().any(asks) {
            return Ok(None);
        }
        let mut originals = Vec::new();
        if chart.is_file() {
            originals = unpacked(&std::fs::read(chart)?);
            // Helm ignores no file of an archive.
            originals.retain(|(path, _)| path != Path::new(".helmignore"));
        } else {
            let visible = input::files_below(chart).unwrap_or_default();
            for file in visible.iter().chain([&chart.join(".helmignore")]).filter(|it| it.is_file())
            {
                let below = file.strip_prefix(chart).unwrap_or(file);
                originals.push((below.to_owned(), std::fs::read(file)?));
            }
        }
        let copy = TemporaryFolder::new()?;
        for (path, content) in originals {
            copy.write(&copy.path().join(&path), &self.in_file(&path, content, 0)?)?;
        }
        Ok(Some(copy))
    }

    /// An archive stays one, or the `.helmignore` of the chart above it would apply to its files.
    fn in_file(self, path: &Path, content: Vec<u8>, depth: usize) -> io::Result<Vec<u8>> {
        if !is_packed_subchart(path) || depth > MAX_DEPTH {
            return Ok(if is_template(path) { self.in_template(&content) } else { content });
        }
        let encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
        let mut archive = tar::Builder::new(encoder);
        for (path, content) in unpacked(&content) {
            let (content, mut header) =
                (self.in_file(&path, content, depth + 1)?, tar::Header::new_gnu());
            header.set_size(content.len() as u64);
            header.set_mode(0o644);
            archive.append_data(&mut header, Path::new("chart").join(path), &content[..])?;
        }
        archive.into_inner()?.finish()
    }

    fn in_template(self, template: &[u8]) -> Vec<u8> {
        let Some((action, question)) = &*PATTERNS else { return template.to_vec() };
        let answer = |found: &Captures| match found.name("api") {
            Some(api)
                if found.name("method").or(found.name("list")).is_some()
                    && is_removed(&String::from_utf8_lossy(api.as_bytes()), self.version) =>
            {
                [&found["asks"], b"removed/", &found[0][found["asks"].len()..]].concat()
            }
            None if self.is_upgrade && found.name("revision").is_some() => {
                [b"(add1 ", &found[0], b")"].concat()
            }
            _ => found[0].to_vec(),
        };
        let answer_all = |code: &Captures| question.replace_all(&code[0], answer).into_owned();
        action.replace_all(template, answer_all).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answered(template: &str) -> String {
        let answers = Answers { is_upgrade: true, version: Some(KubeVersion::v1(30)) };
        String::from_utf8(answers.in_template(template.as_bytes())).unwrap()
    }

    #[test]
    fn code_is_answered_as_the_cluster_would_answer() {
        assert_eq!(answered("{{ $.a.Release.Revision }}"), "{{ (add1 $.a.Release.Revision) }}");
        assert_eq!(
            answered(r#"{{ "}}" APIVersions.Has "policy/v1beta1" }}"#),
            r#"{{ "}}" APIVersions.Has "removed/policy/v1beta1" }}"#
        );
    }

    #[test]
    fn an_api_is_answered_however_it_is_asked_for() {
        for template in [
            r#"{{ if $apis.Has "policy/v1beta1" }}"#,
            r#"{{ if has "policy/v1beta1" $.Capabilities.APIVersions }}"#,
        ] {
            assert_eq!(answered(template), template.replace("policy/", "removed/policy/"));
        }
    }

    #[test]
    fn all_else_stays() {
        for template in [
            r#"{{ .a }} APIVersions.Has "policy/v1beta1" .Release.Revision {{ .b }}"#,
            r#"{{ has "policy/v1beta1" .Values.apis }}"#,
            r#"{{ APIVersions.Has "policy/v1" }} {{/* .Release.Revision */}}"#,
            r#"{{ `{{ .Release.Revision }}` }} {{ "\".Release.Revision" }}"#,
        ] {
            assert_eq!(answered(template), template);
        }
    }
}
