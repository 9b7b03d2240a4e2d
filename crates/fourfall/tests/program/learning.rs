//! `solve`, `puzzles`, and puzzles in `sim`.

use std::path::Path;

use serde_json::{Value, json};

use crate::run;

const OPENER: &str = "v115@9gE8EeF8DeG8CeF8NeAgH";

#[test]
fn solve_counts_queues_and_gives_moves_that_sim_plays_to_a_perfect_clear_under_those_rules() {
    let home = tempfile::tempdir().unwrap();
    let solve =
        |words: &str| run(home.path(), &format!("solve --json --fumen {OPENER} {words}"), b"");
    assert_eq!(solve("--pattern I,*p4").json(), json!({"solved": 711, "total": 840}));
    for (queue, rules) in
        [("ITJL", "modern"), ("IJTL", "league"), ("ITJLO", "arcade"), ("ITJL", "classic")]
    {
        let answer = solve(&format!("--pattern {queue} --rules {rules}")).json();
        let case = json!({"rules": rules, "fumen": OPENER, "queue": queue, "seed": 7, "moves": answer["solution"]});
        let lines = run(home.path(), "sim", case.to_string().as_bytes()).json()["lines"].clone();
        assert!(
            lines == 4 || answer["solved"] == 0 && rules != "modern",
            "{rules} {answer} {lines}"
        );
    }
    for (words, cause) in [
        ("--pattern *!*!", "limit of 5 million"),
        ("--pattern TX", "character 2"),
        ("--pattern T --rows 3", "4 rows high"),
        ("--pattern T --rules pentomino", "seven usual"),
    ] {
        let ran = solve(words);
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn sim_wins_every_listed_puzzle_with_its_solution_and_not_without() {
    let home = tempfile::tempdir().unwrap();
    let listed = run(home.path(), "puzzles --json", b"").json();
    let case = |own: &Value| {
        format!(
            "{}\n{}\n",
            json!({"rules": own["id"], "moves": own["solution"]}),
            json!({"rules": own["id"]})
        )
    };
    let ran = run(
        home.path(),
        "sim",
        listed.as_array().unwrap().iter().map(case).collect::<String>().as_bytes(),
    );
    let won: Vec<bool> = ran
        .out
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["state"] == "won")
        .collect();
    assert_eq!(won, [true, false].repeat(listed.as_array().unwrap().len()), "{}", ran.err);
    assert!(
        run(home.path(), "play spins/nothing", b"").err.contains("`fourfall puzzles` lists them")
    );
}

/// The fumen of `field`, which is a code up to its first page's piece, with that comment.
fn commented(field: &str, comment: &str) -> String {
    let digits = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut code = format!("{field}AgW");
    let mut put = |number: usize, count: usize| {
        code.extend((0..count).map(|place| char::from(digits[number >> (6 * place) & 63])));
    };
    let escaped = comment.replace(' ', "%20");
    put(escaped.len(), 2);
    for four in escaped.as_bytes().chunks(4) {
        put(four.iter().rev().fold(0, |number, &byte| number * 96 + usize::from(byte - 32)), 5);
    }
    code
}

const FIELD: &str = "v115@BhF8DeF8CeG8EeE8Je";

/// The count, or else the error.
fn answer(home: &Path, words: &str) -> String {
    let ran = run(home, &format!("solve {words}"), b"");
    if ran.status == 0 { ran.out } else { ran.err }
}

#[test]
fn solve_obeys_a_fumens_comment_or_names_what_it_cannot() {
    let home = tempfile::tempdir().unwrap();
    let no_hold = answer(home.path(), &format!("-t {FIELD}AgH -p L,*p4;S,*p4 --no-hold"));
    assert!(no_hold.contains(" of 1,680") && !no_hold.starts_with("662"), "{no_hold}");
    for (comment, flags, wanted) in [
        ("4 --patterns L,*p4;S,*p4", "", "662 of 1,680"),
        ("-p 'L,*p4; S,*p4' -c 4 -td 2 -d softdrop", "", "662 of 1,680"),
        ("-p L, *p4 S,*p4 L,*p4", "", "662 of 1,680"),
        ("4 -p L,*p4;S,*p4 --hold avoid", "", &no_hold),
        ("3 -p OOOO", "--rows 4 --pattern L,*p4;S,*p4", "662 of 1,680"),
        ("The 2nd set-up - it's 84% for L", "-p L,*p4;S,*p4", "662 of 1,680"),
        ("3", "-p *p4", "the stack is 4 rows high"),
        ("4 -p *p4 -d harddrop", "", "`-d` must be `softdrop`, not `harddrop`"),
        ("4 -p *p4 --hodl avoid", "", "`--hodl` is not an option"),
        ("4 -p *p9", "", "the pattern `*p9` is wrong"),
        ("20 -p *p4", "", "from 1 to 12"),
        ("4", "", "give `--pattern`"),
        ("4 -p *p4", "--page 2", "no page 2"),
    ] {
        let said = answer(home.path(), &format!("--fumen {} {flags}", commented(FIELD, comment)));
        assert!(said.contains(wanted), "{comment}: {said}");
    }
}

#[test]
fn solve_plays_a_quiz_with_its_hold_and_counts_the_piece_on_the_page() {
    let home = tempfile::tempdir().unwrap();
    let quiz = commented(OPENER.strip_suffix("AgH").unwrap(), "#Q=[I](T)JL");
    let answer = run(home.path(), &format!("solve --json --fumen {quiz}"), b"").json();
    let case = json!({"rules": "modern", "set": {"setup.hold": "I"}, "fumen": quiz, "queue": "TJL", "seed": 7, "moves": answer["solution"]});
    assert_eq!(run(home.path(), "sim", case.to_string().as_bytes()).json()["lines"], 4);
    // Page 1 locks a flat I on the empty floor, and page 2 an O beside it.
    let solved = |words: &str| {
        run(home.path(), &format!("solve --json -t v115@vhBxOJTLJ -c 2 {words}"), b"").json()["solved"]
            .clone()
    };
    assert_eq!([solved("-p IOOO"), solved("-p IOO"), solved("-p IOO -P 2")], [1, 0, 1]);
}

#[test]
fn solve_reads_field_and_pattern_files_or_names_the_line_at_fault() {
    let home = tempfile::tempdir().unwrap();
    let (rows, both) = ("____XXXXXX\n____XXXXXX\n___XXXXXXX\n_____XXXXX\n", "L,*p4\nS,*p4");
    let (right, code) = ("662 of 1,680", commented(FIELD, "4 -p T"));
    for (field, patterns, wanted) in [
        (format!("4\n{rows}"), both, right),
        (format!("\u{feff}# Mine\r\n4 # rows\r\n\r\n{}", rows.replace('\n', " \r\n")), both, right),
        (format!("5\n{rows}XXXXXXXXXX"), "\u{feff}# Both\r\nl, *P4 # L\r\n\r\nS,*p4;L,*p4", right),
        (format!("__________\n{}", rows.replace('_', ".").to_lowercase()), both, right),
        (format!("#{OPENER}\nhttps://example.org/#?d={code} # this one"), both, right),
        (format!("{OPENER}\n{code}"), both, "field.txt:2: this is a second fumen"),
        (format!("4\n{}", rows.replace('X', "#")), both, "field.txt:2: `#` starts a comment"),
        (format!("4\n{rows}XXXX_"), both, "field.txt:6: `XXXX_` is 5 cells wide"),
        (format!("Four\n{rows}"), both, "field.txt:1: `Four` is no row"),
        (format!("3\n{rows}"), both, "the stack is 4 rows high"),
        (format!("4\n{rows}"), "L,*p4\n\n*p4", "patterns.txt:3: all patterns must have"),
    ] {
        std::fs::write(home.path().join("field.txt"), &field).unwrap();
        std::fs::write(home.path().join("patterns.txt"), patterns).unwrap();
        let said = answer(home.path(), "--field field.txt --pattern-file patterns.txt");
        assert!(said.contains(wanted), "{field}: {said}");
    }
}

#[test]
fn a_puzzle_of_a_damaged_pack_is_refused_with_the_line_at_fault() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("packs")).unwrap();
    std::fs::write(home.path().join("packs/club.toml"), "[[puzzle]]\nqueue = 'I'").unwrap();
    let said = run(home.path(), "play club/1", b"").err;
    assert!(said.contains("club.toml:1: this puzzle needs a goal"), "{said}");
}
