//! Adding calls of ours to a template's expressions, where the engine has no hook of its own.
//!
//! They give the template a macro's output as plain text (see `run.rs`), and hold what it builds to
//! the limits (see `limits.rs`). No line break is added, so errors still name the right line.
//!
//! ```text
//! name()                    _built_(name())
//! "a: b"                    _literal_("a: b")
//! name[:63]                 _sliced_(_operand_(name)[:63])
//! name ~ suffix             _joined_(_operand_(name) ~ _operand_(suffix), 2)
//! list | sort               list | sort|_built_
//! a == b                    a == b|_clock_
//! {% set ns.all = x %}      {% set ns.all = _stored_((x)) %}
//! {% set text %}            {% set text|_built_ %}
//! ```

use std::mem::discriminant;

use minijinja::Error;
use minijinja::machinery::ast::{BinOp, BinOpKind, Call, CallArg, Expr, Macro, Set, Spanned, Stmt};
use minijinja::machinery::parse;
use minijinja::syntax::SyntaxConfig;

/// The source with the calls added.
pub fn hooked(source: &str, name: &str, syntax: &SyntaxConfig) -> Result<String, Error> {
    let mut hooks = Hooks { source, insertions: Vec::new() };
    hooks.statement(&parse(source, name, syntax.clone())?);
    // The sort is stable, so at one offset an outer call opens first and an inner one closes first.
    hooks.insertions.sort_by_key(|(offset, _)| *offset);
    let (mut result, mut done) = (String::new(), 0);
    for (offset, text) in hooks.insertions {
        result.extend([&source[done..offset], &text]);
        done = offset;
    }
    Ok(result + &source[done..])
}

struct Hooks<'a> {
    source: &'a str,
    insertions: Vec<(usize, String)>,
}

