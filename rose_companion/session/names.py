"""Whether the names given for a table can be used."""

from collections.abc import Mapping

from ..engine.pieces import FEWEST_PLAYERS
from ..engine.refusals import Refusal
from ..engine.setup import check_name
from ..text.words import message
from .declined import Declined


def check_names(names: Mapping[str, str], fewest: int = FEWEST_PLAYERS) -> None:
    """Raise `Declined` about the key of the first unusable name, or if there are too few."""
    earlier_names: list[str] = []
    for key, name in names.items():
        try:
            check_name(name, earlier_names)
        except Refusal as refusal:
            raise Declined(refusal, about=key) from None
        earlier_names.append(name)
    if len(names) < fewest:
        raise Declined(message("Enter at least two names."))
