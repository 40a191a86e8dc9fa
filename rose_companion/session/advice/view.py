"""Advice in words, as every front end shows it."""

from typing import NamedTuple

from ...advisor.counsel import Play
from ...text.reasons import LabelledReason


class AdvisedPlay(NamedTuple):
    play: Play
    # This and the gap are empty while unknown tiles could change the choice.
    chance: str
    title: str
    card: str
    # How far it is behind the best, or that it is the best.
    gap: str
    reasons: tuple[LabelledReason, ...]


class AdviceView(NamedTuple):
    # What to say in place of plays, or else what their chances mean.
    status: str
    # The cards as they were understood.
    hand: str = ""
    plays: tuple[AdvisedPlay, ...] = ()
    # What is true of all the plays.
    in_common: str = ""
    # It is empty unless unknown tiles could change the choice.
    tile_request: str = ""
    # The buildings that the request names. With none, the player chooses one.
    tiles_wanted: tuple[str, ...] = ()
    is_thinking: bool = False
