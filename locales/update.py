"""Brings the catalogue in line with the source: `python locales/update.py`, then translate."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

LOCALES = Path(__file__).parent
CATALOGUE = LOCALES / "zh_TW" / "LC_MESSAGES" / "messages.po"
KEYWORDS = {"say": None, "message": None, "plural": (1, 2)}


def template() -> Catalog:
    catalog = Catalog()
    source = LOCALES.parent / "rose_companion"
    for path, _, text, _, _ in extract_from_dir(source, keywords=KEYWORDS):
        catalog.add(text, locations=[(Path(path).as_posix(), None)])
    return catalog


def stored() -> Catalog:
    with CATALOGUE.open("rb") as stream:
        return read_po(stream)


def store(catalog: Catalog) -> None:
    with CATALOGUE.open("wb") as stream:
        write_po(stream, catalog, width=0, sort_by_file=True, ignore_obsolete=True)


if __name__ == "__main__":
    merged = stored()
    merged.update(template(), update_creation_date=False)
    store(merged)
