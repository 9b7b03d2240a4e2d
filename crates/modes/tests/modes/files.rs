use fourfall_modes::toml_tree::Source;
use fourfall_modes::{Catalog, Change, FileKind};

use crate::{check_refused, check_same, mode, open};

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

#[test]
fn bare_words_and_curly_quotes_are_read() {
    check_same(&[
        ("lock.rule = step_reset", "lock.rule = 'step-reset'"),
        (
            "lock = { rule = step reset, delay = 30f }",
            "lock = { rule = 'step-reset', delay = '30f' }",
        ),
        ("name = “Hooks”", "name = 'Hooks'"),
        ("name = „Hooks“ # mine", "name = 'Hooks'"),
        ("name = \"Hooks”", "name = 'Hooks'"),
        ("name = ‘Bob’s, too’", "name = 'Bob’s, too'"),
        ("```toml\nname = 'Hooks'\n```", "name = 'Hooks'"),
        ("name = Big hooks 2", "name = 'Big hooks 2'"),
        ("theme.players = [red, #fa0]", "theme.players = ['red', '#fa0']"),
        ("[[piece]]\nart = “““\nX.X\nXXX\n”””", "[[piece]]\nart = 'X.X/XXX'"),
    ]);
}

#[test]
fn any_number_of_words_may_be_bare() {
    let pieces = |colour| format!("[[piece]]\nart = 'X'\ncolour = {colour}\n").repeat(26);
    check_same(&[(&pieces("red"), &pieces("'red'"))]);
}

#[test]
fn curly_quotes_inside_text_stay() {
    assert_eq!(mode("name = 'a “b”'\nlock.rule = step_reset").name, "a “b”");
}

#[test]
fn a_message_names_the_real_cause() {
    check_refused(&[
        ("\nwell.width 12", "2: `well.width 12` needs an `=`"),
        ("name = \"Hooks\nwell.width = 5", "1: the text needs a closing quote"),
        ("name = Hooks\"", "1: the text needs an opening quote"),
        ("name = \"C:\\modes\"", "1: a `\\` in double quotes must be doubled"),
        ("scoring.lines = [1, 2\nwell.width = 5", "1: the list needs a closing `]`"),
        ("scoring.lines = [1, 2, 1,000]", "1: a comma in a number splits it in two"),
        ("[well\nwidth = 5", "1: the heading needs a closing `]`"),
        ("// mine", "1: a comment must start with `#`"),
        ("well.width =", "1: a value is missing"),
        ("[well]\nwidth = 5\nwidth = 6", "3: `well.width` is set twice"),
        ("[well]\n[lock]\n[well]", "3: the heading `well` appears twice"),
        ("lock.delay = 1,200", "1: `lock.delay` has a comma that could mean two things"),
        ("goal.lines = 1,200", "1: `goal.lines` must be a whole number with no comma"),
        ("n\0a\0m\0e\0", "1: the line has bytes that are not text"),
        ("[handling]\ndas = 100", " this is a settings file, not a mode"),
    ]);
    assert!(open(PNG).unwrap_err().cause.contains("a picture"));
}

#[test]
fn only_what_is_near_is_suggested() {
    check_refused(&[
        ("goal.tidiness = 1", "1: unknown key `goal.tidiness`; [goal] has lines,"),
        ("goal.line = 1", "1: unknown key `goal.line`; did you mean `goal.lines`?"),
        ("width = 12", "1: unknown key `width`; did you mean `well.width`?"),
        ("extends = 'sprnit'", "1: unknown mode `sprnit`; did you mean `sprint`?"),
        ("extends = 'zzzzzz'", "1: unknown mode `zzzzzz`; the choices are "),
    ]);
}

#[test]
fn what_will_not_play_as_written_gets_a_warning() {
    let cases = [
        ("scoring.lines = [100, 300, 500, 1,200]", "has `1,200`, which is read as two values"),
        ("scoring.lines = [100,300,500,1,200]", "has `1,200`, which is read as two values"),
        ("scoring.lines = [100, 300, 500, 500,200]", "has `500,200`"),
        ("[[option]]\nlabel = 'Goal'\nkey = 'goal.score'\nvalues = [500, 1,200]", "has `1,200`"),
        ("extends = 'dig'\nwell.height = 8", "is capped at 4"),
        ("garbage.start = 15", "is 15, but is capped at 10"),
        ("setup.board = ['##########']", "has a full row"),
        ("controls.hold = false\nsetup.hold = 'T'", "is ignored"),
    ];
    for (text, cause) in cases {
        let warnings = open(text).unwrap().1;
        assert!(matches!(&warnings[..], [one] if one.cause.contains(cause)), "{warnings:?}");
    }
    let changes = [Change::new("garbage.start", 15)];
    assert_eq!(mode("").changed(&changes).unwrap().warnings(&changes).len(), 1);
}

#[test]
fn sound_files_get_no_warning() {
    let built_in: Vec<String> = Catalog::built_in().modes().map(|mode| mode.to_file()).collect();
    let own = ["scoring.lines = [40,100,300,1200]", "deal.history = 'ZZ--'"];
    for text in built_in.iter().map(String::as_str).chain(own) {
        assert_eq!(open(text).unwrap().1, []);
    }
}

#[test]
fn a_hidden_txt_ending_is_a_mode_but_takes_no_name_from_another() {
    let files = [("a.toml.txt", 5), ("a.toml", 6), ("Hooks.TOML.txt", 7), ("notes.txt", 8)];
    let catalog = Catalog::with_own(files.map(|(name, width)| {
        (name.to_owned(), Source::decode(name, format!("well.width = {width}").as_bytes()))
    }));
    let width = |name| catalog.find(name).ok().map(|mode| mode.rules.well.width);
    assert_eq!(["a", "hooks", "notes"].map(width), [Some(6), Some(7), None]);
}

#[test]
fn a_file_is_named_for_what_it_is() {
    let cases: [(&str, &[u8], _); 11] = [
        (
            "Cargo.toml",
            b"[package]\nname = 'a'\n[dependencies]\ntime = '1'\nlog = '1'",
            Some(FileKind::Toml),
        ),
        ("slip.toml", b"[wel]\nsize = 5", Some(FileKind::Mode)),
        ("misplaced.toml", b"[board]\nwidth = 5", Some(FileKind::Mode)),
        ("named.toml", b"name = 'Mine'", Some(FileKind::Mode)),
        ("hooks.toml.txt", b"well.width = 5", Some(FileKind::Mode)),
        ("message.txt", b"extends = sprint", Some(FileKind::Mode)),
        ("settings (1).toml", b"format = 2\noops\n[handling]\ndas = 9", Some(FileKind::Settings)),
        ("opener.txt", b"try v115@vhAAgH", Some(FileKind::Fumen)),
        ("hooks.toml", PNG, Some(FileKind::Picture)),
        ("IMG_1.HEIC", b"\0\0", Some(FileKind::Picture)),
        ("notes.txt", b"hello", None),
    ];
    for (name, bytes, kind) in cases {
        assert_eq!(FileKind::of(name, bytes), kind, "{name}");
    }
}

#[test]
fn a_split_number_is_named_in_a_file_that_is_only_extended() {
    let source = |name: &str, text: &str| Source::decode(name, text.as_bytes());
    let base = |_: &str, _: &str| Some(source("base.toml", "\nscoring.lines = [100, 1,200]"));
    let child = source("child.toml", "extends = 'base'").unwrap();
    let (_, warnings) = Catalog::built_in().open_with_warnings(child, &base).unwrap();
    assert!(warnings[0].to_string().starts_with("base.toml:2: `scoring.lines` has `1,200`"));
}
