"""How a server was asked to run."""

from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, SecretStr

from gm.server import limits

LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
CONTAINER_NAMES = frozenset({"host.docker.internal", "host.containers.internal"})
"""What Docker and Podman call the machine. No public DNS answers for `.internal`, so no web page can rebind them."""


class ServerConfig(BaseModel):
    model_config = ConfigDict(frozen=True)

    key: SecretStr | None = None
    """What creating a game takes. Only a server that nobody else can reach goes without."""
    address: str | None = None
    """Where other devices reach it, such as `http://192.168.1.20:8000`. None on loopback."""
    hosted: bool = False
    """Whether strangers share it. Then its key opens nobody's saved games."""
    rate: int | None = None

    @property
    def exposed(self) -> bool:
        return self.address is not None

    @property
    def host_names(self) -> frozenset[str]:
        own = {urlsplit(self.address).hostname or ""} if self.address else set()
        return LOOPBACK_NAMES | CONTAINER_NAMES | own

    @property
    def requests_per_second(self) -> int:
        return self.rate or (limits.REQUESTS_PER_SECOND if self.exposed else limits.REQUESTS_PER_SECOND_ON_LOOPBACK)
