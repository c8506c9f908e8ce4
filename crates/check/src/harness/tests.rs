//! Compiles and runs the files, with the very commands that the page shows.

use std::process::Command;

use racetrack_formats::read::parse;
use racetrack_formats::syntax::Syntax::{self, Cpp, Java};

use super::harness;
use crate::right_answer;

const UNTIDY_JAVA: &str = include_str!("../../../../tests/solutions/Untidy.java");
const UNTIDY_CPP: &str = include_str!("../../../../tests/solutions/untidy.cpp");

/// What the user sees, and whether the command succeeded.
fn run(code: &str, syntax: Syntax) -> (String, bool) {
    let harness = harness(code, syntax, 1).unwrap();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(&harness.file_name), &harness.source).unwrap();
    let output =
        Command::new("sh").args(["-c", &harness.command]).current_dir(&folder).output().unwrap();
    (
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned(),
        output.status.success(),
    )
}

#[track_caller]
fn check(code: &str, syntax: Syntax, expected: &str) -> String {
    let (output, succeeded) = run(code, syntax);
    assert!(output.contains(expected), "{output}");
    assert_eq!(succeeded, expected == "PASSED", "{output}");
    output
}

#[track_caller]
fn check_wrong(code: &str, syntax: Syntax) {
    let pasted = parse(check(code, syntax, "WRONG")).unwrap();
    assert_eq!((pasted.len(), pasted[0].board().rows()), (1, 3));
    assert_eq!(pasted[0].expected(), Some(right_answer(pasted[0].board())));
}

#[test]
fn untidy_java_passes() {
    let longer_than_a_constant =
        format!("{UNTIDY_JAVA}\r\n// /*BOARDS*/ {}", "길다😀".repeat(12_000));
    check(&longer_than_a_constant, Java, "PASSED");
}

#[test]
fn untidy_cpp_passes() {
    check(UNTIDY_CPP, Cpp, "PASSED");
}

#[test]
fn a_wrong_solution_gets_the_smallest_board_in_a_form_that_pastes_back() {
    check_wrong(
        &UNTIDY_JAVA.replace(" + car.way))", "))").replace("null, 0", "Way.RIGHT, 0"),
        Java,
    );
    check_wrong(&UNTIDY_CPP.replace("0, 0, 0, NONE", "0, 0, 0, RIGHT"), Cpp);
}

#[test]
fn the_solution_is_found_wherever_it_is_declared() {
    check(
        "public class Check { class Inner { long solution(int[][] b) { return 7; } } }",
        Java,
        "gives 7",
    );
    check("class Main { private static int solution(int[][] b) { return 7; } }", Java, "gives 7");
    let cpp = "#include <bits/stdc++.h>\nusing namespace std;\nint map[9], visit;\n";
    check(
        &format!(
            "{cpp}class Racer {{ public: int solution(vector<vector<int>> b) {{ return 7 + map[visit]; }} }};"
        ),
        Cpp,
        "gives 7",
    );
    let hashed =
        "#include <functional>\nstruct P {};\nnamespace std { template<> struct hash<P> {}; }\n";
    check(
        &format!(
            "{hashed}namespace mine {{ int solution(std::vector<std::vector<int>> b) {{ return 7; }} }}\nint main() {{}}"
        ),
        Cpp,
        "gives 7",
    );
}

#[test]
fn java_failures_are_named() {
    let body =
        |body| format!("class Solution {{\n  int solution(int[][] board) {{\n    {body}\n  }}\n}}");
    check(&body("while (true) System.out.println(1);"), Java, "TIMEOUT");
    check(&body("return board[9][9];"), Java, "out of bounds for length 3 at line 3");
    check(&body("return solution(board);"), Java, "StackOverflowError");
    check(&body("System.exit(0); return 0;"), Java, "System.exit");
    check(&body("return 0"), Java, "expected at line 3");
    check("class Empty {}", Java, "no solution(int[][] board)");
}

#[test]
fn cpp_failures_are_named() {
    let body = |body| {
        format!(
            "#include <vector>\nint solution(std::vector<std::vector<int>> board) {{\n  {body}\n}}"
        )
    };
    check(&body("while (true) std::fputs(\"more\", stderr);"), Cpp, "TIMEOUT");
    check(&body("return board.at(9)[0];"), Cpp, "ERROR: exception");
    check(&body("std::abort();"), Cpp, "crashed");
    check(&body("return missing;"), Cpp, "solution.cpp:3");
}
