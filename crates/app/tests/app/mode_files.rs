use fourfall_engine::{Game, Micros, Setup};
use fourfall_modes::error::LoadError;
use fourfall_modes::toml_tree::Source;
use fourfall_modes::{Catalog, Change, Mode};
use fourfall_store::{Memory, SafeStorage};
use fourfall_testkit::{Driver, Table, cells, mode, random_inputs, seeded};
use proptest::prelude::*;

const SAMPLE: &str = r#"extends = "marathon"
name = "Hooks é"

[well]
width = 12

[lock]
rule = "step-reset"

[[piece]]
letter = "U"
colour = "orange"
art = """
X.X
XXX
"""
"#;

fn open(bytes: impl AsRef<[u8]>) -> Result<Mode, LoadError> {
    Catalog::built_in().open(Source::decode("mine.toml", bytes.as_ref())?, &|_, _| None)
}

fn refusal(text: &str) -> String {
    open(text).expect_err(text).to_string()
}

fn folder(files: &[(&str, &str)]) -> Catalog {
    let storage = Memory::default();
    files
        .iter()
        .for_each(|(name, text)| storage.write(&format!("modes/{name}"), text.as_bytes()).unwrap());
    fourfall_store::modes::catalog(&SafeStorage::new(std::rc::Rc::new(storage)))
}

#[test]
fn a_file_changes_only_what_it_names() {
    let mode = open(SAMPLE).unwrap();
    assert_eq!(
        (mode.name.as_str(), mode.rules.well.width, mode.rules.goal.lines),
        ("Hooks é", 12, 150)
    );
    let table = Table::of(mode.rules, "", "", 0);
    assert_eq!(cells(table.live(0).unwrap()), [(4, 19), (4, 20), (5, 19), (6, 19), (6, 20)]);
    assert_eq!(open("extends = 'sprint'").unwrap().name, "mine");
}

