"""What another process does to make a document, while the build's own draws the cards."""

import pickle
from dataclasses import dataclass
from functools import lru_cache

from pnpress.core.findings import PnpressError
from pnpress.documents.options import DocumentOptions, MadeDocument


@dataclass(frozen=True, slots=True)
class NoPango:
    install: str


Reply = MadeDocument | NoPango | PnpressError
_unpickled = lru_cache(maxsize=1)(pickle.loads)


def answer(pickled_game: bytes, name: str, options: DocumentOptions) -> Reply:
    """The game comes as bytes, so that it is packed and unpacked once, however many documents it has."""
    from pnpress.documents.pango import missing_pango

    if install := missing_pango():
        return NoPango(install)
    from pnpress.documents.maker import make_document

    try:
        return make_document(_unpickled(pickled_game), name, options)
    except PnpressError as error:
        return error
