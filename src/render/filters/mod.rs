//! The filters and tests that templates have, beyond Jinja's own or in their place.

mod data;
mod edits;
mod encode;
mod layout;
mod rewrite;
mod strings;

use minijinja::Environment;

pub fn add_to(environment: &mut Environment) {
    minijinja_contrib::add_to_environment(environment);
    // It would hold its items where the limits on size and depth cannot see them.
    environment.remove_global("cycler");
    data::add_to(environment);
    encode::add_to(environment);
    layout::add_to(environment);
    rewrite::add_to(environment);
    strings::add_to(environment);
}
