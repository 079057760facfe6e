"""Turns one SVG into a PNG, in a process of its own, so that a hang or a crash in resvg can be stopped.

It is run as a script. It reads a line of JSON options and then the SVG, and writes the PNG.
"""

import contextlib
import json
import sys

_MOST_MEMORY = 3 * 1024**3


def main() -> None:
    import resvg_py

    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError, OSError):  # A lower limit is already set.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    options, _, source = sys.stdin.buffer.read().partition(b"\n")
    png = resvg_py.svg_to_bytes(source.decode(), skip_system_fonts=True, dpi=96, **json.loads(options))
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    main()
