//! An analysis in the forms that people and programs read.

pub mod lint;
pub mod preview;
