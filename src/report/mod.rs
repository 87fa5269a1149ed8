//! Every writer: findings, verdicts and diffs in the forms that people and programs read.

mod cells;
pub mod check;
pub mod ci;
pub mod diff;
mod digest;
pub mod html;
pub mod json;
pub mod manual;
pub mod markdown;
mod markup;
mod node_upgrade;
pub mod preview;
mod tables;
pub mod text;
mod trace;

pub use digest::notes;
