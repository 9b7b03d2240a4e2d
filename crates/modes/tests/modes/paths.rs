use fourfall_modes::pasted;

#[test]
fn a_path_is_read_as_a_file_manager_pastes_it() {
    let cases = [
        (r"/home/me/my\ hooks\ \(1\).toml ", "/home/me/my hooks (1).toml"),
        ("'/home/me/my hooks.toml' ", "/home/me/my hooks.toml"),
        (r"'/home/me/bob'\''s.toml'", "/home/me/bob's.toml"),
        ("file:///home/me/my%20hooks.toml\r\n", "/home/me/my hooks.toml"),
        ("copy\nfile://localhost/a.ffr\nfile:///b.ffr", "/a.ffr"),
        ("file:///C:/Users/me/a%20b.toml", "C:/Users/me/a b.toml"),
        (r"C:\Users\me\_hooks.toml", r"C:\Users\me\_hooks.toml"),
        (r#""C:\My modes\hooks.toml""#, r"C:\My modes\hooks.toml"),
        (r"& 'C:\Bob''s\hooks.toml'", r"C:\Bob's\hooks.toml"),
        (r"\\server\share\hooks.toml", r"\\server\share\hooks.toml"),
        ("~/hooks", "~/hooks"),
        ("hooks.toml.txt", "hooks.toml.txt"),
    ];
    for (text, path) in cases {
        assert_eq!(pasted::path(text).as_deref(), Some(path), "{text}");
    }
}

#[test]
fn fumens_links_and_words_are_no_paths() {
    for text in ["v115@vhAAgH", "/fumen v115@vhAAgH", "https://example.com/a.toml", "hello", ""] {
        assert_eq!(pasted::path(text), None, "{text}");
    }
}

#[test]
fn a_name_that_looks_encoded_is_tried_literally_first() {
    assert_eq!(pasted::readings("/a%20b.toml"), ["/a%20b.toml", "/a b.toml"]);
}

#[test]
fn files_that_are_dropped_together_are_told_apart() {
    for (text, entries) in [
        ("'/a b.toml' '/c.toml' ", ["'/a b.toml'", "'/c.toml'"]),
        (r"/a\ /b.toml /c.toml", [r"/a\ /b.toml", "/c.toml"]),
        (r#""C:\a b.ffr" D:\c.ffr"#, [r#""C:\a b.ffr""#, r"D:\c.ffr"]),
        ("copy\nfile:///a.ffr\r\nfile:///b.ffr\n", ["file:///a.ffr", "file:///b.ffr"]),
    ] {
        assert_eq!(pasted::entries(text), entries);
    }
}
