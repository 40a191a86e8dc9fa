"""Loads the translations of the app's sentences."""

import gettext
import io
from functools import cache
from pathlib import Path

from ..content.files import ROOT


@cache
def load_catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    source = ROOT / "locales" / language.replace("-", "_") / "LC_MESSAGES" / "messages.po"
    # A wheel has only the compiled file. A checkout compiles on the spot: slower, but never stale.
    compiled = _compile(source) if source.exists() else source.with_suffix(".mo").read_bytes()
    return gettext.GNUTranslations(io.BytesIO(compiled))


def _compile(source: Path) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with source.open("rb") as stream:
        write_mo(compiled, read_po(stream))
    return compiled.getvalue()