impl Hooks<'_> {
    fn insert(&mut self, offset: usize, text: &str) {
        self.insertions.push((offset, text.to_owned()));
    }

    /// Where the next of these characters is, at or after `from`.
    fn find(&self, from: usize, characters: &[char]) -> usize {
        from + self.source[from..].find(characters).unwrap_or(0)
    }

    fn statements(&mut self, statements: &[Stmt]) {
        for statement in statements {
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Template(template) => self.statements(&template.children),
            Stmt::EmitExpr(print) if matches!(print.expr, Expr::Const(_)) => {
                self.expression(&print.expr)
            }
            // Printing deals with marked text and with size by itself.
            Stmt::EmitExpr(print) => self.operands(&print.expr),
            Stmt::ForLoop(each) => {
                self.expression(&each.iter);
                self.expressions(&each.filter_expr);
                self.statements(&each.body);
                self.statements(&each.else_body);
            }
            Stmt::IfCond(branch) => {
                self.expression(&branch.expr);
                self.statements(&branch.true_body);
                self.statements(&branch.false_body);
            }
            Stmt::WithBlock(block) => {
                self.expressions(block.assignments.iter().map(|(_, value)| value));
                self.statements(&block.body);
            }
            Stmt::Set(set) => self.assignment(set),
            Stmt::SetBlock(block) => {
                let keyword = block.span().start_offset as usize;
                let filters_or_end = self.find(keyword, &['|', '-', '+', '%']);
                self.insert(filters_or_end, "|_built_ ");
                self.expressions(&block.filter);
                self.statements(&block.body);
            }
            Stmt::FilterBlock(block) => {
                self.insert(block.filter_span.start_offset as usize, "_built_|");
                self.expression(&block.filter);
                self.statements(&block.body);
            }
            Stmt::AutoEscape(block) => {
                // With escaping off, the engine would not tell captured output from other strings.
                self.insert(block.span().start_offset as usize + "autoescape".len(), " true or ");
                self.statements(&block.body);
            }
            Stmt::Macro(definition) => self.definition(definition),
            Stmt::CallBlock(block) => {
                self.call(&block.call);
                self.definition(&block.macro_decl);
            }
            Stmt::Do(action) => self.call(&action.call),
            Stmt::Block(block) => self.statements(&block.body),
            Stmt::Import(import) => self.expression(&import.expr),
            Stmt::FromImport(import) => self.expression(&import.expr),
            Stmt::Extends(extends) => self.expression(&extends.name),
            Stmt::Include(include) => self.expression(&include.name),
            Stmt::EmitRaw(_) | Stmt::Continue(_) | Stmt::Break(_) => {}
        }
    }

    fn definition(&mut self, definition: &Macro) {
        self.expressions(&definition.defaults);
        self.statements(&definition.body);
    }

    fn assignment(&mut self, set: &Spanned<Set>) {
        let (keyword, end) = (set.span().start_offset as usize, set.span().end_offset as usize);
        let equals = self.find(keyword, &['=']);
        let is_to_namespace = self.source[keyword..equals].contains('.');
        // `set pair = a, b` has no brackets of its own to put a call around.
        let is_tuple = matches!(set.expr, Expr::Tuple(_));
        if !is_to_namespace && !is_tuple {
            return self.expression(&set.expr);
        }
        self.insert(equals + 1, if is_to_namespace { "_stored_((" } else { "_built_((" });
        if is_tuple {
            self.operands(&set.expr)
        } else {
            self.expression(&set.expr)
        }
        self.insert(end, "))");
    }

    fn expressions<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr<'e>>) {
        for expression in expressions {
            self.expression(expression);
        }
    }

    /// Hooks an expression, and those inside it.
    fn expression(&mut self, expression: &Expr) {
        let call = match expression {
            Expr::Const(constant) if constant.value.as_str().is_some() => " _literal_(",
            _ if is_constant(expression) => return,
            Expr::Call(_) | Expr::List(_) | Expr::Tuple(_) | Expr::Map(_) => " _built_(",
            Expr::Filter(_) => {
                self.operands(expression);
                return self.insert(end_of(expression), "|_built_ ");
            }
            _ => return self.operands(expression),
        };
        self.insert(start_of(expression), call);
        self.operands(expression);
        self.insert(end_of(expression), ")");
    }

    /// Hooks the expressions inside this one, and the operators that need to see those.
    fn operands(&mut self, expression: &Expr) {
        match expression {
            Expr::Var(_) | Expr::Const(_) => {}
            Expr::BinOp(operation) if is_join(operation) => {
                let repeats = matches!(operation.op, BinOpKind::Mul);
                let call = if repeats { " _repeated_(_operand_(" } else { " _joined_(_operand_(" };
                self.insert(start_of(expression), call);
                let count = self.chain(operation);
                self.insert(end_of(expression), &format!("), {count})"));
            }
            Expr::BinOp(operation) => {
                self.expressions([&operation.left, &operation.right]);
                if is_comparison(operation) {
                    self.watch_clock(&operation.right);
                }
            }
            Expr::Compare(chain) => {
                self.expression(&chain.expr);
                for link in &chain.ops {
                    self.expression(&link.expr);
                    self.watch_clock(&link.expr);
                }
            }
            Expr::Test(test) => {
                self.expression(&test.expr);
                self.arguments(&test.args);
                if !test.args.is_empty() {
                    self.watch_clock(expression);
                }
            }
            Expr::Filter(filter) => {
                self.expressions(&filter.expr);
                self.arguments(&filter.args);
            }
            Expr::Slice(slice) => {
                self.insert(start_of(expression), " _sliced_(_operand_(");
                self.expression(&slice.expr);
                self.insert(self.find(end_of(&slice.expr), &['[']), ")");
                self.expressions([&slice.start, &slice.stop, &slice.step].into_iter().flatten());
                self.insert(end_of(expression), ")");
            }
            Expr::IfExpr(choice) => {
                self.expressions([&choice.true_expr, &choice.test_expr]);
                self.expressions(&choice.false_expr);
            }
            Expr::UnaryOp(operation) => self.expression(&operation.expr),
            Expr::GetAttr(lookup) => self.expression(&lookup.expr),
            Expr::GetItem(lookup) => {
                self.expression(&lookup.expr);
                if !is_constant(&lookup.subscript_expr) {
                    self.expression(&lookup.subscript_expr);
                }
            }
            Expr::Call(call) => self.call(call),
            Expr::List(list) => self.members(&list.items),
            Expr::Tuple(tuple) => self.members(&tuple.items),
            Expr::Map(map) => {
                self.members(&map.keys);
                self.members(&map.values);
            }
        }
    }

    /// A literal inside another is measured as a part of the outer one.
    fn members(&mut self, members: &[Expr]) {
        for member in members {
            match member {
                Expr::List(_) | Expr::Tuple(_) | Expr::Map(_) => self.operands(member),
                _ => self.expression(member),
            }
        }
    }

    /// `a ~ b ~ c` is parsed as `(a ~ b) ~ c`, and gets one call around all of it. Returns how many
    /// operands it has.
    fn chain(&mut self, operation: &Spanned<BinOp>) -> usize {
        let count = match &operation.left {
            Expr::BinOp(before)
                if discriminant(&before.op) == discriminant(&operation.op)
                    && before.span().start_offset == operation.span().start_offset =>
            {
                self.chain(before)
            }
            first => {
                self.expression(first);
                1
            }
        };
        let operator = self.find(end_of(&operation.left), &['~', '+', '*']);
        self.insert(operator, ")");
        self.insert(operator + 1, "_operand_(");
        self.expression(&operation.right);
        count + 1
    }

    /// A comparison of two large values is slow, so the time limit is checked beside each.
    fn watch_clock(&mut self, operand: &Expr) {
        self.insert(end_of(operand), "|_clock_ ");
    }

    fn call(&mut self, call: &Call) {
        self.expression(&call.expr);
        self.arguments(&call.args);
    }

    fn arguments(&mut self, arguments: &[CallArg]) {
        for argument in arguments {
            let (CallArg::Pos(value)
            | CallArg::Kwarg(_, value)
            | CallArg::PosSplat(value)
            | CallArg::KwargSplat(value)) = argument;
            self.expression(value);
        }
    }
}

