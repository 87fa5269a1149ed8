//! A diff as text, as a unified diff, as Markdown and as JSON.

mod json;
mod lines;
mod markdown;
mod sections;
mod summary;
#[cfg(test)]
mod tests;
mod text;
mod unified;

pub use unified::text_diff;
