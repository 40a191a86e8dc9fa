"""The `advise` command."""

import argparse
from collections import deque

from ..advisor.counsel import Secret
from ..advisor.grounds import card_in_play, counsel
from ..engine.refusals import Refusal, require_seat
from ..engine.state import Phase
from ..engine.verdict import check_identity
from ..export.advice_json import advice_json
from ..record.bookkeeping import allows_assistance
from ..record.faults import Unreadable
from ..record.hands import read_hand
from ..record.lexicon import lexicon
from ..record.scanner import Scanner
from ..storage.own_mix import BadMix, load_mix
from ..text.advice import caveat, headline, percent, why
from ..text.cards import card_name
from ..text.chapters import awaited
from ..text.problems import explain, explain_bad_mix
from ..text.words import Words
from .files import BadInput, print_json, whole_record


def advise(arguments: argparse.Namespace, words: Words) -> None:
    document = whole_record(arguments.file, words)
    state = document.state
    if not allows_assistance(document):
        raise BadInput(
            words.say("This table has turned assistance off. The game's menu turns it on.")
        )
    if state.phase not in (Phase.MOVE, Phase.AGAIN, Phase.REVEAL):
        needs = words.say("Advice is for a move or a reveal.")
        raise BadInput(words.sentences([needs, awaited(state, words)]))
    if state.phase != Phase.REVEAL and not arguments.hand:
        raise BadInput(words.say("Give the hand too, as in --hand “library 3, blue 2, william”."))
    try:
        seat = (arguments.seat or state.turn).upper() if state.phase == Phase.REVEAL else state.turn
        require_seat(state, seat)
        monk = _monk(arguments.monk)
        check_identity(state, {}, seat, monk)
        hand = read_hand(arguments.hand) if arguments.hand else ()
        mix = load_mix()
    except (Refusal, Unreadable) as problem:
        raise BadInput(explain(problem, state, words)) from None
    except BadMix as error:
        raise BadInput(explain_bad_mix(error.where, words)) from None
    if state.phase == Phase.AGAIN:
        hand = (card_in_play(document.steps, hand),)

    (found,) = deque(counsel(document.steps, Secret(seat, monk, hand), mix, arguments.seed), 1)
    if arguments.json:
        print_json(advice_json(found, seat, state, words))
        return
    if not found.grounds:
        print(words.say("None of these cards can be played now."))
        return
    print(caveat(words))
    for grounds in found.grounds:
        play = grounds.play
        card = f"  [{card_name(play.card, words)}]" if play.card else ""
        close = "  " + words.say("(too close to call)") if play.is_close else ""
        print(f"{percent(play.win_chance):>4}  {headline(play, words)}{card}{close}")
        print(f"      {why(grounds, state, words)}")


def _monk(text: str) -> str:
    scanner = Scanner(text, lexicon(), {})
    monk = scanner.named("monk")
    if monk is None or not scanner.at_end:
        raise scanner.unexpected("monk", "monk")
    return monk
