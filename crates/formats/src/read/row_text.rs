//! One line of text as a row of cells.

use super::draft::Row;
use super::glyphs;

/// What may stand around a row: separators, brackets and quotes.
const WRAPPING: [char; 14] =
    ['`', ' ', '\t', ',', ';', '|', '[', ']', '{', '}', '(', ')', '"', '\''];

/// The line without the marks of a comment, a quotation or a bullet, and without a comment
/// after it. In a maze `#` and `*` are cells, so they are marks only before digits.
pub fn without_remarks(line: &str) -> &str {
    let line =
        line.trim_start_matches(' ').strip_prefix("//").or(line.strip_prefix("> ")).unwrap_or(line);
    let line = line.split("//").next().unwrap_or(line);
    let is_digits = |text: &str| {
        let cells = || text.chars().filter(|c| !WRAPPING.contains(c));
        cells().nth(1).is_some() && cells().all(|c| c.is_ascii_digit())
    };
    let marked = ["# ", "* ", "- "].iter().find_map(|mark| line.trim_start().strip_prefix(mark));
    let line = marked.filter(|rest| is_digits(rest)).unwrap_or(line);
    let is_remark = |rest: &str| rest.contains(|c: char| c.is_alphanumeric());
    line.split_once(" #")
        .filter(|&(row, rest)| is_digits(row) && is_remark(rest))
        .map_or(line, |(row, _)| row)
}

/// Whether most of it is cells. A row with a typing error must count, or it would cut its board
/// in two without a word.
pub fn is_row(line: &str) -> bool {
    let (mut cells, mut marks, mut others) = (0, 0, 0);
    let plain = line.to_ascii_lowercase();
    if plain.contains("true") || plain.contains("false") {
        let is_boolean = |cell: &str| glyphs::boolean(cell).is_some();
        return fields(&plain).filter(|cell| is_boolean(cell)).count() * 2 > fields(&plain).count();
    }
    for character in line.chars().filter(|c| !WRAPPING.contains(c)) {
        match u8::try_from(character) {
            Ok(byte)
                if byte.is_ascii_digit()
                    || (glyphs::is_terrain(byte) && !byte.is_ascii_alphabetic()) =>
            {
                cells += 1;
            }
            Ok(byte) if glyphs::is_known(byte) => marks += 1,
            _ => others += 1,
        }
    }
    if others == 0 { cells + marks > 0 } else { cells >= others && cells + marks > others }
}

/// Whether it has three letters in a row that are not cells.
pub fn has_word(line: &str) -> bool {
    let is_cells =
        |word: &str| word.bytes().all(glyphs::is_known) || glyphs::boolean(word).is_some();
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2 && !is_cells(word))
}

/// The row in a line that `is_row` turned down but that touches a row of this `width`: one with
/// a label before it or a remark after it, or one with so many odd cells that it must be reported.
pub fn hidden_row(line: &str, width: usize, is_between_rows: bool) -> Option<&str> {
    let is_cell = |c: char| {
        u8::try_from(c).is_ok_and(glyphs::is_terrain) && c != '-' || WRAPPING.contains(&c)
    };
    let after_label = line.rsplit([':', '=']).next().filter(|rest| rest.len() < line.len());
    let before_remark = line.split(|c| !is_cell(c)).next().filter(|row| row.ends_with(' '));
    let fits = |part: &&str| width > 2 && is_row(part) && row(part).width == width;
    after_label.filter(fits).or(before_remark.filter(fits)).or_else(|| {
        let whole = row(line);
        let terrain =
            whole.cells.iter().filter(|&&cell| cell != b' ' && glyphs::is_terrain(cell)).count();
        let is_prose = line.contains(|c: char| c.is_alphabetic() && c != 'v');
        let is_likely = terrain * 2 > width || (is_between_rows && terrain > 0 && !is_prose);
        (whole.width == width && is_likely).then_some(line)
    })
}

/// The line's cells if it separates them, and otherwise the line as one field.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let inner = line.trim_matches(WRAPPING);
    // One separator a line, so that `0,0;1,0` is two numbers with decimal commas.
    let separator = ['\t', ';', '|', ','].into_iter().find(|&c| inner.contains(c)).unwrap_or(' ');
    let fields = inner.split(separator).map(|field| field.trim_matches(WRAPPING));
    fields.filter(move |field| separator != ' ' || !field.is_empty())
}

/// How many empty spreadsheet cells come before the first full one.
pub fn indent(line: &str) -> usize {
    let lead = &line[..line.len() - line.trim_start_matches(WRAPPING).len()];
    let is_separator = |c| c == ',' || c == ';' || (c == '\t' && line.trim().contains('\t'));
    lead.chars().filter(|&c| is_separator(c)).count()
}

pub fn row(line: &str) -> Row {
    let mut fields = fields(line).peekable();
    let first = fields.next().unwrap_or("");
    if fields.peek().is_none() {
        return Row::of_characters(first);
    }
    row_of(std::iter::once(first).chain(fields))
}

pub fn row_of<'a>(fields: impl Iterator<Item = &'a str>) -> Row {
    let mut row = Row::default();
    fields.for_each(|field| row.push(field));
    row
}

/// A string in a list of strings. Its spaces are open cells unless it has others.
pub fn quoted_row(text: &str) -> Row {
    if text.bytes().any(|byte| glyphs::is_visibly_open(byte) || byte == b'1') {
        row(text)
    } else {
        Row::of_characters(text)
    }
}

/// The line as up to four whole numbers, as a size line or an answer has.
pub fn numbers(line: &str) -> Option<Vec<usize>> {
    let parts = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|part| !part.is_empty());
    let number =
        |part: &str| part.parse().ok().filter(|_| part == "0" || !part.starts_with(['0', '+']));
    let numbers: Vec<usize> = parts.take(5).map(number).collect::<Option<_>>()?;
    let is_maze_row = line.contains('x') && (numbers.len() != 2 || numbers.contains(&0));
    ((1..=4).contains(&numbers.len()) && !is_maze_row).then_some(numbers)
}
