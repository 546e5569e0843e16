"""Settings from the environment and `.env`, read the way people really save them.

No error repeats a value or a line: the token may have been pasted anywhere.
"""

import codecs
import difflib
import io
import logging
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from dotenv.parser import parse_stream

_TOKEN, _DB, _PACE, _LOG = _NAMES = (
    "DISCORD_TOKEN",
    "HOMEGAME_DB",
    "HOMEGAME_PACE",
    "HOMEGAME_LOG",
)
_PLACEHOLDER = "paste-your-token-here"
PORTAL = "https://discord.com/developers/applications (your application, Bot, Reset Token)"
_SLOWEST_PACE = 10
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_CURLY_QUOTED = re.compile(r"""^([^=]*=\s*)[“”„‘’](.*?)[“”‘’"'](?=\s*(?:#|$))""")


class SettingsError(Exception):
    """One sentence for the person starting the bot: what is wrong and how to mend it."""


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(repr=False)
    database: Path
    pace: float = 1.0
    """Multiplies the pauses that let people follow play."""
    log_level: int = logging.INFO
    no_token: str = ""
    """Why there is no token and how to get one; empty when there is one."""


@dataclass(frozen=True, slots=True)
class _Entry:
    name: str
    value: str = field(repr=False)
    file: Path | None = None
    line: int = 0

    @property
    def blank(self) -> bool:
        return not self.value or _PLACEHOLDER in self.value.lower()

    @property
    def place(self) -> str:
        return f"on line {self.line} of {self.file}" if self.file else "in the environment"

    def error(self, problem: str) -> SettingsError:
        return SettingsError(f"{self.name} {self.place} {problem}.")


def load(environ: Mapping[str, str] = os.environ, folder: Path | None = None) -> Settings:
    """Read `environ`, then `.env` in `folder` (the working directory) for what it leaves unset."""
    file = _find_file((folder or Path()).absolute())
    entries = _read_file(file) + _read_environment(environ)
    chosen = {entry.name: entry for entry in entries if not entry.blank}
    token = _token(chosen[_TOKEN]) if _TOKEN in chosen else None
    return Settings(
        token=token,
        database=_database(chosen[_DB], environ) if _DB in chosen else _default_database(environ),
        pace=_pace(chosen[_PACE]) if _PACE in chosen else 1.0,
        log_level=_log_level(chosen[_LOG]) if _LOG in chosen else logging.INFO,
        no_token="" if token else _why_no_token(entries, file),
    )


def _find_file(folder: Path) -> Path:
    # Notepad adds ".txt" and Explorer hides it. Unlike Path.is_file, isfile doesn't raise in a
    # folder that a service's user may not enter.
    files = [folder / ".env", folder / ".env.txt"]
    return next(filter(os.path.isfile, files), files[0])


def _read_text(file: Path) -> str:
    if not os.path.isfile(file):  # noqa: PTH113
        return ""
    try:
        data = file.read_bytes()
    except OSError as error:
        raise SettingsError(
            f"{file} can't be read ({error.strerror}); let the user who runs the bot read it."
        ) from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    # A stray byte in a comment does no harm; one in a value is refused later.
    text = data.decode(encoding, errors="replace").replace("\ufeff", "")
    if "\0" in text or text.startswith("{\\rtf"):
        raise SettingsError(f"{file} is not plain text in one encoding; save it again as UTF-8.")
    return text


def _read_file(file: Path) -> list[_Entry]:
    entries: list[_Entry] = []
    for number, line in enumerate(_read_text(file).splitlines(), start=1):
        # Hidden from dotenv, which would find a tab and a line break in "C:\temp\night.db".
        line = _CURLY_QUOTED.sub(r'\1"\2"', line).replace("\\", "\0")
        for key, value, _, malformed in parse_stream(io.StringIO(line)):
            if malformed or (key and value is None):
                raise SettingsError(
                    f"Line {number} of {file} is not a setting; write it as NAME=value, "
                    "close any quotes, or start it with # to skip it."
                )
            if key and value is not None:
                entries.append(_Entry(key.upper(), value.replace("\0", "\\").strip(), file, number))
    first: dict[str, _Entry] = {}
    for entry in entries:
        if entry.name not in _NAMES:
            _refuse_if_misspelt(entry)
        elif "\ufffd" in entry.value:
            raise entry.error("has a character that can't be read; save the file again as UTF-8")
        elif not entry.blank and first.setdefault(entry.name, entry).value != entry.value:
            raise entry.error(f"differs from line {first[entry.name].line}; remove one of them")
    return entries


