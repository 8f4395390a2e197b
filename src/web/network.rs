//! Which of this computer's addresses the people in the room can reach.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the interfaces of containers, virtual machines and VPNs begin.
const VIRTUAL: [&str; 13] = [
    "docker",
    "br-",
    "virbr",
    "veth",
    "vmnet",
    "vbox",
    "lxc",
    "lxd",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
];

/// For a listener on every address, the likeliest first. It falls back on loopback.
pub fn reachable_at(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let working = interfaces.filter(if_addrs::Interface::is_oper_up);
    let addresses = by_likelihood(working.map(|it| (it.ip(), it.name)).collect());
    addresses
        .map(|ip| SocketAddr::new(ip.into(), listening.port()))
        .collect()
}

/// Only IPv4 is short enough to type.
fn by_likelihood(interfaces: Vec<(IpAddr, String)>) -> impl Iterator<Item = Ipv4Addr> {
    let mut ranked = Vec::from_iter(interfaces.into_iter().filter_map(|(ip, name)| {
        let IpAddr::V4(ip) = ip else {
            return None;
        };
        let is_virtual = VIRTUAL
            .iter()
            .any(|start| name.to_lowercase().starts_with(start));
        let is_wired = !name.to_lowercase().starts_with('w');
        (!ip.is_loopback()).then_some((
            is_virtual,
            ip.is_link_local(),
            !ip.is_private(),
            is_wired,
            ip,
        ))
    }));
    ranked.sort_unstable();
    let fallback = ranked.is_empty().then_some(Ipv4Addr::LOCALHOST);
    ranked.into_iter().map(|(.., ip)| ip).chain(fallback)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wireless_network_comes_before_wired_and_both_before_containers_and_tunnels() {
        let interfaces = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("10.8.0.2", "wg0"),
            ("fe80::1", "wlan0"),
            ("10.0.0.5", "eth0"),
            ("192.168.1.20", "wlan0"),
        ];
        let ranked = |count: usize| {
            let listed = interfaces[..count]
                .iter()
                .map(|(ip, name)| (ip.parse().unwrap(), name.to_string()));
            Vec::from_iter(by_likelihood(listed.collect()).map(|ip| ip.to_string()))
        };
        assert_eq!(
            ranked(6),
            ["192.168.1.20", "10.0.0.5", "10.8.0.2", "172.17.0.1"]
        );
        assert_eq!(ranked(1), ["127.0.0.1"]);
    }
}
