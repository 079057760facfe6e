"""Names of the columns and sheets that a designer keeps for work, and does not mean to print."""

import re
from collections.abc import Collection

from pnpress.game.reading.words.headers import mentions
from pnpress.game.reading.words.splitting import CARD, DECK, LINKING, vocabulary, without_remark, words_of
from pnpress.tabular.roles import is_working_column, is_working_sheet

_NOTES = vocabulary(
    "notes note comments comment remarks remark todo feedback changelog memo notiz notizen kommentar "
    "kommentare anmerkung anmerkungen bemerkung bemerkungen commentaire commentaires remarque remarques "
    "notas comentario comentarios observaciones observacoes obs commenti opmerking opmerkingen uwagi "
    "notatki komentarz poznamka poznamky megjegyzes заметки примечание примечания комментарий комментарии "
    "commentary observacao observacion 備考 補足 メモ コメント 备注 備註 비고 메모"
)
_MAKESHIFT = vocabulary("temp tmp helper scratch work working test dummy")
_REASONING = vocabulary("rationale reasoning inspiration changes thoughts")
_PROGRESS = vocabulary(
    "done finished complete completed ready drawn printed implemented coded tested checked approved final "
    "wip fertig erledigt fait fini termine hecho listo feito pronto fatto disegnato gotowe hotovo готово "
    "完成 완료 changed review reviewed balanced finalized finalised ok proofread uploaded translated tts "
    "playtested verified confirmed"
)
_STAGES = vocabulary("todo draft testing progress started pending idea planned cut review needs rework")
# Beside a card's text, these are remarks about it.
_ASIDES = vocabulary(
    "issues problems concerns suggestions suggested proposed previous intent implementation review inspired "
    "interne intern nota"
)
_MEASURES = vocabulary("size scale x y width height align alignment colour color")
_DRAWN = vocabulary("text title img image art picture icon bg fg")
_DRAWING = vocabulary(
    "template layout font fontsize css html style offset zoom rotation override frame background bg border "
    "overlay bgcolor fgcolor gabarit plantilla vorlage шаблон"
)
_PROGRAMMING = vocabulary(
    "script scripts function func fn callback handler logic lua sql json params args parsed sound animation "
    "sfx vfx prefab texture asset scene"
)
_FILING = DECK | vocabulary(
    "pile tag tags key keys flag flags pack set expansion source file ref internal pattern"
)
_RULES_AS_DATA = vocabulary("rules rule effects effect ability abilities mechanics data config engine")
_ABOUT_ART = vocabulary("prompt prompts description desc idea ideas brief direction status source credit")
_PICTURE_STYLES = vocabulary(
    "illustration stylized stylised cartoon cinematic lighting photorealistic realism watercolor watercolour "
    "render vector linework closeup artstation painterly anime sketch background foreground palette style "
    "composition detailed minimalist artwork painting silhouette"
)
_ANALYSIS = vocabulary(
    "est estimate estimated avg average mean ratio balance norm normalized normalised efficiency expected "
    "ev diff difference check calc calculated rating budget probability percent percentage length len ttl "
    "tot sum total totals highest lowest checksum checksums coefficient koeffizient likelihood moyenne "
    "durchschnitt promedio summe somme средняя средний"
)
# Whoever typed the figures under these, they judge a card and are not part of it.
_JUDGEMENTS = vocabulary("estimated avg ratio efficiency checksum checksums normalized normalised winrate")
_OTHER_VERSIONS = vocabulary("orig new old working internal temp")
_LOOKS = vocabulary("color colour font fontsize align opacity spacing width height margin")
_NUMBERING = vocabulary(
    "no nr num number n nummer numero index indice idx row line lp position order sort serial cislo номер "
    "番号 编号 編號 序号 번호"
)
_ICON = vocabulary(
    "icon icons icone icones icono iconos icona ikon ikona logo picto иконка アイコン 图标 아이콘"
)
_ART_FOLDERS = vocabulary(
    "art arts arte artes artwork artworks illu illus illustration illustrations ilustraciones avatars "
    "portraits photos fotos sprites sourceimages"
)
_RENDER_FOLDERS = vocabulary(
    "export exports exported generated gen render renders rendered build out print printable pnp tts "
    "preview previews screenshots samples examples fronts qr"
)
_TOTALS = vocabulary(
    "total totals subtotal sum average totale totaux totaal summe gesamt insgesamt somme suma soma razem "
    "celkem osszesen toplam итого всего 合計 計 合计 总计 總計 합계"
)
_SWITCHES_ON = vocabulary("print ingame include included enabled active use inuse indeck export")
_SWITCHES_OFF = vocabulary("disabled skip exclude excluded removed deleted deprecated cut noprint dontprint")
_ABOUT_PRINTING = vocabulary(
    "print include included enabled export disabled exclude excluded deleted deprecated noprint dontprint"
)
_IDENTIFIER = vocabulary("id ids uuid guid uid slug hash")
_LISTS = vocabulary("white black truth truths dare dares blanches noires blancas negras weiß schwarz")

