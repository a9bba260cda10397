"""Works out, from the flags, who can reach the server and what they need."""

import os
import re
import secrets
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import SecretStr

from gm.core.errors import SetupError
from gm.core.files import read_text
from gm.server.config import ServerConfig

KEY_VARIABLE = "FAIRTALE_SERVER_KEY"
MIN_KEY_LENGTH = 16

# Linux and macOS give an adapter a short name, and Windows a description.
_VIRTUAL_ADAPTER = re.compile(
    r"^(?:docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|wg)|virtual|vmware|vpn|tailscale|wireguard|^tap-", re.IGNORECASE
)


def configure(home: Path, host: str, port: int, public_url: str | None, rate: int | None) -> ServerConfig:
    key = os.environ.get(KEY_VARIABLE, "").strip() or None
    if key and not _is_good_key(key):
        raise SetupError(f"{KEY_VARIABLE} needs {MIN_KEY_LENGTH} or more ASCII characters, without spaces.")
    address = None
    if public_url:
        address = _origin(public_url)
        if not key:
            raise SetupError(f"A hosted server needs a key for creating games. Set {KEY_VARIABLE}.")
    elif not is_loopback(host):
        address = http_address(lan_address() if host in ("0.0.0.0", "::") else host, port)
        key = key or _saved_key(home)
    return ServerConfig(key=SecretStr(key) if key else None, address=address, hosted=bool(public_url), rate=rate)


def http_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host.lower()}:{port}"


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host.lower() == "localhost"


def lan_address() -> str:
    """The address that a phone on the same network most likely reaches."""
    import ifaddr

    found = [
        (bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    if not found:
        raise SetupError("This machine is on no network. Connect it, or name its address with --host.")
    return min(found)[-1]


def _origin(url: str) -> str:
    """As a browser writes it in `Origin`."""
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        if usual_port and parts.hostname and parts.path in ("", "/") and not (parts.username or parts.query):
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual_port}')}"
    raise SetupError("--public-url must look like https://games.example.org, without a path.")


def _is_good_key(key: str) -> bool:
    return bool(re.fullmatch(rf"[!-~]{{{MIN_KEY_LENGTH},}}", key))


def _saved_key(home: Path) -> str:
    """Kept, so that the host's browser still has the right one next game night."""
    path = home / "server.key"
    if path.exists() and _is_good_key(key := read_text(path, 2**10).strip()):
        return key
    key = secrets.token_urlsafe(18)
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)
    path.write_text(f"{key}\n", encoding="ascii")
    return key
