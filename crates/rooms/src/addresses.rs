//! The addresses by which a server on this machine can be reached.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use fourfall_net::Server;

/// Reserved for documentation, so only the default route leads to it.
const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);

pub struct Addresses {
    /// For this machine.
    pub local: Server,
    /// For others, the likeliest first. It is empty on loopback, or with no network.
    pub on_network: Vec<Server>,
}

/// Those of what listens on `address`.
pub fn reachable_at(address: SocketAddr) -> Addresses {
    let (local, on_network) = match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST.into(), network_addresses()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST.into(), network_addresses()),
        own if own.is_loopback() => (own, Vec::new()),
        own => (own, vec![own]),
    };
    let server = |ip| {
        Server::read(&format!("http://{}", SocketAddr::new(ip, address.port())))
            .expect("that is an address")
    };
    Addresses { local: server(local), on_network: on_network.into_iter().map(server).collect() }
}

fn network_addresses() -> Vec<IpAddr> {
    let interfaces =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|own| own.is_oper_up());
    let addresses =
        interfaces.filter_map(|own| if let IpAddr::V4(ip) = own.ip() { Some(ip) } else { None });
    ranked(addresses.collect(), default_route())
}

/// This machine's address on its default route. Connecting a UDP socket only looks the route up,
/// and sends nothing.
fn default_route() -> Option<Ipv4Addr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(FAR_AWAY).ok()?;
    if let IpAddr::V4(own) = socket.local_addr().ok()?.ip() { Some(own) } else { None }
}

fn ranked(mut addresses: Vec<Ipv4Addr>, default_route: Option<Ipv4Addr>) -> Vec<IpAddr> {
    // A tunnel can carry the default route without being reported as up.
    addresses.extend(default_route);
    addresses.retain(|ip| !ip.is_loopback());
    // Routers give out 192.168 and 10. Containers and private networks favour 172 and 100.
    addresses.sort_by_key(|&ip| {
        let (is_default, first) = (Some(ip) == default_route, ip.octets()[0]);
        (!is_default, !ip.is_private(), ip.is_link_local(), first != 192, first != 10, ip)
    });
    addresses.dedup();
    addresses.into_iter().map(IpAddr::V4).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_comes_first_and_the_other_networks_follow() {
        let order = |route: Option<&str>| {
            let all = ["127.0.0.1", "172.17.0.1", "192.168.56.1", "10.1.2.3"];
            let all = all.map(|ip| ip.parse().unwrap()).into();
            format!("{:?}", ranked(all, route.map(|ip| ip.parse().unwrap())))
        };
        assert_eq!(order(Some("10.1.2.3")), "[10.1.2.3, 192.168.56.1, 172.17.0.1]");
        assert_eq!(order(None), "[192.168.56.1, 10.1.2.3, 172.17.0.1]");
    }
}
