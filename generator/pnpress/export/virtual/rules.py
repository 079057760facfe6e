"""The game's documents, for the players at a virtual table to read."""

from dataclasses import replace
from pathlib import Path

from pnpress.core.findings import CannotRunError, Finding, Rule, has_errors, suggest
from pnpress.documents.options import MadeDocument
from pnpress.export.target import ExportJob, Option
from pnpress.kit.options import BAD_BUILD_OPTION, BuildOptions

RULES_LEFT_OUT = Rule(
    "rules-left-out",
    "warning",
    "A document is left out of a virtual table, because it has errors or because Pango is not installed.",
)
_ONLY_FOR_PAPER = ("guide", "certificates")


def _names(text: str) -> tuple[str, ...]:
    names = (name.strip().removesuffix(".pdf") for name in text.split(","))
    return () if text.strip() == "none" else tuple(dict.fromkeys(names))


RULES = Option[tuple[str, ...] | None](
    "rules", "NAMES", "the documents to bring, with commas between them, or none", _names, None
)


def table_documents(job: ExportJob, findings: list[Finding]) -> list[MadeDocument]:
    """A document that cannot be made is a warning, since the pieces are of use without it."""
    if not (names := _chosen(job)):
        return []
    from pnpress.kit.document_files import making_documents

    with making_documents(job.game, names, BuildOptions()) as jobs:
        documents = jobs.collect((), job.progress)
    whole = [made for made in documents.made if not has_errors(made.findings)]
    findings += [
        replace(fault, severity="warning") if has_errors([fault]) else fault for fault in documents.findings
    ]
    if left_out := [name for name in names if name not in {made.name for made in whole}]:
        why = "Pango is not installed" if documents.missing else "of the faults above"
        message = f"left off the table, because {why}: {', '.join(left_out)}"
        hint = documents.install or "mend them, or choose other documents with --rules"
        findings.append(RULES_LEFT_OUT.at(None, message, hint))
    return whole


def _chosen(job: ExportJob) -> list[str]:
    documents, named = job.game.spec.documents, job.value(RULES)
    if named is None:
        for_play = [
            name for name, spec in documents.items() if Path(spec.template).stem not in _ONLY_FOR_PAPER
        ]
        return for_play if job.is_whole else []
    for name in named:
        if name not in documents:
            hint = suggest(name, [*documents, "none"])
            raise CannotRunError(BAD_BUILD_OPTION.at(None, f"there is no document `{name}`", hint))
    return list(named)
