//! The way from a root to a node, written as `--set` takes it.

use std::fmt;
use std::ops::Deref;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Key(String),
    Index(usize),
}

impl Step {
    pub fn as_key(&self) -> Option<&str> {
        if let Self::Key(key) = self { Some(key) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(pub Vec<Step>);

impl Path {
    /// A dotted path of plain keys. The empty string is the root.
    pub fn dotted(text: &str) -> Self {
        Self::default().join(text)
    }

    pub fn join(&self, dotted: &str) -> Self {
        let keys = dotted.split_terminator('.').map(|key| Step::Key(key.to_owned()));
        Self(self.iter().cloned().chain(keys).collect())
    }

    pub fn append(&self, steps: &[Step]) -> Self {
        Self([self, steps].concat())
    }

    pub fn key(&self, key: &str) -> Self {
        self.append(&[Step::Key(key.to_owned())])
    }

    pub fn index(&self, index: usize) -> Self {
        self.append(&[Step::Index(index)])
    }
}

impl Deref for Path {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.0
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (position, step) in self.iter().enumerate() {
            match step {
                Step::Index(index) => write!(f, "[{index}]")?,
                Step::Key(key) => {
                    f.write_str(if position > 0 { "." } else { "" })?;
                    for character in key.chars() {
                        let escape = if ".,=[\\".contains(character) { "\\" } else { "" };
                        write!(f, "{escape}{character}")?;
                    }
                }
            }
        }
        Ok(())
    }
}