# Any one of these marks a sheet, whatever else its name says.
_WORKING_SHEET = _NOTES | vocabulary(
    "playtest playtests playtesting brainstorm brainstorming removed unused deprecated obsolete rejected "
    "scrapped omitted retired archived backup template templates readme glossary calculations calculator "
    "about syntax legend statistics analysis pivot scratch balancing legende leyenda legenda glossar "
    "glossaire glosario glossario checklist roadmap dashboard simulation simulations probabilities lookup "
    "settings localization localisation translations i18n l10n "
    "lookups sandbox archiv brouillon borrador rascunho 图例 草稿"
)
# These mark one only when its name says nothing else but `cards`: `Old cards` is one, and `Old Gods` is not.
_WORKING_ALONE = vocabulary(
    "old cut ideas idea test tests testing wip draft drafts temp tmp overview info about help guide version "
    "versions history log keywords key icons symbols colors colours math maths formulas distribution counts "
    "totals total totale totaux gesamt summe stats chart charts graphs dropdowns validation variables "
    "references bibliography attribution attributions licenses licences defaults fonts layout layouts "
    "constants defines parameters options meta metadata credits costs budget alt ideen ubersicht statistik "
    "idees ancien anciennes resume resumen resumo estadisticas idee riepilogo pomysly statystyki идеи "
    "статистика 集計 ボツ 统计 listen listes listas enums errata faq 说明 說明 关键词 词条 配置"
)
# These are usually working sheets, but a game may have such cards.
_PERHAPS_WORKING = vocabulary(
    "economy rules rulebook regeln regles reglas regras regole components players scores scoring types "
    "reference setup data type mechanics rarity rarities values definitions odds sources links changes "
    "board map maps plateau spielplan tablero tabuleiro"
)
_PERHAPS_MARKS = vocabulary(
    "info test stats ideas summary breakdown distribution tracker counts totals results planning math "
    "matrix grid calc overview names manifest backlog validation dictionary config log options approval "
    "rules metadata"
)
_TERMS = vocabulary("keyword keywords term terms symbol symbols tag tags sigil sigils status statuses mots")
_EDITIONS = vocabulary("edition original revised remastered previous prototype alpha beta draft final copy")
_SHELVED = vocabulary(
    "maybe maybeboard shelved parked potential possible proposed discarded graveyard dropped"
)
_DROPPED = vocabulary(
    "outtakes cut cuts removed unused rejected scrapped retired old ideas deprecated backlog"
)
# A game may have such a deck, but often they are spare cards, or words that its cards use.
_PERHAPS_SHELVED = vocabulary("future trash later sideboard spare unsorted")
_PERHAPS_TERMS = vocabulary("abilities traits effects conditions")
_PIECES = {
    "tokens": vocabulary(
        "token tokens counters chits markers marker jeton jetons fichas segnalini gettoni marcadores zetony "
        "жетоны トークン 토큰"
    ),
    "tiles": vocabulary("tile tiles tuile tuiles plattchen losetas tessere tegels kafelki тайлы タイル 타일"),
}
_UNNAMED_TAB = re.compile(
    r"(sheet|tabelle|feuille|feuil|hoja|foglio|blad|planilha|folha|arkusz|list|лист|工作表|シート) ?[0-9]*",
    re.I,
)
_MARKED_AS_WORKING = re.compile(r"[(\[] ?(not (used|printed)|do(n't| not) print) ?[)\]]", re.I)
_PIVOT_HEADER = re.compile(r"Row Labels$|Zeilenbeschriftungen$|(SUM|COUNTA|AVERAGE) of \S")
_DATE = re.compile(r"\b(20\d\d)[-. ]?([01]\d)[-. ]?([0-3]\d)\b")
_VERSION = re.compile(
    r"(?:(?:\b(?:v|ver|version|rev)|(?-i:(?<=[a-z])V))\.? ?|(?<![\w.])(?=\d+\.\d))(\d{1,4}(?:\.\d{1,4})*)",
    re.I,
)