#[test]
fn files_as_people_save_them_give_the_same_mode() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let shouted = SAMPLE.to_uppercase().replace("HOOKS É", "Hooks é").replace("COLOUR", "Color");
    let variants: [Vec<u8>; 15] = [
        SAMPLE.replace(' ', "\u{a0}").into(),
        SAMPLE.replace("X.X\nXXX", "101 / 111").into(),
        SAMPLE.replace("X.X\nXXX", "#_#\n###").into(),
        format!("controls.hold = True\n{}", SAMPLE.replace("\"step-reset\"", "Step-Reset # bare"))
            .into(),
        format!("\u{feff}{SAMPLE}").into(),
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        shouted.into(),
        SAMPLE.replace('\n', "  \n\t  ").into(),
        SAMPLE.replace("X.X\nXXX", "    # #\n    ###").into(),
        SAMPLE.replace("X.X\nXXX", " x . x\n   x x x").into(),
        SAMPLE.replace("\"\"\"\nX.X\nXXX\n\"\"\"", "['X.X', 'XXX']").into(),
        SAMPLE.replace("12", "\"12\"").replace("\"step-reset\"", "' Step Reset '").into(),
    ];
    for variant in variants {
        assert_eq!(open(&variant), open(SAMPLE), "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn a_mistake_gets_its_file_line_and_cause() {
    let cases = [
        ("\n[well]\nwdith = 12", "3: unknown key `well.wdith`; did you mean `well.width`?"),
        ("width = 12", "1: unknown key `width`; did you mean `well.width`?"),
        ("extends = 'maraton'", "1: unknown mode `maraton`; did you mean `marathon`?"),
        (
            "\nwell.width = 'wide'",
            "2: `well.width` must be a whole number, 0 or more, not `\"wide\"`",
        ),
        ("name = 'a'\nwell.width = 65", "2: `well.width` must be from 4 to 64, not 65"),
        ("well.height = 101", "1: `well.height` must be from 4 to 100, not 101"),
        ("well.hidden = 21", "1: `well.hidden` must be from 0 to 20, not 21"),
        ("players.count = 5", "1: `players.count` must be from 1 to 4, not 5"),
        ("well.width = 5\nWell.Width = 6", "2: `well.width` is set twice"),
        (
            "lock.rule = 'never'",
            "1: `lock.rule` must be one of move-reset, step-reset, blocked-fall",
        ),
        ("gravity.curve = 0", "1: `gravity.curve` must be from 0.5 ms to an hour"),
        ("gravity.curve = [[1, '0/1f']]", "1: `gravity.curve` must be from 0.5 ms"),
        (
            "gravity.curve = [[2, 9], [1, 9]]",
            "1: `gravity.curve` must list its steps in rising order",
        ),
        ("lock.delay = 0", "1: `lock.delay` must be from 1 ms to an hour"),
        ("frames.length = 0", "1: `frames.length` must be from 4 ms"),
        ("goal.seconds = 86401", "1: `goal.seconds` must be from 0 to 86400 seconds"),
        ("[[piece]]\nart = '...'", "2: `piece` A: the shape is empty"),
        ("[[piece]]\nart = 'XXXXXXXXX'", "2: `piece` A: the shape is 9 x 1; the limit is 8 x 8"),
        ("[[piece]]\nart = 'X./.X'", "2: `piece` A: the shape is not connected"),
        (
            "[[piece]]\nart = ['XX/..', 'X./..']",
            "2: `piece` is wrong: piece A must have as many cells in each drawing",
        ),
        (
            "[[piece]]\nart = 'X'\ncolur = 'red'",
            "3: `piece` has an unknown key `colur`; did you mean `colour`?",
        ),
        ("[[piece]]\nart = 'XO/XX'", "2: `piece` A: the shape has both `X` and `O`"),
        ("extends = 'dig'\ngarbage.start = 0", "2: `goal.garbage` needs `garbage.start`"),
        ("handicap.p2.attack = 5000\nhandicap.p3.attack = 50", "1: `handicap.p2.attack` must be"),
        ("players.fewest = 9", "1: `players.fewest` must be from 1 to 4"),
        ("extends = 'sprint'\nExtends = 'retro'", "2: `extends` is set twice"),
        ("piece = []", "1: there must be 1 to 64 kinds of piece, not 0"),
        (
            "pieces = 'pentomino'\nwell.width = 4",
            "2: piece I does not fit the well: it is 5 x 1, in 4 x 20",
        ),
        ("[kicks.all]\nR3 = '0,0'", "2: `kicks.all.r3` has an unknown turn `R3`"),
        (
            "[[option]]\nlabel = 'a'\nkey = 'well.wide'\nvalues = [4]",
            "3: `option` is wrong: unknown key",
        ),
        ("name = 'a'\n\nwell = [", "3: "),
    ];
    for (text, expected) in cases {
        assert!(refusal(text).starts_with(&format!("mine.toml:{expected}")), "{}", refusal(text));
    }
    assert!(refusal(&"[[piece]]\nart = 'X'\n".repeat(65)).ends_with("the limit is 64 kinds"));
    assert!(refusal(&"#".repeat((1 << 20) + 1)).ends_with("the limit of 1 MiB"));
    assert_eq!(open(b"\n# \xe9").unwrap_err().line, Some(2));
}

#[test]
fn a_broken_file_or_a_cycle_stops_no_other_mode() {
    let catalog = folder(&[
        ("a.toml", "extends = 'b'"),
        ("b.toml", "\nextends = 'A'"),
        ("bad.toml", "well.width = 1"),
        ("good.TOML", "extends = 'wide'\ngoal.lines = 3"),
        ("notes.txt", "not a mode"),
        ("wide.toml", "well.width = 30"),
    ]);
    let problems: Vec<String> = catalog.problems().map(ToString::to_string).collect();
    assert_eq!(problems.len(), 3);
    assert_eq!(problems[0], "modes/b.toml:2: `extends` makes a cycle: a -> b -> a");
    assert_eq!((catalog.modes().count(), catalog.find("Good").unwrap().rules.well.width), (32, 30));

    let mut driver = Driver::with_file("modes/bad.toml", "well.width = 1");
    assert!(driver.view().notice.unwrap().starts_with("modes/bad.toml:1: "));
    assert_eq!(driver.keys("Enter").play().title, "Marathon");
}

#[test]
fn a_players_mode_never_takes_the_name_of_another() {
    let catalog =
        folder(&[("copy.toml", "name = 'sprint'"), ("sprint.toml", "extends = 'sprint'")]);
    let own: Vec<&str> = catalog.modes().skip(30).map(|mode| mode.name.as_str()).collect();
    assert_eq!(own, ["copy", "my-sprint"]);
    assert_eq!(catalog.find("sprint").unwrap(), mode("sprint"));
}

#[test]
fn players_text_cannot_steer_a_terminal() {
    let mode = open(r#"name = "a\u001b[2Jb\u009b""#).unwrap();
    assert_eq!(mode.name, "a?[2Jb?");
    assert!(!refusal("\"\\u001b]0;x\\u0007\" = 1").contains(['\x1b', '\x07']));
}

#[test]
fn every_built_in_mode_written_out_in_full_is_the_same_mode() {
    let catalog = Catalog::built_in();
    assert_eq!(catalog.modes().count(), 30);
    for mode in catalog.modes().chain([&catalog.custom(), &open(SAMPLE).unwrap()]) {
        assert_eq!(&open(mode.to_file()).unwrap(), mode);
    }
}

#[test]
fn drawn_pieces_and_kicks_add_to_a_set_named_in_the_same_file() {
    let text = "kicks.T.any = '0,0 0,3'\nrotation.kicks = 'none'\npiece = [{letter = 't', art = 'XXXX/.X..'}]\npieces = 'tromino'";
    let rules = open(text).unwrap().rules;
    assert_eq!(rules.pieces.iter().map(|shape| shape.letter).collect::<String>(), "ILT");
    let mut table = Table::of(rules, "T", "", 0);
    assert_eq!(table.moves("sonic cw").at().1, 2);
}

#[test]
fn the_worked_example_in_the_manual_loads() {
    let manual = include_str!("../../../../docs/modes.md");
    let examples = manual.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    assert_eq!(examples.map(|text| open(text).unwrap().name).next().as_deref(), Some("Hooks"));
}

/// Every key of a mode file, from a file that has them all.
fn keys() -> Vec<String> {
    let root = Source { file: String::new(), text: Mode::default().to_file() }.parse().unwrap();
    root.leaves().into_iter().map(|(key, _)| key).chain(["pieces".into()]).collect()
}

const VALUES: &str = "0 1 2 3 4 5 8 20 64 100 0.5 4294967295 true false [] [0] [4294967295,0] 1f 20/1f \
    [[0,1],[2,0.5]] [[4,0,0]] bag uniform nes history arcade top random middle cell push cling step \
    step-reset blocked-fall next-level key time text owner plain glyphs wipe pentomino tromino wide \
    none ars [{art='X'}] [{art='XXXX/XXXX/XXXX/XXXX'}] [{art='XXXXXXXX/X......X'}] [{art=['X./..','../.X']}] 9,9";

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_mode_that_loads_can_be_played_shown_and_stored(
        base in 0..30usize,
        changes in prop::collection::vec((prop::sample::select(keys()), prop::sample::select(Vec::from_iter(VALUES.split_whitespace()))), 160),
        inputs in random_inputs(200),
    ) {
        let base = Catalog::built_in().modes().nth(base).unwrap().clone();
        let mode = changes.iter().fold(base, |mode, (key, value)| mode.changed(&[Change::new(key, value)]).unwrap_or(mode));
        prop_assert_eq!(&open(mode.to_file()).unwrap().rules, &mode.rules);

        let mut game = Game::new(mode.rules.clone(), &Setup::seeded(1)).unwrap();
        for &input in inputs.iter() { game.apply(input); }
        game.advance(game.now() + Micros::from_secs(5));
        prop_assert!(game.next_deadline().is_none_or(|deadline| deadline > game.now()));

        let several = mode.people() > 1;
        let mut driver = Driver::with_file("modes/x.toml", Mode { name: "x".into(), ..mode }.to_file());
        driver.open("All modes").open("X").keys(if several { "P" } else { "Enter" }).keys("@1400 Left Space @40 Up C +Down @300").view();
        let warnings = fourfall_store::modes::catalog(driver.app.store()).find_with_warnings("x").unwrap().1;
        prop_assert_eq!(driver.relaunch().app.problems(), Vec::from_iter(warnings.iter().map(ToString::to_string)));
    }
}

#[test]
fn a_players_own_practice_keeps_its_name_and_its_heirs() {
    let catalog = folder(&[
        ("practice.toml", "well.width = 12"),
        ("duo.toml", "extends = 'practice'\nplayers.count = 2"),
    ]);
    let widths = ["practice", "duo", "built-in-practice"]
        .map(|name| catalog.find(name).unwrap().rules.well.width);
    assert_eq!((widths, catalog.is_built_in("practice")), ([12, 12, 10], false));
    assert!(
        folder(&[("practice.toml", "extends = 'practice'")])
            .find("practice")
            .unwrap()
            .practice
            .undo
    );
}
