"""`pnpress draft`: add checks to a game, from the counts and tables in its rulebook."""

from pathlib import Path

import click

from pnpress.cli.terminal import format_place, say, short_path
from pnpress.core.plurals import counted


def _pairs(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> list[tuple[str, str]]:
    pairs = [(words.strip(), cards.strip()) for words, _, cards in (text.partition("=") for text in texts)]
    if not all(map(all, pairs)):
        raise click.BadParameter('give words of the rulebook, = and the cards, as in "Viking cards=Warrior"')
    return pairs


@click.command()
@click.argument("game", metavar="GAME")
@click.option(
    "--rules",
    metavar="DOCUMENT",
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The rulebook, as Markdown, text, HTML, DOCX or PDF.",
)
@click.option(
    "--means",
    metavar="WORDS=CARDS",
    multiple=True,
    callback=_pairs,
    help='Which cards a count is of, as in "Viking cards=Warrior" or "Viking cards=Shield is not blank".',
)
@click.option("--dry-run", is_flag=True, help="Show the checks as YAML, and change no file.")
def command(game: str, rules: Path, means: list[tuple[str, str]], dry_run: bool) -> None:
    """Draft checks from a rulebook, and add them to GAME.

    Each count or table that matches the game gets a check, whether or not the two agree. The counts that get
    none are listed, with the reason. Comments and layout in game.yaml stay as they are.
    """
    from pnpress.checks.drafting.meanings import Meaning
    from pnpress.checks.drafting.saving import plan_addition, require_own_game
    from pnpress.core.yaml.spans import as_block
    from pnpress.game.loader import load_game

    loaded = load_game(game)
    meanings = [Meaning(*pair) for pair in means]
    addition = plan_addition(loaded, rules.absolute(), meanings, with_content=not dry_run)
    checks = addition.draft.checks
    if (checks or addition.naming) and not dry_run:
        require_own_game(loaded)
        addition.save()
    say(*addition.draft.report(format_place))
    if checks and dry_run:
        say("", *as_block("checks", [{"name": check.name, **check.keys} for check in checks]))
    elif checks or addition.naming:
        done = f"Added {counted(len(checks), 'check')} to" if checks else "Recorded the cards' names in"
        named = [addition.naming.summary(rules.name)] if addition.naming else []
        say("", f"{done} {short_path(addition.file)}.", *named, *addition.remarks)