def is_for_working(header: str) -> bool:
    """Notes, status, dates of editing, and briefs for an artist."""
    words = words_of(header)
    if is_working_column(header) or is_working_column(" ".join(word for word in words if word not in CARD)):
        return True
    if (
        words[:1] in (("unused",), ("old",))
        or (words[:2] == ("no", "print") and len(words) > 2)
        or words in (("last", "edit"), ("row", "number"))
        or (words[1:2] in (("column",), ("col",)) and words[0] in _MAKESHIFT)
        or (len(words) == 2 and words[0] == "source" and words[1] in ("sheet", "tab", "file", "row", "page"))
        or (len(words) > 1 and words[0] in ("playtest", "internal", "design", "designer"))
    ):
        return True
    if _MARKED_AS_WORKING.search(header) or (mentions(header, "art") and set(words) & _ABOUT_ART):
        return True
    if words[-1:] == ("prompt",) and words[0] in ("ai", "midjourney", "dalle"):
        return True
    # `Note value` may be music, but `Notes on balance` and `Comment 2` are notes.
    named = [word for word in words if not word.isdecimal()]
    starts_so = bool(named) and named[0] in _NOTES and (named[0] != "note" or "to" in named)
    return starts_so or (bool(named) and named[-1] in _NOTES | _REASONING)


def is_an_aside(header: str) -> bool:
    return bool(_ASIDES.intersection(words_of(header)))


def describes_a_picture(cell: str) -> bool:
    """Such as `A fox at dusk, watercolour, soft lighting`."""
    return "," in cell and bool(_PICTURE_STYLES.intersection(re.findall(r"[a-z]+", cell.lower())))


def names_a_stage(cell: str) -> bool:
    """Such as `Done`, `WIP` or `In progress`."""
    return cell.lower() in ("to do", "to-do") or bool((_PROGRESS | _STAGES).intersection(words_of(cell)[:2]))


def dates_an_edit(header: str) -> bool:
    return bool(
        {"added", "created", "changed", "edited", "modified", "update", "updated"}.intersection(
            words_of(header)
        )
    )


def tracks_progress(header: str) -> bool:
    is_switch = switch_named(header) is not None and words_of(header) not in (
        ("active",),
        ("use",),
        ("skip",),
    )
    return is_switch or bool(set(words_of(header)) & _PROGRESS) or mentions(header, "art")


def is_for_drawing(header: str) -> bool:
    """A setting for another card tool, such as `@template` or `font size`."""
    words = set(words_of(header))
    is_a_measure = len(words) == 2 and bool(words & _DRAWN) and bool(words & _MEASURES)
    return header.startswith("@") or is_a_measure or bool(words & _DRAWING) or words == {"sort", "order"}


