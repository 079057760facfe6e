"""Runs an export: draws the decks, checks them, asks the target for its plan, and writes the files."""

from pathlib import Path

from pnpress.checks.warnings import build_warnings
from pnpress.core.findings import GameError, has_errors
from pnpress.core.plurals import counted
from pnpress.core.progress import Progress, silent
from pnpress.export.options import ExportOptions, ExportResult
from pnpress.export.pictures import check_pixels, write_pictures
from pnpress.export.plan import ExportPlan
from pnpress.export.shop_checks import shop_findings
from pnpress.export.target import ExportJob
from pnpress.export.targets import TARGETS
from pnpress.game.model import Game
from pnpress.kit.drawn_decks import draw_decks
from pnpress.kit.file_names import CREDITS, PARTIAL, kit_folder
from pnpress.kit.inputs import game_inputs, named_pictures
from pnpress.kit.ledger import read_ledger
from pnpress.kit.publish import publishing


def export_game(game: Game, options: ExportOptions, progress: Progress = silent) -> ExportResult:
    """Raises GameError with every finding, or CannotRunError, and then the folder is as it was."""
    target = TARGETS[options.target]
    shop = target.shop
    decks, findings = draw_decks(game, options.decks, progress, cards_only=shop is not None)
    if shop:
        findings += shop_findings(game, shop, decks)
    findings += build_warnings(game)
    if has_errors(findings):
        raise GameError(*dict.fromkeys(findings))
    default = kit_folder(game, None) / options.target / (PARTIAL if options.decks else "")
    folder = (options.output or default).absolute()
    job = ExportJob(game, decks, folder, options.settings, not options.decks, progress)
    plan = target.plan(job)
    if credits := job.credits:
        plan.texts[CREDITS] = "".join(f"{line}\n" for line in credits).encode()
        plan.summary.append(f"{CREDITS} has the credit that the icons' licences ask you to pass on.")
    if plan.pictures:
        check_pixels(plan.pictures)
    summary = plan.summary + _publish(game, plan, options, folder, progress)
    if shop and any(shop.sizes[drawn.size].source.second_hand for drawn in decks):
        summary.append(f"Our figures for {shop.name} are second-hand: look at its proof before you order.")
    return ExportResult(folder, tuple(summary), tuple(dict.fromkeys(findings + plan.findings)))


def _publish(
    game: Game, plan: ExportPlan, options: ExportOptions, folder: Path, progress: Progress
) -> list[str]:
    """Writes the plan's files together. Returns lines on what became of an earlier export's files."""
    owner = f"export-{options.target}"
    given = [value for value in options.settings.values() if isinstance(value, Path)]
    inputs = [*game_inputs(game), *named_pictures(game, folder, plan.names), *given]
    with publishing(folder, owner, inputs=inputs) as stage:
        for name, data in plan.texts.items():
            stage.write(name, data)
        if plan.pictures:
            write_pictures(plan.pictures, stage.path, progress)
        for name, write in plan.writers.items():
            write(stage.path(name), progress)
        earlier = read_ledger(folder).get(owner, {}).keys() - plan.names
        removed = stage.commit(prune=not options.decks)
    plan.findings.extend(stage.findings)
    lines = [f"Removed {counted(len(removed), 'file')} of an earlier export."] if removed else []
    if left := sorted(name for name in earlier if (folder / name).exists()):
        lines.append(f"Also there, from an earlier export: {counted(len(left), 'file')}, such as {left[0]}")
    return lines
