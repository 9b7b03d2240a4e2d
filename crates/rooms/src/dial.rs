//! Opens a client's WebSocket, following redirects, and says in a player's words why it could not.

use std::{fmt, io};

use fourfall_net::Server;
use fourfall_net::limits;
use fourfall_words::msg;
use rustls::CertificateError;
use tokio::net::{TcpStream, lookup_host};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::http::header::{LOCATION, USER_AGENT};
use tokio_tungstenite::tungstenite::http::{HeaderValue, StatusCode, Uri};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Error};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async_tls_with_config};

/// Some proxies, such as Cloudflare's, challenge a client that gives no name.
const PROGRAM: &str = concat!("Fourfall/", env!("CARGO_PKG_VERSION"));
const MOST_REDIRECTS: usize = 5;

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// It prints as the cause in [`Trouble::Unreachable`](fourfall_net::Trouble::Unreachable).
#[derive(Debug)]
pub enum Failure {
    UnknownName(String),
    BadAddress,
    BadRedirect,
    InsecureRedirect,
    EndlessRedirects,
    Socket(Box<Error>),
}

pub async fn dial(address: &str) -> Result<Socket, Failure> {
    let mut address: Uri = address.parse().map_err(|_| Failure::BadAddress)?;
    for _ in 0..=MOST_REDIRECTS {
        match greet(&address, connect(&address).await?).await {
            Err(Error::Http(answer)) if answer.status().is_redirection() => {
                let location = answer.headers().get(LOCATION).and_then(|own| own.to_str().ok());
                address = redirected(&address, location.ok_or(Failure::BadRedirect)?)?;
            }
            other => return Ok(other?),
        }
    }
    Err(Failure::EndlessRedirects)
}

fn is_secure(address: &Uri) -> bool {
    address.scheme_str() == Some("wss")
}

async fn connect(address: &Uri) -> Result<TcpStream, Failure> {
    let host = address.host().ok_or(Failure::BadAddress)?.trim_matches(['[', ']']);
    let port = address.port_u16().unwrap_or(if is_secure(address) { 443 } else { 80 });
    let found = lookup_host((host, port)).await.map_err(|_| Failure::UnknownName(host.into()))?;
    let stream = TcpStream::connect(&found.collect::<Vec<_>>()[..]).await.map_err(Error::Io)?;
    stream.set_nodelay(true).map_err(Error::Io)?;
    Ok(stream)
}

async fn greet(address: &Uri, stream: TcpStream) -> tungstenite::Result<Socket> {
    let mut request = address.into_client_request()?;
    request.headers_mut().insert(USER_AGENT, HeaderValue::from_static(PROGRAM));
    let config = WebSocketConfig::default()
        .read_buffer_size(8 << 10)
        .write_buffer_size(0)
        .max_message_size(Some(limits::PACKET))
        .max_frame_size(Some(limits::PACKET));
    Ok(client_async_tls_with_config(request, stream, Some(config), None).await?.0)
}

/// The WebSocket that a `Location` header leads to. It may be relative to `from`.
fn redirected(from: &Uri, location: &str) -> Result<Uri, Failure> {
    let (scheme, host) = from.scheme_str().zip(from.authority()).ok_or(Failure::BadAddress)?;
    let absolute = location.split_once("://").filter(|(scheme, _)| !scheme.contains(['/', '?']));
    let whole = match absolute {
        Some((scheme, rest)) => match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => format!("wss://{rest}"),
            "http" | "ws" if is_secure(from) => return Err(Failure::InsecureRedirect),
            "http" | "ws" => format!("ws://{rest}"),
            _ => return Err(Failure::BadRedirect),
        },
        None if location.starts_with("//") => format!("{scheme}:{location}"),
        None if location.starts_with('/') => format!("{scheme}://{host}{location}"),
        None => {
            let folder = from.path().rsplit_once('/').map_or("", |(folder, _)| folder);
            format!("{scheme}://{host}{folder}/{location}")
        }
    };
    if let (Ok(from), Ok(to)) = (Server::read(&from.to_string()), Server::read(&whole))
        && !from.may_lead_to(&to)
    {
        return Err(Failure::InsecureRedirect);
    }
    whole.parse().map_err(|_| Failure::BadRedirect)
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Socket(Box::new(error))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::UnknownName(host) => msg!("trouble-unknown-name", host = host),
            Self::BadAddress => msg!("trouble-bad-address"),
            Self::BadRedirect => msg!("trouble-bad-redirect"),
            Self::InsecureRedirect => msg!("trouble-insecure-redirect"),
            Self::EndlessRedirects => msg!("trouble-endless-redirects", most = MOST_REDIRECTS),
            Self::Socket(error) => match &**error {
                Error::Http(answer) => explain_status(answer.status()),
                Error::Io(error) => explain(error),
                Error::Protocol(ProtocolError::HandshakeIncomplete)
                | Error::ConnectionClosed
                | Error::AlreadyClosed => msg!("trouble-hung-up"),
                Error::Url(_) => msg!("trouble-bad-address"),
                Error::Tls(_) => msg!("trouble-no-encryption"),
                _ => msg!("trouble-other-program"),
            },
        })
    }
}

