"""Whether the libraries that WeasyPrint needs are here, and the line that installs them."""

import contextlib
import io
import os
import platform
import sys
import threading
from pathlib import Path

from pnpress.core.findings import Rule

MISSING_PANGO = Rule(
    "missing-pango",
    "error",
    "Rules sheets and other documents need the Pango library, which is not installed. Cards and checks "
    "work without it. See docs/guides/installing.md.",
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
_WINDOWS = (r"C:\msys64\ucrt64\bin", r"C:\msys64\mingw64\bin", r"C:\Program Files\GTK3-Runtime Win64\bin")
_STREAMS = threading.Lock()  # Two threads that swap them at once can leave them swapped.


def install_line() -> str:
    """What to type on this system to get Pango."""
    if Path(sys.prefix, "conda-meta").is_dir():
        return "conda install -c conda-forge pango"
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform == "win32":
        return (
            "install Miniforge, and in its prompt, from the pnpress folder: "
            "conda env create, then conda activate pnpress"
        )
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        for name in (release.get("ID", ""), *release.get("ID_LIKE", "").split()):
            if name in _LINUX:
                return _LINUX[name]
    return "install your system's `pango` package"


def _widen_search() -> None:
    """Python does not look for libraries in the folders of conda or Homebrew unless it is told to."""
    if sys.platform == "darwin":
        folders = [folder for folder in (f"{sys.prefix}/lib", *_HOMEBREW) if Path(folder).is_dir()]
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join([*folders, "/usr/lib"]))
    elif sys.platform == "win32":
        conda = str(Path(sys.prefix, "Library", "bin"))
        os.environ.setdefault("WEASYPRINT_DLL_DIRECTORIES", ";".join([conda, *_WINDOWS]))


def library_versions() -> tuple[object, ...]:
    """Of Pango and HarfBuzz. On Linux they are asked directly, which saves importing WeasyPrint."""
    import ctypes

    with contextlib.suppress(OSError, AttributeError):
        pango, harfbuzz = ctypes.CDLL("libpango-1.0.so.0"), ctypes.CDLL("libharfbuzz.so.0")
        harfbuzz.hb_version_string.restype = ctypes.c_char_p
        versions = (pango.pango_version(), harfbuzz.hb_version_string())
        with contextlib.suppress(OSError):
            return (*versions, bool(ctypes.CDLL("libharfbuzz-subset.so.0")))
        return versions
    if missing_pango():
        return ()
    from pnpress.documents.weasy.fonts import loaded_versions

    return loaded_versions()


def missing_pango() -> str | None:
    """The install line if WeasyPrint cannot start; None if it can, in which case it is now imported."""
    _widen_search()
    try:
        # It prints advice of its own on failure, and warns of a machine with no fonts, which we never use.
        with _STREAMS, contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint  # noqa: F401
    except (OSError, ImportError):
        return install_line()
    return None
