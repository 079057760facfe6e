"""Whether the libraries that WeasyPrint needs are here, and the line that installs them."""

import contextlib
import io
import os
import platform
import sys
from pathlib import Path

from pnpress.core.findings import Rule

MISSING_PANGO = Rule(
    "missing-pango",
    "error",
    "Documents are set by WeasyPrint, which needs the Pango library. Cards and checks work without it.",
)
_APT = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
_LINUX = {
    "debian": _APT,
    "ubuntu": _APT,
    "fedora": "sudo dnf install pango",
    "rhel": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}
_HOMEBREW = ("/opt/homebrew/lib", "/usr/local/lib")


def install_line() -> str:
    """What to type on this system to get Pango."""
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform == "win32":
        return "install MSYS2 from msys2.org, and in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango"
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        for name in (release.get("ID", ""), *release.get("ID_LIKE", "").split()):
            if name in _LINUX:
                return _LINUX[name]
    return "install your system's `pango` package"


def missing_pango() -> str | None:
    """The install line if WeasyPrint cannot start; None if it can, in which case it is now imported."""
    if sys.platform == "darwin":
        # Only Homebrew's own Python looks in Homebrew's folders unasked.
        folders = [folder for folder in _HOMEBREW if Path(folder).is_dir()]
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join([*folders, "/usr/lib"]))
    try:
        # It prints advice of its own on failure, and warns of a machine with no fonts, which we never use.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint  # noqa: F401
    except (OSError, ImportError):
        return install_line()
    return None
