//! Whether one CEL rule accepts all that another does, as far as their text shows.

/// `true` only where that is certain.
pub fn implies(old: &str, new: &str) -> bool {
    let (old, new) = (old.trim(), new.trim());
    let ([old_any, new_any], [old_all, new_all]) =
        ([old, new].map(|it| operands(it, "||")), [old, new].map(|it| operands(it, "&&")));
    if without_blanks(old) == without_blanks(new) {
        true
    } else if old_any.len() > 1 {
        old_any.iter().all(|it| implies(it, new))
    } else if new_any.len() > 1 {
        new_any.iter().any(|it| implies(old, it))
    } else if new_all.len() > 1 {
        new_all.iter().all(|it| implies(old, it))
    } else if old_all.len() > 1 {
        old_all.iter().any(|it| implies(it, new))
    } else {
        has_a_wider_bound(&without_blanks(old), &without_blanks(new)) || has_more_choices(old, new)
    }
}

/// Those inside strings stay.
fn without_blanks(rule: &str) -> String {
    let parts = rule.split_inclusive(['"', '\'']).enumerate();
    parts
        .map(
            |(index, it)| {
                if index % 2 == 0 { it.replace(char::is_whitespace, "") } else { it.into() }
            },
        )
        .collect()
}

/// As from `self in ['a']` to `self in ['a', 'b']`.
fn has_more_choices(old: &str, new: &str) -> bool {
    let [Some((subject, were)), Some((same, are))] =
        [old, new].map(|it| it.strip_suffix(']')?.rsplit_once(" in ["))
    else {
        return false;
    };
    let is_kept = |choice: &&str| operands(are, ",").iter().any(|it| it.trim() == choice.trim());
    subject == same && !subject.contains(['?', '=', '!']) && operands(were, ",").iter().all(is_kept)
}

/// The operands of an operator outside all brackets and strings. A conditional binds less tightly
/// than either operator, so it stays whole.
fn operands<'a>(rule: &'a str, operator: &str) -> Vec<&'a str> {
    let (mut operands, mut start, mut depth, mut quote) = (Vec::new(), 0, 0, None);
    for (at, character) in rule.char_indices() {
        match (quote, character) {
            (_, '\\') | (None, '?') if depth == 0 => return vec![rule],
            (Some(open), _) => quote = (character != open).then_some(open),
            (None, '"' | '\'') => quote = Some(character),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            (None, _) if depth == 0 && at >= start && rule[at..].starts_with(operator) => {
                operands.push(&rule[start..at]);
                start = at + operator.len();
            }
            (None, _) => {}
        }
    }
    operands.push(&rule[start..]);
    operands
}

/// As from `size(self) <= 8` to `size(self) <= 16`.
fn has_a_wider_bound(old: &str, new: &str) -> bool {
    let split = |rule: &str| {
        let subject = rule.trim_end_matches(|it: char| it.is_ascii_digit());
        Some((subject.trim_end().to_owned(), rule[subject.len()..].parse::<u64>().ok()?))
    };
    let Some(((subject, was), (same, is))) = split(old).zip(split(new)) else { return false };
    let ends = |operators: [&str; 2]| operators.iter().any(|it| subject.ends_with(it));
    subject == same
        && !subject.contains('?')
        && ((ends(["<", "<="]) && is >= was) || (ends([">", ">="]) && is <= was))
}

#[cfg(test)]
mod tests {
    use super::implies;

    #[test]
    fn a_rule_is_looser_only_where_its_text_proves_it() {
        for (old, new) in [
            ("a", "a || b"),
            ("a && b", "b"),
            ("a || b", "c || b || a"),
            ("size(a) <= 8", "size(a)<=16"),
            ("a in [1]", "a in [2, 1]"),
        ] {
            assert!(implies(old, new) && !implies(new, old), "{old} to {new}");
        }
        for (old, new) in [("a", "c ? b : d || a"), ("a", "!(b || a)"), ("'a", "'a || b'")] {
            assert!(!implies(old, new), "{old} to {new}");
        }
    }
}
