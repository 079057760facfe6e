"""Gives WeasyPrint the game's fonts, and none of the machine's."""

from collections.abc import Sequence
from functools import partial

from weasyprint.text.ffi import ffi, fontconfig, gobject, harfbuzz, harfbuzz_subset, pango, pangoft2
from weasyprint.text.fonts import FontConfiguration

from pnpress.documents.compose.typefaces import FontFile
from pnpress.documents.weasy.loading import Fetcher

ffi.cdef("FcConfig * FcConfigCreate (void);", override=True)
ffi.cdef("const char * hb_version_string (void);", override=True)


class OwnFonts(FontConfiguration):  # type: ignore[misc]
    """Starts from an empty Fontconfig, where WeasyPrint's starts from the system's fonts and settings."""

    def __init__(self, files: Sequence[FontFile]) -> None:
        self._config = fontconfig.FcConfigCreate()
        self.font_map = ffi.gc(pangoft2.pango_ft2_font_map_new(), gobject.g_object_unref)
        pangoft2.pango_fc_font_map_set_config(ffi.cast("PangoFcFontMap *", self.font_map), self._config)
        fontconfig.FcConfigDestroy(self._config)
        self.strut_layouts: dict[object, object] = {}
        self.font_features: dict[object, object] = {}
        for file in files:
            face = {
                "src": [("external", "font:own")],
                "font_family": file.family,
                "font_weight": 700 if file.bold else 400,
                "font_style": "italic" if file.italic else "normal",
            }
            self.add_font_face(face, Fetcher({"font:own": partial(bytes, file.font.data)}))


def loaded_versions() -> tuple[object, ...]:
    """Of the libraries that WeasyPrint found."""
    return pango.pango_version(), ffi.string(harfbuzz.hb_version_string()), harfbuzz_subset is not None


_font_sets: dict[tuple[FontFile, ...], OwnFonts] = {}


def own_fonts(files: Sequence[FontFile]) -> OwnFonts:
    """Documents with the same fonts share one configuration."""
    if (key := tuple(files)) not in _font_sets:
        if len(_font_sets) > 8:
            _font_sets.clear()
        _font_sets[key] = OwnFonts(files)
    return _font_sets[key]