def _read_environment(environ: Mapping[str, str]) -> list[_Entry]:
    entries = [_Entry(name.upper(), value.strip()) for name, value in environ.items()]
    for entry in entries:
        if entry.name.startswith("HOMEGAME_") and entry.name not in _NAMES:
            _refuse_if_misspelt(entry)
    return entries


def _refuse_if_misspelt(entry: _Entry) -> None:
    """Other programs may share the file, so only names that look like ours are refused."""
    if entry.name.startswith("HOMEGAME") or difflib.get_close_matches(entry.name, _NAMES, 1, 0.85):
        name = entry.name if re.fullmatch(r"[A-Z_-]{1,30}", entry.name) else "The name"
        raise SettingsError(
            f"{name} {entry.place} is not a setting; use one of {', '.join(_NAMES)}."
        )


def _token(entry: _Entry) -> str:
    token = re.sub(r"(?i)^bot\s+", "", entry.value.strip("\"'<>"))
    if not re.fullmatch(r"[!-~]+", token):
        raise entry.error(
            f"has a space or a character that no token has; copy it again from {PORTAL}"
        )
    return token


def _why_no_token(entries: list[_Entry], file: Path) -> str:
    blanks = [entry for entry in entries if entry.name == _TOKEN]
    unread = file.with_name(".env.txt")
    if file != unread and os.path.isfile(unread):  # noqa: PTH113
        return f"{file} has no {_TOKEN} and hides .env.txt; move a token from {PORTAL} into it."
    if not blanks:
        return f"{_TOKEN} is not set; get a token at {PORTAL} and put {_TOKEN}=<token> in {file}."
    state = "still the example's placeholder" if blanks[0].value else "empty"
    return f"{_TOKEN} {blanks[0].place} is {state}; put a token from {PORTAL} there."


def _database(entry: _Entry, environ: Mapping[str, str]) -> Path:
    path = Path(entry.value)
    if path.parts[:1] == ("~",):
        path = _home(environ).joinpath(*path.parts[1:])
    if re.search(r"^[$~]\w|\$\{|%\w+%", entry.value):
        raise entry.error("uses a variable, which is not filled in; write the path out in full")
    if not path.is_absolute():
        if PureWindowsPath(entry.value).is_absolute():
            raise entry.error("is a Windows path and this is not Windows; give a path that is here")
        if entry.file is None:
            raise entry.error(
                "is a relative path, which would move with the working directory; "
                "give the full path, or set it in .env"
            )
        path = entry.file.parent / path
    if entry.value.endswith(("/", "\\")) or os.path.isdir(path):  # noqa: PTH112
        raise entry.error("is a folder; add a file name, such as homegame.db")
    return path


def _default_database(environ: Mapping[str, str]) -> Path:
    variable, usual = {
        "win32": ("LOCALAPPDATA", "AppData/Local"),
        "darwin": ("XDG_DATA_HOME", "Library/Application Support"),
    }.get(sys.platform, ("XDG_DATA_HOME", ".local/share"))
    folder = Path(environ.get(variable, ""))
    if not folder.is_absolute():
        folder = _home(environ) / usual
    return folder / "homegame" / "homegame.db"


def _home(environ: Mapping[str, str]) -> Path:
    named = environ.get("USERPROFILE" if sys.platform == "win32" else "HOME")
    home = Path(named or os.path.expanduser("~"))  # noqa: PTH111 (Path.home would raise)
    if not home.is_absolute():
        raise SettingsError(f"This user has no home folder; set {_DB} to the database's full path.")
    return home


def _pace(entry: _Entry) -> float:
    if not re.fullmatch(r"\d+\.?\d*|\.\d+", entry.value) or float(entry.value) > _SLOWEST_PACE:
        raise entry.error(f"must be a number from 0 to {_SLOWEST_PACE}, such as 1 or 0.5")
    return float(entry.value)


def _log_level(entry: _Entry) -> int:
    if entry.value.upper() not in _LOG_LEVELS:
        raise entry.error(f"must be one of {', '.join(_LOG_LEVELS).lower()}")
    return logging.getLevelNamesMapping()[entry.value.upper()]