def is_for_a_program(header: str) -> bool:
    """Such as `Tags`, `Pack code` or `Text colour`. `Allowed colours` may be a rule."""
    words = set(words_of(header))
    is_a_look = is_for_drawing(header) or "".join(words_of(header)).endswith(("color", "colour", "style"))
    is_a_colour_rule = words <= {"color", "colour"}
    is_filing = bool(words & _FILING) or names_identifiers(header) or names_icons(header)
    return is_filing or names_code(header) or (is_a_look and not is_a_colour_rule) or mentions(header, "art")


def names_code(header: str) -> bool:
    return bool(set(words_of(header)) & _PROGRAMMING)


def groups_rules(header: str) -> bool:
    """Such as `rules damage`, from a record inside the card's `rules`."""
    return " " in header and header.partition(" ")[0].lower() in _RULES_AS_DATA


def is_a_judgement(header: str) -> bool:
    return bool(set(words_of(header)) & _JUDGEMENTS)


def names_another_version(header: str) -> bool:
    """Such as `Old name` or `New card names`."""
    words = {word.removesuffix("s") for word in words_of(header) if not word.isdecimal()} - CARD
    return len(words) == 2 and bool(words & _OTHER_VERSIONS) and not words.isdisjoint(("name", "title"))


def styled_column(header: str) -> tuple[str, ...] | None:
    """The words of the column whose look this one sets, as `credits_color` does for `credits`."""
    words = words_of(header)
    return words[:-1] if len(words) > 1 and words[-1] in _LOOKS else None


def are_type_settings(headers: Collection[str]) -> bool:
    """Fonts, sizes and positions. A font is needed, as a monster too may have a size and a colour."""
    words = [set(words_of(header)) for header in headers]
    looks = sum(bool(each & (_LOOKS | _MEASURES | _DRAWING)) for each in words)
    return (
        len(words) > 2 and 3 * looks > 2 * len(words) and any(each & {"font", "fontsize"} for each in words)
    )


def heads_a_pivot_table(headers: Collection[str]) -> bool:
    """Spreadsheet programs write these headers over the summaries that they make."""
    return any(_PIVOT_HEADER.match(header) for header in headers)


def is_analysis(header: str) -> bool:
    return bool(set(words_of(header)) & _ANALYSIS)


def names_a_total(cell: str) -> bool:
    return bool(_TOTALS.intersection(words_of(cell)[:2])) and len(words_of(cell)) < 5


def switch_named(header: str) -> bool | None:
    """True for a column such as `Print?`, whose ticks turn cards on; False for one such as `Disabled`."""
    word = "".join(words_of(header)).removeprefix("is")
    if header.lower().startswith("no."):  # The number to print.
        return None
    return True if word in _SWITCHES_ON else False if word in _SWITCHES_OFF else None


def decides_printing(header: str) -> bool:
    """`Print` and `Disabled` do. A card that is not `In deck` may be a token, and still be wanted."""
    return "".join(words_of(header)).removeprefix("is") in _ABOUT_PRINTING


def is_numbering(header: str) -> bool:
    words = {word.removeprefix("card") for word in set(words_of(header)) - CARD - (LINKING - _NUMBERING)}
    return words <= _NUMBERING and bool(words or "#" in header)


def names_icons(header: str) -> bool:
    return bool(set(words_of(header)) & _ICON)


def holds_art(folder: str) -> bool:
    return bool(_ART_FOLDERS.intersection(words_of(folder)))


def holds_finished_cards(folder: str) -> bool:
    return bool((_RENDER_FOLDERS | CARD | DECK).intersection(words_of(folder)))


def names_identifiers(header: str) -> bool:
    words = words_of(header)
    if header.lower() == "item-key":  # As playingcards.io saves a deck.
        return True
    if words[-1:] == ("code",):
        return len(words) == 1 or words[0] in ("pack", "set", "cycle", "card", "product", "encounter")
    return bool(words) and (words[-1] in _IDENTIFIER or words[0] == "id") and len(words) < 4


