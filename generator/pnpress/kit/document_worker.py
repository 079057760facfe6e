"""What another process does to make a document, while the build's own draws the cards."""

import pickle
import tempfile
from dataclasses import dataclass
from functools import lru_cache

from pnpress.core.findings import PnpressError
from pnpress.documents.options import DocumentOptions, MadeDocument


@dataclass(frozen=True, slots=True)
class NoPango:
    install: str


Reply = MadeDocument | NoPango | PnpressError
_unpickled = lru_cache(maxsize=1)(pickle.loads)


def answer(pickled_game: bytes, scratch: str, name: str, options: DocumentOptions) -> Reply:
    """The game comes as bytes, so that it is packed and unpacked once, however many documents it has.

    Temporary files go in `scratch`, which the build removes: this process is ended with no time to tidy up.
    """
    from pnpress.documents.maker import make_document
    from pnpress.documents.pango import MISSING_PANGO, missing_pango

    tempfile.tempdir = scratch
    try:
        return make_document(_unpickled(pickled_game), name, options)
    except PnpressError as error:
        no_pango = any(finding.rule == MISSING_PANGO.name for finding in error.findings)
        return NoPango(missing_pango() or "") if no_pango else error
