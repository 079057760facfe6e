"""Changes in words, shared by the terminal, Markdown and changes.pdf."""

from pnpress.changes.comparison import CardChange, Changes, DeckChange, Edit
from pnpress.core.plurals import counted

GUESS = "matched by similarity: a guess"


def copies(amount: int) -> str:
    return counted(amount, "copy", "copies")


def cell(text: str | None) -> str:
    return "(none)" if text is None else " / ".join(text.splitlines()) or "(blank)"


def arrow(edit: Edit) -> str:
    return f"{cell(edit.before)} → {cell(edit.after)}"


def card_edits(change: CardChange) -> list[tuple[str, Edit]]:
    """Everything that was retyped: the name or id, the count, then the other columns."""
    old, new = change.old, change.new
    if old is None or new is None:
        return []
    edits = []
    if change.renamed:
        edits.append(
            ("name", Edit(old.name, new.name)) if old.name != new.name else ("id", Edit(old.id, new.id))
        )
    if old.count != new.count:
        edits.append(("count", Edit(str(old.count), str(new.count))))
    return edits + list(change.fields.items())


def card_notes(change: CardChange) -> list[str]:
    """What the edits leave unsaid."""
    if change.old is None or change.new is None:
        return [f"{change.kinds[0]}, {copies(change.card.count)}"]
    explained = bool(change.fields) or change.renamed
    sides = [side for side in change.sides if side == "back" or not explained]
    notes = [f"the {' and '.join(sides)} {'look' if sides[1:] else 'looks'} different"] if sides else []
    if "redrawn" in change.kinds and not change.sides:
        notes.append("one version could not be drawn")
    return notes + ([GUESS] if change.matched_by == "similarity" else [])


def deck_heading(deck: DeckChange) -> str:
    if deck.removed:
        return f"deck removed, {counted(deck.before, 'card')}"
    if deck.old_name is None:
        return f"new deck, {counted(deck.after, 'card')}"
    size = ("" if deck.before == deck.after else f"{deck.before:,} → ") + counted(deck.after, "card")
    return size if deck.old_name == deck.name else f"{size}, formerly {deck.old_name}"


def shares(deck: DeckChange) -> list[tuple[str, str, str]]:
    """Each type, with its copies and share of the deck before and after."""

    def share(amount: int, total: int) -> str:
        return f"{amount:,} ({amount / total:.1%})" if total else "0"

    return [
        (kind or "(no type)", share(before, deck.before), share(after, deck.after))
        for kind, (before, after) in deck.types.items()
    ]


def summary(changes: Changes, since: str) -> str:
    if not changes:
        return f"No changes since {since}: there is nothing to print."
    return work(changes, since)


def work(changes: Changes, since: str) -> str:
    documents = sum(kind != "removed" for kind in changes.documents.values())
    amounts = ((changes.to_print, "card"), (documents, "document"))
    printing = " and ".join(counted(amount, thing) for amount, thing in amounts if amount) or "nothing"
    taking = f"; {counted(changes.take_out, 'old card')} to take out" if changes.take_out else ""
    return f"Since {since}: {printing} to print{taking}."
