"""The CI workflow of a new game, which must say where pip can get pnpress.

The address is written into the file, because a pull request from a fork gets no repository variables.
"""

import configparser
import json
import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pnpress.core import assets

UNKNOWN_ADDRESS = (
    "Set PNPRESS in .github/workflows/pnpress.yaml to where pip can get pnpress, before you push."
)
_BLANK = 'PNPRESS: ""'
_SSH = re.compile(r"(?:ssh://)?git@([\w.-]+)[:/]([\w./~-]+)")


def workflow(address: str | None) -> bytes:
    text = (assets.TEMPLATES / "new" / "workflow.yaml").read_text("utf-8")
    return text.replace(_BLANK, f"PNPRESS: {json.dumps(address or '')}").encode()


def install_address() -> str | None:
    """The web address that this copy of pnpress came from, if pip recorded one."""
    with suppress(metadata.PackageNotFoundError, ValueError, KeyError, TypeError):
        return address_from(json.loads(metadata.distribution("pnpress").read_text("direct_url.json") or ""))
    return None


def address_from(record: dict[str, dict[str, str] | str]) -> str | None:
    """`record` is pip's direct_url.json. A folder is followed to the repository that it was cloned from."""
    url, vcs = str(record["url"]), record.get("vcs_info")
    if url.startswith("file:"):
        url, vcs = _cloned_from(Path(url2pathname(urlsplit(url).path))), {}
    parts = urlsplit(f"https://{ssh[1]}/{ssh[2]}" if (ssh := _SSH.fullmatch(url)) else url)
    # A user's name and password must not be written into a file that is about to be published.
    public = f"https://{parts.netloc.rpartition('@')[2]}{parts.path}"
    if parts.scheme != "https" or not re.fullmatch(r"[\w./:~%+-]+", public):
        return None
    if not isinstance(vcs, dict):
        return public
    return f"git+{public}@{vcs['commit_id']}" if vcs.get("commit_id", "").isalnum() else f"git+{public}"


def _cloned_from(folder: Path) -> str:
    config = configparser.ConfigParser(strict=False, interpolation=None)
    with suppress(configparser.Error, UnicodeError):
        config.read(folder / ".git" / "config", "utf-8")
    return config.get('remote "origin"', "url", fallback="")
