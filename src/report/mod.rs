//! An analysis in the forms that people and programs read.

mod cells;
pub mod check;
pub mod ci;
mod digest;
pub mod html;
pub mod json;
pub mod manual;
pub mod markdown;
mod node_upgrade;
pub mod preview;
mod tables;
pub mod text;
mod trace;

pub use digest::notes;
