"""The `advise` command."""

import argparse

from ..engine.state import Phase
from ..session.advice.advising import NoHand, advise
from ..session.advice.availability import require_assistance, require_the_board
from ..session.companion import Companion
from ..text.chapters import describe_status
from .files import BadInput, print_json, read_valid_record


def print_advice(arguments: argparse.Namespace, companion: Companion) -> None:
    words = companion.words
    document = read_valid_record(arguments.file, arguments.encoding, words)
    state = document.state
    require_assistance(document)
    require_the_board(state)
    if not (state.mover or state.phase == Phase.REVEAL):  # Its JSON has no place for guesses.
        raise BadInput(
            words.sentences(
                [
                    words.say("The assistant can only advise on a move or a reveal."),
                    describe_status(state, words),
                ]
            )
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
    monk = words.say("This advice is for {monk}.", monk=words.figure(advising.secret.monk))
    understood = words.sentences([monk, advice.hand])
    said = [understood, advice.status, advice.tile_request, advice.in_common]
    print(*filter(None, said), sep="\n")
    for play in advice.plays:
        card = f"  [{play.card}]" if play.card else ""
        print(f"\n{play.chance:>4}  {play.title}{card}  {play.gap}".rstrip())
        for label, text in play.reasons:
            print(" " * 5, words.say("{label}: {text}", label=label, text=text))
