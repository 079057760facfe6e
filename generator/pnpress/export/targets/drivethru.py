"""`--to drivethru`: a press file for DriveThruCards."""

from pathlib import Path

from pnpress.export.plan import ExportPlan
from pnpress.export.shops import DRIVETHRU
from pnpress.export.target import ExportJob, Option, Target


def _existing_file(text: str) -> Path:
    if not Path(text).is_file():
        raise ValueError(f"{text!r} is a directory" if Path(text).is_dir() else f"{text!r} does not exist")
    return Path(text)


ICC = Option[Path | None]("icc", "FILE", "the shop's CMYK profile", _existing_file, None)


def plan(job: ExportJob) -> ExportPlan:
    from pnpress.export.press.press_file import plan_press

    return plan_press(job.game, job.decks, job.value(ICC))


TARGET = Target("drivethru", "a CMYK press file for DriveThruCards", plan, (ICC,), DRIVETHRU)
