"""Chooses the address at which a phone can reach this computer. Nothing is sent on the network."""

import re
import subprocess
import sys
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from pathlib import Path

import ifaddr

from sixgun.api import InputError

_PRIVATE_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
"""Likeliest first: home networks use the first, and containers the last."""
_LINUX_ROUTES = Path("/proc/net/route")
_DOTTED = r"\d+\.\d+\.\d+\.\d+"
_TIMEOUT_SECONDS = 5


def lan_addresses(address: str) -> list[str]:
    """Return `address` if given, or else this computer's private addresses, the default route's first."""
    if address:
        try:
            if not IPv4Address(address).is_unspecified:
                return [address]
        except ValueError:
            pass
        raise InputError("give one address of this computer, such as 192.168.1.20", f"--address {address}")
    own = [each for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    private = [
        IPv4Interface(f"{each.ip}/{each.network_prefix}")
        for network in _PRIVATE_NETWORKS
        for each in own
        if IPv4Address(each.ip) in network
    ]
    if not private:
        raise InputError(
            "this computer is on no private network; join the phone's, or give --address", "--lan"
        )
    routed = [each for gateway in _default_gateways() for each in private if gateway in each.network]
    return list(dict.fromkeys(str(each.ip) for each in (*routed, *private)))


def _default_gateways() -> list[IPv4Address]:
    """Return the routers of the default routes, the preferred first, or none if the table cannot be read.

    A VPN's route mostly has no router, or covers half of all addresses at a time, and so is left out.
    """
    try:
        if sys.platform == "linux":
            return _linux_gateways(_LINUX_ROUTES.read_text("ascii", "replace"))
        if sys.platform == "win32":
            return _windows_gateways(_output_of("route", "print", "-4"))
        return _bsd_gateways(_output_of("netstat", "-rn", "-f", "inet"))
    except (OSError, subprocess.TimeoutExpired):
        return []


def _output_of(*command: str) -> str:
    return subprocess.run(
        command, capture_output=True, encoding="ascii", errors="replace", timeout=_TIMEOUT_SECONDS
    ).stdout


def _linux_gateways(table: str) -> list[IPv4Address]:
    """Read rows of interface, destination, gateway, flags, two counts, metric and mask."""
    rows = re.findall(r"(?m)^\S+\s+0{8}\s+([0-9A-F]{8})\s+\S+\s+\S+\s+\S+\s+(\d+)\s+0{8}\s", table)
    rows.sort(key=lambda row: int(row[1]))
    return [IPv4Address(int(gateway, 16).to_bytes(4, sys.byteorder)) for gateway, _ in rows]


def _windows_gateways(table: str) -> list[IPv4Address]:
    """Read rows of destination, mask, gateway, interface and metric. The headings vary with the language."""
    rows = re.findall(rf"(?m)^ *0\.0\.0\.0 +0\.0\.0\.0 +({_DOTTED}) +{_DOTTED} +(\d+)", table)
    rows.sort(key=lambda row: int(row[1]))
    return [IPv4Address(gateway) for gateway, _ in rows]


def _bsd_gateways(table: str) -> list[IPv4Address]:
    """Read rows of destination and gateway, which macOS lists in its order of preference."""
    return [IPv4Address(gateway) for gateway in re.findall(rf"(?m)^default +({_DOTTED})\s", table)]
