//! Files of puzzles, and the pages of a fumen.

use fourfall_modes::toml_tree::Source;
use fourfall_modes::{Catalog, Pack, Puzzle, StartPosition, fumen};

const GOOD: &str = "title = 'Mine'\n[[puzzle]]\nboard = ['###....###']\nqueue = 'i'\ngoal.lines = 1\nsolution = 'drop'\n";

fn read(text: &str) -> Result<Pack, String> {
    Pack::read("mine", &Source { file: "mine.toml".into(), text: text.into() })
        .map_err(|error| error.to_string())
}

#[test]
fn a_puzzle_is_written_as_it_is_read() {
    let puzzle =
        read(&format!("{GOOD}words = 'Say \"hi\"'\nguide = 'shape'\ncontrols.hold = false"))
            .unwrap()
            .puzzles
            .remove(0);
    assert_eq!((&*puzzle.id, &*puzzle.title), ("mine/1", "Puzzle 1"));
    assert_eq!(read(&puzzle.to_text()).unwrap().puzzles, [puzzle]);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let cases = [
        ("'drop'", "'left drop'", "mine.toml:6: `solution` does not reach the goal"),
        ("'drop'", "'dorp'", "mine.toml:6: `solution` has an unknown move `dorp`"),
        ("goal.lines = 1", "", "mine.toml:2: this puzzle needs a goal"),
        ("goal.lines", "goal.line", "mine.toml:5: unknown key `goal.line`"),
        ("queue = 'i'", "", "mine.toml:2: this puzzle needs pieces"),
        ("'i'", "'ix'", "`X`, which is no piece"),
        ("###....###", "##", "a row 2 wide"),
        ("[[puzzle]]", "[puzzle]", "double brackets"),
    ];
    for (old, new, wanted) in cases {
        let error = read(&GOOD.replace(old, new)).unwrap_err();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn a_fumens_later_pages_have_the_pieces_before_them_locked() {
    let code = "v115@AhwhDeAtAeh0AewhilBtAeg0RpwhglR4AtwwAeg0Rp?whR4AeywJe5DYaAFLDmClcJSAVDEHBEooRBJoAVBUNMgC6/?AAAvhBdlBPsB";
    let pages = fumen::pages::all(&format!("look: {code} nice")).unwrap();
    let pages: Vec<_> = pages.into_iter().map(|page| page.position).collect();
    let cells =
        |page: &fourfall_modes::StartPosition| page.board.concat().replace('.', "").len() % 10;
    assert_eq!((pages.len(), &pages[0]), (3, &fumen::read(code).unwrap()));
    assert_eq!(
        [cells(&pages[1]), cells(&pages[2])],
        [4, 8].map(|more| (cells(&pages[0]) + more) % 10)
    );
}

#[test]
fn a_slip_in_a_puzzle_is_named_on_its_own_line() {
    for (line, wanted) in [
        ("word = 'Go'", "did you mean `words`?"),
        ("words = 'Turn with {cww}'", "unknown button `cww`"),
        ("board = ['###...###']", "board"),
    ] {
        let text = format!("[[puzzle]]\n{line}\nqueue = 'T'\ngoal.lines = 1");
        let source = Source::decode("club.toml", text.as_bytes()).unwrap();
        let error = Pack::read("club", &source).err().unwrap().to_string();
        assert!(error.starts_with("club.toml:2:") && error.contains(wanted), "{error}");
    }
}

#[test]
fn a_puzzle_under_any_modes_rules_is_read_back_whatever_its_text() {
    for mode in Catalog::built_in().modes() {
        let queue = mode.rules.pieces.iter().map(|shape| shape.letter).collect();
        let mut own = mode.for_puzzle(StartPosition { queue, ..StartPosition::default() });
        own.rules.goal.lines = 1;
        let title = "\"'\\\n[[piece]] é".repeat(9);
        let puzzle = Puzzle { words: title.repeat(9), ..Puzzle::new(&title, &title, own) };
        let text = puzzle.to_text();
        let pack = read(&text).unwrap_or_else(|error| panic!("{}: {error}", mode.name));
        assert_eq!(pack.puzzles[0].mode, puzzle.mode, "{}", mode.name);
        let loose = text.replace("[puzzle.", "[");
        assert_eq!(Puzzle::read("mine", &loose).unwrap(), pack.puzzles[0], "{}", mode.name);
    }
}

#[test]
fn a_quiz_moves_on_with_each_page() {
    let code = "v115@AhwhDeAtAeh0AewhilBtAeg0RpwhglR4AtwwAeg0Rp?whR4AeywJe5DYaAFLDmClcJSAVDEHBEooRBJoAVBUNMgC6/?AAAvhBdlBPsB";
    let pages = fumen::pages::all(code).unwrap();
    let pieces = |page: &fumen::pages::Page| page.position.hold.len() + page.position.queue.len();
    assert_eq!(pages.iter().map(pieces).collect::<Vec<_>>(), [7, 6, 5]);
}

#[test]
fn a_solution_whose_last_piece_leaves_a_hole_spares_the_winner() {
    let text = |queue| {
        format!(
            "[[puzzle]]\nqueue = '{queue}'\ngoal.pieces = 1\nfail.holes = 1\nsolution = 'drop'\n"
        )
    };
    let pack = read(&(text("S") + &text("I"))).unwrap();
    let spared = pack.puzzles.iter().map(|puzzle| puzzle.mode.rules.fail.spare_winner);
    assert_eq!(Vec::from_iter(spared), [true, false]);
    assert!(Puzzle::read("shared", &text("S")).unwrap().solved().is_some());
    for wrong in
        [text("S") + "fail.spare_winner = false", text("SI").replace("pieces = 1", "pieces = 2")]
    {
        assert!(read(&wrong).unwrap_err().to_string().contains("does not reach the goal"));
    }
}

#[test]
fn a_puzzle_gets_the_warnings_that_a_mode_would() {
    assert_eq!(read(GOOD).unwrap().warnings, []);
    for (keys, cause) in [
        ("scoring.lines = [100, 1,200]", "`1,200`"),
        ("hold = 'T'\ncontrols.hold = false", "is ignored"),
    ] {
        let warning = read(&format!("{GOOD}{keys}")).unwrap().warnings[0].to_string();
        assert!(warning.starts_with("mine.toml:7:") && warning.contains(cause), "{warning}");
    }
}
