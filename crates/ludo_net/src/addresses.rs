//! The addresses at which this machine may be reached, the likeliest first. They are read from the list of
//! interfaces, and nothing is sent to find them.

use std::net::{Ipv4Addr, SocketAddr};

/// How the names of virtual machines', containers' and VPNs' interfaces begin.
const VIRTUAL: [&str; 19] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "lxc",
    "lxd",
    "podman",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
    "ppp",
];

/// An address of this machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// With the port.
    pub socket: SocketAddr,
    /// The name of its interface, for people.
    pub interface: String,
}

struct Candidate {
    address: Ipv4Addr,
    interface: String,
    is_physical: bool,
}

/// Every address that leads to a socket that is bound to `bound`. There is always one.
pub fn addresses(bound: SocketAddr) -> Vec<Address> {
    let only = |socket| vec![Address { socket, interface: String::new() }];
    if !bound.ip().is_unspecified() {
        return only(bound);
    }
    let interfaces = netdev::get_interfaces().into_iter().filter(|it| it.is_up() && !it.is_loopback());
    let candidates = interfaces.flat_map(|it| {
        let is_physical = it.is_physical() && !it.is_point_to_point();
        let interface = it.friendly_name.clone().unwrap_or_else(|| it.name.clone());
        it.ipv4_addrs().into_iter().map(move |address| Candidate { address, interface: interface.clone(), is_physical })
    });
    let ranked = ranked(candidates.collect(), bound.port());
    if ranked.is_empty() { only((Ipv4Addr::LOCALHOST, bound.port()).into()) } else { ranked }
}

/// The likeliest of [`addresses`].
pub fn reachable(bound: SocketAddr) -> SocketAddr {
    addresses(bound).first().map_or(bound, |address| address.socket)
}

fn ranked(mut candidates: Vec<Candidate>, port: u16) -> Vec<Address> {
    candidates.sort_by_key(|it| {
        let is_virtual = VIRTUAL.iter().any(|start| it.interface.to_lowercase().starts_with(start));
        let is_home_range = it.address.octets().starts_with(&[192, 168]);
        (it.address.is_link_local(), is_virtual, !it.is_physical, !it.address.is_private(), !is_home_range)
    });
    candidates.into_iter().map(|it| Address { socket: (it.address, port).into(), interface: it.interface }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_vpns_and_virtual_machines_which_are_still_offered() {
        let machine = [
            ("docker0", [172, 17, 0, 1], true),
            ("eth0", [169, 254, 3, 9], true),
            ("tailscale0", [100, 64, 0, 7], false),
            ("vEthernet (WSL)", [192, 168, 56, 1], true),
            ("Office", [192, 168, 9, 2], false),
            ("wlan0", [10, 0, 0, 23], true),
        ];
        let candidate = |(name, address, is_physical): (&str, [u8; 4], bool)| Candidate {
            address: address.into(),
            interface: name.into(),
            is_physical,
        };
        let names: Vec<_> = ranked(machine.map(candidate).into(), 80).into_iter().map(|it| it.interface).collect();
        assert_eq!(names, ["wlan0", "Office", "vEthernet (WSL)", "docker0", "tailscale0", "eth0"]);
    }
}
