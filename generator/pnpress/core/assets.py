"""Where the bundled games, templates and fonts are: inside the wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

GAMES = _ROOT / "data"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in GAMES.glob("*/game.yaml"))
