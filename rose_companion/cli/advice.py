"""The `advise` command."""

import argparse

from ..engine.state import Phase, State
from ..session.advice.advising import Advising, NoHand, advise
from ..session.advice.availability import require_assistance, require_the_board
from ..session.advice.view import AdvisedPlay
from ..session.companion import Companion
from ..text.chapters import describe_status
from ..text.words import Words
from .files import BadInput, print_json, read_valid_record


def print_advice(arguments: argparse.Namespace, companion: Companion) -> None:
    words = companion.words
    document = read_valid_record(arguments.file, arguments.encoding, words)
    state = document.state
    require_assistance(document)
    require_the_board(state)
    _require_a_move_or_reveal(state, words)
    seat = state.mover or (arguments.seat or state.turn).upper()
    try:
        advising = advise(document, seat, arguments.monk, arguments.hand, arguments.seed)
    except NoHand:
        raise BadInput(
            words.say("Give the hand too, as in --hand “library 3, blue 2, william”.")
        ) from None
    advising.wait()
    if arguments.json:
        print_json(advising.as_json(words))
    else:
        _print_as_text(advising, words)


def _require_a_move_or_reveal(state: State, words: Words) -> None:
    """Refuse every other phase, even the verdict: the command's JSON has no place for guesses."""
    if state.mover or state.phase == Phase.REVEAL:
        return
    refusal = words.say("The assistant can only advise on a move or a reveal.")
    raise BadInput(words.sentences([refusal, describe_status(state, words)]))


def _print_as_text(advising: Advising, words: Words) -> None:
    advice = advising.view(words)
    monk = words.say("This advice is for {monk}.", monk=words.figure(advising.secret.monk))
    print(words.sentences([monk, advice.hand]))
    for paragraph in (advice.status, advice.tile_request, advice.in_common):
        if paragraph:
            print(paragraph)
    for play in advice.plays:
        print()
        _print_play(play, words)


def _print_play(play: AdvisedPlay, words: Words) -> None:
    heading = f"{play.chance:>4}  {play.title}"
    if play.card:
        heading += f"  [{play.card}]"
    if play.gap:
        heading += f"  {play.gap}"
    print(heading)
    for reason in play.reasons:
        line = words.say("{label}: {text}", label=reason.label, text=reason.text)
        print(f"      {line}")
