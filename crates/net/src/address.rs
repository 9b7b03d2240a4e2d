//! Where a room is: a server's address, a code, and the link that carries both.

use std::fmt;
use std::net::IpAddr;

use fourfall_words::msg;
use serde::{Deserialize, Serialize};

/// No vowels, so that a code is never a word.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 5;
const LONGEST_ADDRESS: usize = 200;

/// Five letters that name a room on its server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; LENGTH]")]
pub struct Code([u8; LENGTH]);

/// The address of a server's page, such as `https://example.org/games/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    is_secure: bool,
    /// Its host, any port, and a path that ends in a slash.
    place: String,
}

/// What a player pastes or types to join a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// `None` for a code alone.
    pub server: Option<Server>,
    pub code: Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadAddress {
    Code,
    Server,
    NoRoomInLink,
}

impl Code {
    pub fn from_number(mut random: u64) -> Self {
        Self(std::array::from_fn(|_| {
            let letter = LETTERS[(random % 20) as usize];
            random /= 20;
            letter
        }))
    }

    /// In either case, and with any spaces or dashes.
    pub fn read(text: &str) -> Result<Self, BadAddress> {
        let letters = text.replace(|c: char| c.is_whitespace() || c == '-', "").to_uppercase();
        <[u8; LENGTH]>::try_from(letters.as_bytes()).map_err(|_| BadAddress::Code)?.try_into()
    }
}

impl TryFrom<[u8; LENGTH]> for Code {
    type Error = BadAddress;

    fn try_from(letters: [u8; LENGTH]) -> Result<Self, BadAddress> {
        let is_code = letters.iter().all(|letter| LETTERS.contains(letter));
        is_code.then_some(Self(letters)).ok_or(BadAddress::Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.0))
    }
}

/// Whether only this machine, or a network that is not the internet, can have that address.
pub fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(ip) => {
            // 100.64.0.0/10, which private overlay networks use.
            let is_shared = matches!(ip.octets(), [100, 64..128, ..]);
            is_shared || ip.is_loopback() || ip.is_private() || ip.is_link_local()
        }
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

/// `host` may have a port.
fn is_private_host(host: &str) -> bool {
    /// The endings of names that the internet's DNS never gives out.
    const PRIVATE: [&str; 5] = [".local", ".localhost", ".internal", ".home.arpa", ".lan"];
    let name = match host.strip_prefix('[') {
        Some(rest) => rest.split(']').next(),
        None => host.split(':').next(),
    };
    let name = name.unwrap_or_default().to_ascii_lowercase();
    match name.parse::<IpAddr>() {
        Ok(address) => address.is_unspecified() || is_private(address),
        // A lone number, such as 134744072, is another way to write any IPv4 address.
        Err(_) if !name.contains('.') => !name.starts_with(|c: char| c.is_ascii_digit()),
        Err(_) => PRIVATE.iter().any(|ending| name.ends_with(ending)),
    }
}

impl Server {
    /// With no scheme, it is `https` unless the host [is private](Self::is_private).
    pub fn read(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_of_host = |c: char| c.is_ascii_alphanumeric() || "-._:[]".contains(c);
        let is_of_path = |c: char| c.is_ascii_alphanumeric() || "-._~%/".contains(c);
        let port = host.rsplit_once(':').map(|(_, port)| port).filter(|_| !host.ends_with(']'));
        let is_sound = host.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
            && host.chars().all(is_of_host)
            && path.chars().all(is_of_path)
            && port.is_none_or(|port| port.parse::<u16>().is_ok())
            && text.len() <= LONGEST_ADDRESS;
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" if is_sound => true,
            "http" | "ws" if is_sound => false,
            "" if is_sound => !is_private_host(host),
            _ => return Err(BadAddress::Server),
        };
        let folders = path.split('/').filter(|part| !part.is_empty() && !part.ends_with(".html"));
        let path: String = folders.map(|folder| format!("{folder}/")).collect();
        Ok(Self { is_secure, place: format!("{}/{path}", host.to_ascii_lowercase()) })
    }

    /// Whether it is on this machine or a private network.
    pub fn is_private(&self) -> bool {
        is_private_host(self.place.split('/').next().unwrap_or_default())
    }

    /// Whether a client that chose this server may be sent on to `node`. It must not lose its
    /// encryption on the way.
    pub fn may_lead_to(&self, node: &Self) -> bool {
        let is_exposed = |server: &Self| !server.is_secure && !server.is_private();
        is_exposed(self) || !is_exposed(node)
    }

    /// The address of its WebSocket.
    pub fn socket(&self) -> String {
        format!("{}://{}play", if self.is_secure { "wss" } else { "ws" }, self.place)
    }

    pub fn link(&self, code: Code) -> String {
        format!("{self}?room={code}")
    }

    /// As short as a player would say it.
    pub fn name(&self) -> &str {
        self.place.trim_end_matches('/')
    }
}

impl fmt::Display for Server {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)
    }
}

impl Invitation {
    /// A link, wherever it stands in `text`, or else a code.
    pub fn read(text: &str) -> Result<Self, BadAddress> {
        match Self::find_link(text) {
            Some(found) => found,
            None if text.contains(['/', ':']) => Err(BadAddress::NoRoomInLink),
            None => Ok(Self { server: None, code: Code::read(text)? }),
        }
    }

    /// `None` if `text` has no link to a room.
    pub fn find_link(text: &str) -> Option<Result<Self, BadAddress>> {
        let ends_word = |c: char| c.is_whitespace() || "<>()\"'`*“”‘’«»".contains(c);
        text.split(ends_word).find_map(|word| {
            let (address, query) = word.split_once('?')?;
            let value = query.split(['&', '#']).find_map(|pair| pair.strip_prefix("room="))?;
            // A sentence may end straight after it.
            let code = Code::read(value.trim_end_matches(|c: char| !c.is_alphanumeric()));
            let address =
                &address[address.find("http").filter(|_| address.contains("://")).unwrap_or(0)..];
            Some(code.and_then(|code| Ok(Self { server: Some(Server::read(address)?), code })))
        })
    }
}

impl fmt::Display for BadAddress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Code => msg!("net-bad-code"),
            Self::Server => {
                msg!("net-bad-server")
            }
            Self::NoRoomInLink => msg!("net-no-room-in-link"),
        })
    }
}

impl std::error::Error for BadAddress {}
