"""Settings: a flag beats the environment, which beats the saved file."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import platformdirs
import tomli_w
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

from gm.core.errors import DamagedError, SetupError
from gm.core.files import read_text
from gm.core.text import one_line

MAX_SETTINGS_BYTES = 4 * 2**10  # tomllib's memory grows with the square of a key such as a.b.c.

_ENVIRONMENT = {
    "database_url": "FAIRTALE_DATABASE_URL",
    "model": "FAIRTALE_MODEL",
    "base_url": "OPENAI_BASE_URL",
    "api_key": "OPENAI_API_KEY",
}
_NEVER_SAVED = {"home", "database_url", "api_key"}

Style = Literal["tale", "colour"]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    home: Path
    database_url: SecretStr | None = None
    narrator: Literal["off", "storyteller", "llm"] | None = None
    model: str | None = None
    base_url: str | None = None
    api_key: SecretStr | None = None
    judge_model: str | None = None
    style: Style | None = None
    """None leaves it to `doctor`'s audition."""
    length: Literal["short", "normal", "long"] = "normal"
    reasoning: str | None = Field(None, pattern=r"^[a-z]{1,20}$")
    """Servers keep adding efforts, so any word is passed on. None asks for the least that the model takes."""
    tone: Literal["storybook", "epic", "comic", "cosy", "spooky"] = "storybook"
    deadline: float = Field(60, gt=0, le=3600)
    token_cap: int | None = Field(None, ge=0)

    @field_validator("narrator", "style", "length", "reasoning", "tone", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        spellings = {"color": "colour", "cozy": "cosy"}
        return spellings.get(value.lower(), value.lower()) if isinstance(value, str) else value

    @field_validator("base_url")
    @classmethod
    def _a_web_address(cls, value: str | None) -> str | None:
        if value and not (re.fullmatch(r"https?://\S+", value) and urlsplit(value).hostname):
            raise ValueError("it must look like http://localhost:11434/v1")
        return value or None

    @property
    def uses_model(self) -> bool:
        return self.narrator == "llm" or (self.narrator is None and bool(self.model))


def without_password(address: str) -> str:
    return re.sub(r"(?<=://)[^/]*@", "", address)


def home_folder() -> Path:
    return Path(os.environ.get("FAIRTALE_HOME") or platformdirs.user_data_dir("fairtale", appauthor=False)).expanduser()


def load_settings(**flags: object) -> Settings:
    home = Path(str(flags.pop("home", None) or home_folder()))
    environment = {name: value for name, variable in _ENVIRONMENT.items() if (value := os.environ.get(variable))}
    given = {name: value for name, value in flags.items() if value is not None}
    return _validated({**saved_settings(home), **environment, **given, "home": home}, "")


def saved_settings(home: Path) -> dict[str, Any]:
    path = home / "settings.toml"
    if not os.path.exists(path):  # noqa: PTH110 - unlike Path.exists, it is False in a folder that cannot be read
        return {}
    try:
        saved = tomllib.loads(read_text(path, MAX_SETTINGS_BYTES))
    except (ValueError, RecursionError, DamagedError) as error:
        raise SetupError(f"{path} is not valid TOML: {error}") from error
    saved = {name.lower().replace("-", "_"): value for name, value in saved.items()}
    for name in _NEVER_SAVED & saved.keys():
        raise SetupError(f"{name} does not belong in {path}. Set {_ENVIRONMENT.get(name, 'FAIRTALE_HOME')} instead.")
    _validated({**saved, "home": home}, f" in {path}")
    return saved


def save_settings(home: Path, values: dict[str, Any]) -> Path:
    """Replaces the file in one step, so that a full disk leaves the old one whole."""
    settings = _validated({**values, "home": home}, "")
    path, draft = home / "settings.toml", home / "settings.toml.new"
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        content = settings.model_dump(include=set(values), exclude_none=True)
        draft.write_text(tomli_w.dumps(content), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}.") from error
    return path


def _validated(values: dict[str, Any], where: str) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        problem = (
            "there is no such setting"
            if first["type"] == "extra_forbidden"
            else first["msg"].removeprefix("Value error, ")
        )
        raise SetupError(f"Bad setting {one_line(str(first['loc'][0]))}{where}: {problem}.") from None
