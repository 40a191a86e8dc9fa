"""Advice in words, as every front end shows it."""

from typing import NamedTuple

from ...advisor.counsel import Play, Secret
from ...advisor.offering import Recommendations
from ...advisor.search.unknown_tiles import few_to_ask_for
from ...engine.state import Phase, State
from ...record.document import Document
from ...text.advice import (
    MEANING,
    MISSED_MOVES,
    NO_FULL_SET,
    describe_gap,
    describe_hand,
    headline,
    tile_request,
)
from ...text.cards import card_name
from ...text.numbers import percent
from ...text.reasons import LabelledReason, effect_alone, reasons
from ...text.words import Words
from .availability import has_missed_moves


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


def view_while_thinking(secret: Secret, words: Words) -> AdviceView:
    return AdviceView(words.say("Thinking ⋯"), _describe_cards(secret, words), is_thinking=True)


def view_of_advice(
    found: Recommendations, secret: Secret, document: Document, words: Words
) -> AdviceView:
    if found.unknown_tiles:
        return _unranked_view(found, secret, document.state, words)
    if found.explanations:
        return _ranked_view(found, secret, document, words)
    if document.state.phase == Phase.VERDICT:
        return AdviceView(words.say(NO_FULL_SET))
    status = words.say("None of these cards can be played now.")
    return AdviceView(status, _describe_cards(secret, words))


def _ranked_view(
    found: Recommendations, secret: Secret, document: Document, words: Words
) -> AdviceView:
    state = document.state
    all_reasons = reasons(found.explanations, state, words)
    plays = []
    for rank, explanation in enumerate(found.explanations):
        play = explanation.play
        advised = AdvisedPlay(
            play,
            chance=percent(play.win_chance),
            title=headline(play, state, words),
            card=_name_of_card_played(play, words),
            gap=words.say("The best") if rank == 0 else describe_gap(play, words),
            reasons=all_reasons.of_each[rank],
        )
        plays.append(advised)
    in_common = ""
    if all_reasons.in_common:
        in_common = words.say(
            "These hold for every play below. {reasons}", reasons=all_reasons.in_common
        )
    return AdviceView(
        status=_explain_ranking(plays[0].play, document, words),
        hand=_describe_cards(secret, words),
        plays=tuple(plays),
        in_common=in_common,
    )


def _explain_ranking(best: Play, document: Document, words: Words) -> str:
    """Say what the chances mean, and warn of anything that makes them less sure."""
    sentences = [words.say(MEANING)]
    opponent_count = len(document.state.players) - 1
    if best.guesses and len(best.guesses) < opponent_count:
        sentences.append(words.say(NO_FULL_SET))
    if has_missed_moves(document.steps):
        sentences.append(words.say(MISSED_MOVES))
    return words.sentences(sentences)


def _unranked_view(
    found: Recommendations, secret: Secret, state: State, words: Words
) -> AdviceView:
    """Ask for the unknown tiles that matter, and list the plays that do not depend on any."""
    plays = tuple(
        AdvisedPlay(
            explanation.play,
            chance="",
            title=headline(explanation.play, state, words),
            card=_name_of_card_played(explanation.play, words),
            gap="",
            reasons=(effect_alone(explanation, state, words),),
        )
        for explanation in found.explanations
        if not explanation.gambles
    )
    caveat = words.say("The plays below need no unknown tiles, but may not be the best.")
    wanted = few_to_ask_for(found.unknown_tiles, secret.hand)
    other_count = len(found.unknown_tiles) - len(wanted)
    return AdviceView(
        status=words.say("The assistant cannot tell which play is best without more tiles."),
        hand=_describe_cards(secret, words),
        plays=plays,
        in_common=caveat if plays else "",
        tile_request=tile_request(wanted, other_count, words),
        tiles_wanted=wanted,
    )


def _describe_cards(secret: Secret, words: Words) -> str:
    return describe_hand(secret.hand, words) if secret.hand else ""


def _name_of_card_played(play: Play, words: Words) -> str:
    return card_name(play.card, words) if play.card else ""
