"""A game, exported: drawn, checked against where it is going, and then published all at once."""

from collections.abc import Sequence
from pathlib import Path

from pnpress.checks.warnings import build_warnings
from pnpress.core.findings import GameError, has_errors
from pnpress.core.plurals import counted
from pnpress.core.progress import Progress, silent
from pnpress.export.options import ExportOptions, ExportResult
from pnpress.export.pictures import check_pixels, write_pictures
from pnpress.export.plan import ExportPlan
from pnpress.export.shop_checks import shop_findings
from pnpress.export.shops import SHOP_DPI, SHOPS
from pnpress.export.stacks import Stack, draw_stacks
from pnpress.game.model import Game
from pnpress.kit.file_names import PARTIAL, kit_folder
from pnpress.kit.inputs import game_inputs, named_pictures
from pnpress.kit.ledger import read_ledger
from pnpress.kit.publish import publishing


def export_game(game: Game, options: ExportOptions, progress: Progress = silent) -> ExportResult:
    """Raises GameError with every finding, or CannotRunError, and then the folder is as it was."""
    shop = SHOPS.get(options.target)
    stacks, findings = draw_stacks(game, options.decks, progress, cards_only=shop is not None)
    if shop:
        findings += shop_findings(game, shop, stacks)
    findings += build_warnings(game)
    if has_errors(findings):
        raise GameError(*dict.fromkeys(findings))
    default = kit_folder(game, None) / options.target / (PARTIAL if options.decks else "")
    folder = (options.output or default).absolute()
    plan = _plan(game, stacks, options, folder)
    if plan.pictures:
        check_pixels(plan.pictures)
    summary = plan.summary + _publish(game, plan, options, folder, progress)
    if shop and any(shop.sizes[stack.size].source.second_hand for stack in stacks):
        summary.append(f"Our figures for {shop.name} are second-hand: look at its proof before you order.")
    return ExportResult(folder, tuple(summary), tuple(dict.fromkeys(findings + plan.findings)))


def _plan(game: Game, stacks: Sequence[Stack], options: ExportOptions, folder: Path) -> ExportPlan:
    if options.target == "drivethru":
        from pnpress.export.press import plan_press

        return plan_press(game, stacks, options.icc)
    if options.target == "tts":
        from pnpress.export.tabletop import DEFAULT_DPI, plan_tabletop

        return plan_tabletop(game, stacks, options.dpi or DEFAULT_DPI, options.base_url, folder)
    from pnpress.export.images import plan_png, plan_shop_images

    if options.target == "png":
        return plan_png(stacks, options.dpi or SHOP_DPI, options.bleed or 0)
    return plan_shop_images(stacks, SHOPS[options.target])


def _publish(
    game: Game, plan: ExportPlan, options: ExportOptions, folder: Path, progress: Progress
) -> list[str]:
    """Says what became of an earlier export's files."""
    owner = f"export-{options.target}"
    inputs = [*game_inputs(game), *named_pictures(game, folder, plan.names), *filter(None, [options.icc])]
    with publishing(folder, owner, inputs=inputs) as stage:
        for name, data in plan.texts.items():
            stage.write(name, data)
        if plan.pictures:
            write_pictures(plan.pictures, stage, progress)
        for name, write in plan.writers.items():
            write(stage.path(name), progress)
        earlier = read_ledger(folder).get(owner, {}).keys() - plan.names
        removed = stage.commit(prune=not options.decks)
    plan.findings.extend(stage.findings)
    lines = [f"Removed {counted(len(removed), 'file')} of an earlier export."] if removed else []
    if left := sorted(name for name in earlier if (folder / name).exists()):
        lines.append(f"Also there, from an earlier export: {counted(len(left), 'file')}, such as {left[0]}")
    return lines
