"""Whether the prompt could tell a table's own building names apart."""

from collections.abc import Mapping

from ..record.lexicon import lexicon, lexicon_with
from ..record.scanner import Scanner
from ..storage.settings import LONGEST_BUILDING_NAME


def first_unusable(names: Mapping[str, str]) -> str | None:
    plain, renamed = lexicon(), lexicon_with(names)
    for building, name in names.items():
        if len(name) > LONGEST_BUILDING_NAME or not name[0].isalpha():
            return building
        before = Scanner(name, plain, {})
        is_taken = before.named("building") not in (None, building) and before.at_end
        after = Scanner(name, renamed, {})
        if is_taken or after.word("building") != building or not after.at_end:
            return building
    return None
