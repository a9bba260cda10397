"""The style that `doctor` picked for each model, kept beside the settings."""

from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from gm.core.errors import SetupError
from gm.core.settings import Settings, Style, without_password

_STYLES = TypeAdapter(dict[str, Style])


def auditioned_style(settings: Settings, model: str) -> Style | None:
    return _kept(settings).get(_key(settings, model))


def keep_audition(settings: Settings, model: str, style: Style) -> None:
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        _path(settings).write_bytes(_STYLES.dump_json(_kept(settings) | {_key(settings, model): style}, indent=2))
    except OSError as error:
        raise SetupError(f"Cannot write {_path(settings)}: {error.strerror}. Play with --style {style}.") from error


def _kept(settings: Settings) -> dict[str, Style]:
    """A file that is lost or damaged costs only another audition."""
    with suppress(OSError, ValidationError):
        return _STYLES.validate_json(_path(settings).read_bytes())
    return {}


def _path(settings: Settings) -> Path:
    return settings.home / "auditions.json"


def _key(settings: Settings, model: str) -> str:
    """llama.cpp answers to any name, so the address counts too."""
    return f"{model} at {without_password(settings.base_url or 'OpenAI').rstrip('/')}"