fn explain_status(code: StatusCode) -> String {
    let status = code.canonical_reason().map_or(code.as_str().into(), |_| code.to_string());
    match code.as_u16() {
        401 | 403 | 407 => msg!("trouble-status-barred", status = status),
        408 | 429 => msg!("trouble-status-busy", status = status),
        500.. => msg!("trouble-status-down", status = status),
        400 | 426 => msg!("trouble-status-no-socket", status = status),
        _ => msg!("trouble-status-not-there", status = status),
    }
}

fn explain(error: &io::Error) -> String {
    use io::ErrorKind::{
        ConnectionRefused, ConnectionReset, HostUnreachable, NetworkDown, NetworkUnreachable,
        PermissionDenied, TimedOut, UnexpectedEof,
    };
    match (error.get_ref().and_then(|inner| inner.downcast_ref()), error.kind()) {
        (Some(rustls::Error::InvalidCertificate(fault)), _) => explain_certificate(fault),
        (Some(rustls::Error::InvalidMessage(_)), _) => msg!("trouble-not-https"),
        (Some(_), _) => msg!("trouble-no-encryption"),
        (_, ConnectionRefused) => msg!("trouble-nothing-listening"),
        (_, ConnectionReset | UnexpectedEof) => msg!("trouble-hung-up"),
        (_, HostUnreachable | NetworkDown | NetworkUnreachable) => msg!("trouble-no-route"),
        (_, TimedOut) => msg!("trouble-no-answer"),
        (_, PermissionDenied) => msg!("trouble-blocked"),
        _ => msg!("trouble-connection-failed"),
    }
}

fn explain_certificate(fault: &CertificateError) -> String {
    use CertificateError::{
        Expired, ExpiredContext, NotValidForName, NotValidForNameContext, NotValidYet,
        NotValidYetContext,
    };
    match fault {
        Expired | ExpiredContext { .. } => msg!("trouble-certificate-expired"),
        NotValidYet | NotValidYetContext { .. } => msg!("trouble-certificate-early"),
        NotValidForName | NotValidForNameContext { .. } => msg!("trouble-certificate-other-name"),
        _ => msg!("trouble-certificate-untrusted"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_redirect_may_be_relative_and_never_leads_from_https_to_http() {
        let check = |from: &str, location, expected: &str| {
            let to = redirected(&from.parse().unwrap(), location);
            assert_eq!(to.map_or_else(|why| format!("{why:?}"), |to| to.to_string()), expected);
        };
        check("ws://a.test/play", "https://a.test/play", "wss://a.test/play");
        check("ws://a.test/play", "HTTP://b.test:81/play", "ws://b.test:81/play");
        check("wss://a.test/play", "//b.test/play", "wss://b.test/play");
        check("wss://a.test:8/x/play", "/y?from=http://z", "wss://a.test:8/y?from=http://z");
        check("wss://a.test/x/play", "new/play", "wss://a.test/x/new/play");
        check("wss://a.test/play", "http://a.test/play", "InsecureRedirect");
        check("wss://a.test/play", "WS://a.test/play", "InsecureRedirect");
        check("ws://den.local/play", "http://a.test/play", "InsecureRedirect");
        check("ws://a.test/play", "ftp://a.test/play", "BadRedirect");
    }

    #[test]
    fn a_bad_certificate_is_named() {
        let error = io::Error::other(rustls::Error::InvalidCertificate(CertificateError::Expired));
        assert!(explain(&error).starts_with("its certificate has expired"));
    }
}
