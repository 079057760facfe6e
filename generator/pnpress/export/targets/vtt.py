"""`--to vtt`: one file that holds a table for virtualtabletop.io, ready to play."""

from pnpress.export.plan import ExportPlan
from pnpress.export.target import ExportJob, Target, dpi_option
from pnpress.export.virtual.rules import RULES

DPI = dpi_option(200)


def plan(job: ExportJob) -> ExportPlan:
    from pnpress.export.virtual.vtt_file import plan_table

    return plan_table(job, job.value(DPI))


TARGET = Target("vtt", "a table for virtualtabletop.io", plan, (DPI, RULES))
