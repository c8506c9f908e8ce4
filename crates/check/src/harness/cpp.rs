//! The pasted code goes last in `check.cpp`, so that its macros reach none of the checker, and
//! into a namespace, so that globals named `map` or `time` clash with none of its headers.

pub fn wrap(template: &str, code: &str, boards: &str) -> String {
    let bare = without_comments_and_strings(code);
    // Headers cannot be included inside a namespace, so they are included first. They are then
    // skipped where they stand.
    let includes: Vec<String> = code
        .lines()
        .zip(bare.lines())
        .filter(|(_, bare)| bare.trim_start().starts_with('#'))
        .filter_map(|(line, _)| {
            line.split_once("include")?.1.trim_start().strip_prefix('<')?.split_once('>')
        })
        .map(|(header, _)| format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif"))
        .collect();
    // Nor can `std::hash` be specialised there.
    let extends_std = bare.contains("struct hash") || bare.contains("std::hash");
    let (open, close) = if extends_std { ("", "") } else { ("namespace pasted {", "}") };
    let call = owner(&bare).unwrap_or_default() + "solution";
    super::fill(
        template,
        &[
            ("BOARDS", boards),
            ("INCLUDES", &includes.join("\n")),
            ("OPEN", open),
            ("CODE", code),
            ("CALL", &call),
            ("CLOSE", close),
        ],
    )
}

/// What to write before `solution` to call it, if it is a member of a class or a namespace.
fn owner(bare: &str) -> Option<String> {
    let (mut scopes, mut found) = (Vec::new(), None);
    for statement in bare.split_inclusive(['{', '}', ';']) {
        let head = statement.split('(').next().unwrap_or(statement);
        let words: Vec<&str> = head
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|w| !w.is_empty())
            .collect();
        let declares_it =
            statement.contains('(') && words.len() > 1 && words.last() == Some(&"solution");
        match scopes.as_slice() {
            [] if declares_it && !head.contains("::solution") => return None,
            [Some(scope)] if declares_it => found = Some(String::clone(scope)),
            _ => {}
        }
        if statement.ends_with('{') {
            scopes.push(words.windows(2).rev().filter(|_| !statement.contains('(')).find_map(
                |pair| match pair[0] {
                    "class" | "struct" => Some(format!("std::make_unique<{}>()->", pair[1])),
                    "namespace" => Some(format!("{}::", pair[1])),
                    _ => None,
                },
            ));
        } else if statement.ends_with('}') {
            scopes.pop();
        }
    }
    found
}

/// The code with comments and literals cut down to their line breaks.
fn without_comments_and_strings(mut code: &str) -> String {
    let mut bare = String::new();
    while let Some(at) = code.find(['/', '"', '\'']) {
        let (before, rest) = code.split_at(at);
        bare.push_str(before);
        let is_digit_separator =
            rest.starts_with('\'') && before.ends_with(|c: char| c.is_ascii_digit());
        let length = match rest.as_bytes() {
            [b'/', b'/', ..] => rest.find('\n'),
            [b'/', b'*', ..] => rest[2..].find("*/").map(|end| end + 4),
            [quote @ (b'"' | b'\''), inside @ ..] if !is_digit_separator => {
                literal_length(inside, *quote)
            }
            _ => Some(1),
        };
        let (cut, after) = rest.split_at(length.unwrap_or(rest.len()));
        bare.extend(cut.matches('\n').chain([" "]));
        code = after;
    }
    bare + code
}

fn literal_length(inside: &[u8], quote: u8) -> Option<usize> {
    let mut is_escaped = false;
    let end = inside.iter().position(|&byte| {
        let ends = !is_escaped && (byte == quote || byte == b'\n');
        is_escaped = !is_escaped && byte == b'\\';
        ends
    });
    Some(end? + 2)
}
