"""The `pnpress` command, and `python -m pnpress`."""

import sys


def main() -> None:
    try:
        # Imported here, so that Ctrl-C during start-up is no traceback.
        from pnpress import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(2)


if __name__ == "__main__":
    main()