fn is_join(operation: &BinOp) -> bool {
    matches!(operation.op, BinOpKind::Concat | BinOpKind::Add | BinOpKind::Mul)
}

fn is_comparison(operation: &BinOp) -> bool {
    use BinOpKind::{Eq, Gt, Gte, In, Lt, Lte, Ne};
    matches!(operation.op, Eq | Ne | Lt | Lte | Gt | Gte | In)
}

/// A literal with nothing but literals in it is no larger than its source.
fn is_constant(expression: &Expr) -> bool {
    match expression {
        Expr::Const(_) => true,
        Expr::List(list) => list.items.iter().all(is_constant),
        Expr::Tuple(tuple) => tuple.items.iter().all(is_constant),
        Expr::Map(map) => map.keys.iter().chain(&map.values).all(is_constant),
        _ => false,
    }
}

/// In `a.b.c()`, only the span of `a.b` starts at `a`, so this looks at each step of the chain.
fn start_of(expression: &Expr) -> usize {
    let own = expression.span().start_offset as usize;
    match expression {
        Expr::Call(call) => own.min(start_of(&call.expr)),
        Expr::Slice(slice) => own.min(start_of(&slice.expr)),
        Expr::GetAttr(lookup) => own.min(start_of(&lookup.expr)),
        Expr::GetItem(lookup) => own.min(start_of(&lookup.expr)),
        // These spans can start a token early, and are in a chain only between brackets.
        Expr::IfExpr(_) | Expr::Compare(_) | Expr::UnaryOp(_) => usize::MAX,
        Expr::BinOp(operation) if is_comparison(operation) => usize::MAX,
        _ => own,
    }
}

fn end_of(expression: &Expr) -> usize {
    expression.span().end_offset as usize
}
