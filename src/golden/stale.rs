//! Saying how the files on disk differ from what they should hold.

use super::{Generation, Outdated};
use crate::analysis::{Finding, STALE_FILE};
use crate::diff::{Options, Pair, text_diff};
use crate::manifest::{Id, quotes_secret};
use crate::origin::Origin;
use crate::problem::Problem;
use crate::source::Loader;

#[derive(Default)]
pub struct Staleness {
    pub pairs: Vec<Pair>,
    /// For the files that have the right objects and the wrong text.
    pub text_diffs: String,
    /// One for each file.
    pub findings: Vec<Finding>,
}

impl Generation {
    pub fn staleness(&self, loader: &Loader, options: &Options) -> Staleness {
        let needs_force = self.outdated.iter().any(|file| file.refusal().is_some());
        let force = if needs_force { " --force" } else { "" };
        let help = format!(
            "run `topochart generate{force}` with the same options, or the make target that does, and commit the result"
        );
        let mut staleness = Staleness::default();
        for file in &self.outdated {
            let reason = staleness.add(file, loader, options).unwrap_or_else(|problem| {
                format!("is stale, and cannot be read ({}: {})", problem.origin, problem.message)
            });
            staleness.findings.push(STALE_FILE.finding(
                &Id::outside_the_api("Bundle", &file.bundle),
                &Origin::file(&file.path),
                format!("{} {reason}", file.path.display()),
                help.clone(),
            ));
        }
        staleness
    }
}

impl Staleness {
    /// A line for each file. The last says what to do.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::from_iter(self.findings.iter().map(|it| Problem::new(&it.message)));
        if let (Some(problem), Some(finding)) = (problems.last_mut(), self.findings.last()) {
            problem.help = Some(finding.help.clone());
        }
        problems
    }

    /// Adds the differences of one file, and gives the words for what is wrong with it.
    fn add(
        &mut self,
        file: &Outdated,
        loader: &Loader,
        options: &Options,
    ) -> Result<String, Problem> {
        let old = file.on_disk.as_ref().map(|it| loader.generated_set(it, &mut Vec::new()));
        let new = file.fresh.as_ref().map(|it| it.set.with_objects(it.set.objects().to_vec()));
        let name = file.bundle.clone();
        let pair = match (old.transpose()?, new) {
            (Some(old), Some(new)) => Pair { name, old, new },
            (Some(old), None) => Pair { name, new: old.with_objects(Vec::new()), old },
            (None, Some(new)) => Pair { name, old: new.with_objects(Vec::new()), new },
            (None, None) => return Ok("is stale".into()),
        };
        let reason = match (&file.on_disk, &file.fresh) {
            (None, _) => "is missing",
            (_, None) => "was generated from a bundle that is gone",
            (Some(on_disk), Some(fresh)) => {
                let text = on_disk.text()?.content;
                if text.replace("\r\n", "\n") == fresh.text {
                    "differs only in line ends or encoding; see git's `core.autocrlf`"
                } else if pair.has_the_same_objects() {
                    // Lines cannot be masked, so a file with a Secret shows none. The text is
                    // what counts, since a Secret may stand in a comment.
                    let has_secret = quotes_secret(&text) || quotes_secret(&fresh.text);
                    if options.show_secrets || !has_secret {
                        let name = crate::terminal::one_line(file.path.display());
                        self.text_diffs += &text_diff(&name, &text, &fresh.text);
                    }
                    "has the same objects, but its text differs"
                } else {
                    "is stale"
                }
            }
        };
        self.pairs.push(pair);
        Ok(reason.into())
    }
}
