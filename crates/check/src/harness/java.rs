//! The pasted code goes into `Check.java` as text, which that file compiles when it runs. So its
//! package, class names and line numbers stay its own, and each board gets fresh classes.

use std::fmt::Write;

/// A Java constant holds 65,535 bytes, and a character may take three.
const MAX_CONSTANT: usize = 20_000;

pub fn wrap(template: &str, code: &str, boards: &str) -> String {
    let (mut literals, mut length) = (String::from("        \""), 0);
    for unit in code.encode_utf16() {
        length += 1;
        match u8::try_from(unit) {
            Ok(b'\n') => literals.push_str("\\n\" +\n        \""),
            Ok(byte @ (b'"' | b'\\')) => literals.extend(['\\', byte.into()]),
            Ok(byte @ b' '..=b'~') => literals.push(byte.into()),
            // The compiler expands `\u000d` before it reads the literal, which would end it.
            Ok(byte @ ..b' ') => _ = write!(literals, "\\{byte:03o}"),
            _ => _ = write!(literals, "\\u{unit:04x}"),
        }
        if length % MAX_CONSTANT == 0 {
            literals.push_str("\",\n        \"");
        }
    }
    literals.push('"');
    super::fill(template, &[("CODE", &literals), ("BOARDS", boards)])
}
