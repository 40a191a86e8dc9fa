"""The `advise` command."""

import argparse

from ..engine.state import Phase
from ..session.advice import NoHand, advise, require_assistance, require_the_board
from ..session.companion import Companion
from ..text.chapters import awaited
from .files import BadInput, print_json, whole_record


def print_advice(arguments: argparse.Namespace, companion: Companion) -> None:
    words = companion.words
    document = whole_record(arguments.file, words)
    state = document.state
    require_assistance(document)
    require_the_board(state)
    if not (state.mover or state.phase == Phase.REVEAL):  # Its JSON has no place for guesses.
        raise BadInput(
            words.sentences([words.say("Advice is for a move or a reveal."), awaited(state, words)])
        )
    seat = state.mover or (arguments.seat or state.turn).upper()
    try:
        advising = advise(document, seat, arguments.monk, arguments.hand, arguments.seed).wait()
    except NoHand:
        raise BadInput(
            words.say("Give the hand too, as in --hand “library 3, blue 2, william”.")
        ) from None
    if arguments.json:
        print_json(advising.as_json(words))
        return
    advice = advising.view(words)
    print(advice.status)
    for play in advice.plays:
        card = f"  [{play.card}]" if play.card else ""
        close = "  " + words.say("(too close to call)") if play.is_close else ""
        print(f"{play.chance:>4}  {play.title}{card}{close}\n      {play.why}")
