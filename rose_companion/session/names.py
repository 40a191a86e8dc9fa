"""Whether the names given for a table can be used."""

from collections.abc import Mapping

from ..engine.pieces import FEWEST_PLAYERS
from ..engine.refusals import Refusal
from ..engine.setup import check_name
from ..text.words import message
from .declined import Declined


def check_names(names: Mapping[str, str], fewest: int = FEWEST_PLAYERS) -> None:
    """Raises `Declined`, about the key of the first name that cannot be used."""
    for count, (key, name) in enumerate(names.items()):
        try:
            check_name(name, list(names.values())[:count])
        except Refusal as refusal:
            raise Declined(refusal, key) from None
    if len(names) < fewest:
        raise Declined(message("Enter at least two names."))
