"""`pnpress icons`: the icons that a word finds, and what to type for each."""

import io
from pathlib import Path

import click

from pnpress.art.icons import Icons
from pnpress.cli.game_options import GameSource
from pnpress.cli.terminal import say
from pnpress.core.plurals import counted

_SHOWN = 40
_SOURCES = {"own": "the game's own", "mdi": "built in, one colour", "emoji": "built in, full colour"}


@click.command("icons")
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--game", metavar="GAME", help="Search this game's own icons and added sets too.")
@click.option("--all", "show_all", is_flag=True, help=f"List every match, not only the best {_SHOWN}.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.pdf",
    help="Also draw the icons, with their names, in a PDF.",
)
def command(words: tuple[str, ...], game: str | None, show_all: bool, output: Path | None) -> None:
    """Find icons by name, and show what to type in a cell for each.

    With no WORD, it lists the everyday game words, such as {coin} and {attack}.
    """
    if output and output.suffix.lower() != ".pdf":
        raise click.BadParameter("the file's name must end in .pdf", param_hint="--output")
    icons = Icons(GameSource(game).load() if game else None)
    if words:
        matches = icons.search(" ".join(words))
        if not matches:
            raise click.ClickException("no icon has that name. Try one shorter or plainer word.")
        shown = matches if show_all else matches[:_SHOWN]
        names = [name for name, _ in shown]
        width = max(len(_typed(name, icons)) for name in names)
        say(*(f"{_typed(name, icons):{width}}  {_SOURCES.get(source, source)}" for name, source in shown))
        if len(shown) < len(matches):
            say(f"... and {len(matches) - len(shown):,} more: add a word, or --all.")
    else:
        names = sorted(set(icons.everyday_names))
        click.echo(click.wrap_text(" ".join(_typed(name, icons) for name in names)))
    if output:
        _draw(names, icons, output)


def _typed(name: str, icons: Icons) -> str:
    return f"{{{name}}}" if name in icons and "/" not in name else f"{{icon:{name}}}"


def _draw(names: list[str], icons: Icons, output: Path) -> None:
    from pnpress.render.icon_pages import icon_pages
    from pnpress.render.pdf import write_pdf

    file = io.BytesIO()
    write_pdf(icon_pages([(name, art) for name in names if (art := icons.find(name))]), file, title="Icons")
    try:
        output.write_bytes(file.getvalue())
    except OSError as error:
        raise click.FileError(str(output), error.strerror) from None
    say(f"Drew {counted(len(names), 'icon')} in {output}.")
