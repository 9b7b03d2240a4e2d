//! Links and codes as people paste and type them.

use fourfall_net::{BadAddress, Code, Invitation, Server};

fn link(text: &str) -> Result<String, BadAddress> {
    let Invitation { server, code } = Invitation::read(text)?;
    Ok(server.map_or(code.to_string(), |server| server.link(code)))
}

#[test]
fn a_link_is_found_in_whatever_surrounds_it() {
    let whole = "https://play.example.org/?room=KRTBW";
    for text in [
        whole,
        "  play.example.org/?room=krtbw\n",
        "Join me: <https://Play.Example.org/index.html?utm=chat&room=KRTBW>!",
        "[my room](https://play.example.org?room=KRTBW)",
        "it is at “https://play.example.org/?room=KRTBW”.",
        "link:https://play.example.org/?room=KRTBW.",
    ] {
        assert_eq!(link(text).as_deref(), Ok(whole), "{text}");
    }
}

#[test]
fn a_code_is_five_letters_with_no_vowels_in_either_case() {
    assert_eq!(link(" k r-t b w ").as_deref(), Ok("KRTBW"));
    for text in ["KRTB", "KRTBWW", "KATBW", "KRTB1", "", "ÉRTB"] {
        assert_eq!(link(text), Err(BadAddress::Code), "{text}");
    }
    assert_eq!(link("https://example.org/"), Err(BadAddress::NoRoomInLink));
    assert!(
        (0..1000)
            .map(|n| Code::from_number(n * 7919))
            .all(|code| Code::read(&code.to_string()) == Ok(code))
    );
}

#[test]
fn a_server_at_home_is_plain_and_any_other_is_secure() {
    let socket = |text| Server::read(text).map(|server| server.socket());
    for (text, expected) in [
        ("192.168.1.20:4444", "ws://192.168.1.20:4444/play"),
        ("localhost:4444/", "ws://localhost:4444/play"),
        ("[::1]:80", "ws://[::1]:80/play"),
        ("den.local", "ws://den.local/play"),
        ("example.org/games", "wss://example.org/games/play"),
        ("play.example.org:8443", "wss://play.example.org:8443/play"),
        ("203.0.113.9:4444", "wss://203.0.113.9:4444/play"),
        ("[2001:db8::1]:4444", "wss://[2001:db8::1]:4444/play"),
        ("172.32.0.1", "wss://172.32.0.1/play"),
        ("3405803785", "wss://3405803785/play"),
        ("10.example.org", "wss://10.example.org/play"),
        ("100.101.102.103:4444", "ws://100.101.102.103:4444/play"),
        ("Den.Local:4444", "ws://den.local:4444/play"),
        ("[fd00::5]", "ws://[fd00::5]/play"),
        ("HTTP://example.org", "ws://example.org/play"),
    ] {
        assert_eq!(socket(text).as_deref(), Ok(expected));
    }
    for text in ["", "file:///tmp/a.html", "a b", "user@host", "host:99999", "javascript://x"] {
        assert_eq!(socket(text), Err(BadAddress::Server), "{text}");
    }
}

#[test]
fn a_server_cannot_send_a_player_on_to_an_unencrypted_node_on_the_internet() {
    let leads = |from, to| Server::read(from).unwrap().may_lead_to(&Server::read(to).unwrap());
    assert!(!leads("a.example.org", "http://b.example.org"));
    assert!(!leads("192.168.1.20:4444", "http://b.example.org"));
    assert!(leads("a.example.org", "b.example.org"));
    assert!(leads("192.168.1.20:4444", "192.168.1.21:4444"));
    assert!(leads("http://a.example.org", "http://b.example.org"));
}