def is_working_tab(name: str) -> bool:
    words = set(words_of(name))
    rest = {word for word in words - CARD - LINKING if not word.isdecimal()}
    is_copy = words_of(name)[:2] in (("copy", "of"), ("kopie", "von"), ("copie", "de"), ("copia", "de"))
    is_marked = bool(words & _WORKING_SHEET) or (
        bool(rest) and rest <= _WORKING_ALONE and not version_in(name)
    )
    return is_working_sheet(name) or is_copy or is_marked or name.lower().endswith(("(old)", " old", "_old"))


def may_be_working_tab(name: str) -> bool:
    words = set(words_of(name))
    is_about_cards = bool(words - CARD) and words - CARD <= {"type", "types", "rarity", "values", "mechanics"}
    return bool(words) and (words <= _PERHAPS_WORKING or is_about_cards or bool(words & _PERHAPS_MARKS))


def names_an_edition(name: str) -> bool:
    """As in `Revised`, `First edition` or `Cards (2)`."""
    return bool(set(words_of(name)) & _EDITIONS) or bool(re.search(r"\(\d\)$", name))


def is_unnamed_tab(name: str) -> bool:
    """Whether it has the name that a spreadsheet program gave it."""
    return bool(_UNNAMED_TAB.fullmatch(name))


def is_shelved_tab(name: str) -> bool:
    return bool(_SHELVED.intersection(words_of(name)))


def heads_shelved_cards(heading: str) -> bool:
    words = set(words_of(heading)) - CARD
    return bool(words) and words <= _SHELVED | _DROPPED


def marks_as_removed(cell: str) -> bool:
    """`Cut` and `Retired` are too often words of a game."""
    return cell.casefold() in ("removed", "deleted", "deprecated", "scrapped", "obsolete")


def may_be_shelved_tab(name: str) -> bool:
    return bool(_PERHAPS_SHELVED.intersection(words_of(name)))


def may_name_terms(name: str) -> bool:
    return names_terms(name) or set(words_of(name)) - CARD in ({word} for word in _PERHAPS_TERMS)


def names_terms(name: str) -> bool:
    return bool(set(words_of(name)) & (_TERMS | _ICON))


def names_cards(name: str) -> bool:
    """In Chinese and Japanese, the noun ends a name that has no spaces."""
    return bool(set(words_of(name)) & (CARD | DECK)) or name.endswith(("牌", "卡", "カード"))


def names_a_list(header: str) -> bool:
    """Such as `White cards` or `Dares`, whose column is a deck by itself."""
    return bool(_LISTS.intersection(words_of(header)))


def names_a_party_deck(header: str) -> bool:
    """Such as `White cards`, with or without a remark in brackets."""
    name = without_remark(header)
    return names_a_list(name) and names_cards(name) and len(words_of(name)) == 2


def says_only_cards(name: str) -> bool:
    return bool(words_of(name)) and set(words_of(name)) <= CARD | {"all", "list"} and names_cards(name)


def pieces_named(name: str) -> str | None:
    """`tokens` or `tiles`, if a sheet's name says so."""
    words = set(words_of(name))
    return next((kind for kind, known in _PIECES.items() if words & known and not words & CARD), None)


def _spaced(name: str) -> str:
    """A date that starts with its year is put as a version would be."""
    return _DATE.sub(r" v\1.\2.\3", name.replace("_", " "))


def version_in(name: str) -> tuple[int, ...] | None:
    match = _VERSION.search(_spaced(name))
    return tuple(map(int, match[1].split("."))) if match else None


def without_version(name: str) -> tuple[str, ...]:
    """What is left of `Heroes v2` or `0.9 beta` to say which deck it is a version of."""
    words = words_of(re.sub(r"\(.*", "", _VERSION.sub(" ", _spaced(name))))
    return tuple(word for word in words if word not in CARD | {"alpha", "beta", "test", "final"})
