"""What one seat's own phone alone is shown."""

from ..engine.cards import HAND_SIZE, Card
from ..engine.day_scores import is_scoring
from ..engine.pieces import CARD_HOURS, MONKS, WILLIAM
from ..engine.questions import WhichGuess
from ..engine.state import State
from ..prompt.menu.options import Option
from ..prompt.preview import dusk_of
from ..prompt.tapping import pick_label
from ..session.advice.advising import Advising
from ..session.advice.availability import no_advice_reason
from ..session.phones.picking import Progress
from ..session.phones.seat import Seat
from ..session.phones.tasks import TITLES, SeatTask
from ..text.amendments import summarise_steps
from ..text.cards import card_name, target_name
from ..text.taking_back import TAKING_BACK
from ..text.words import Words
from .public_view import Json, conversion_view, tracks_view


def private_view(seat: Seat, words: Words) -> Json:
    person, wanted = seat.person, seat.cards_wanted
    blind, (cards_played, last_card) = no_advice_reason(seat.sharing.state), seat.last_card
    return {
        "seat": seat.letter,
        "person": person.number,
        "name": person.name,
        "tasks": [_task(task, seat, words) for task in seat.tasks],
        "receipts": list(person.receipts),
        "sealed": seat.sealed(words),
        "take_back": _take_back(seat, words),
        "may_advise": wanted is not None,
        "no_advice": blind and words.say(blind),
        "hand_size": HAND_SIZE * seat.holds_cards,
        "cards_played": cards_played,
        "last_card": [_card(card, words) for card in last_card],
        "cards": [
            {"id": target or WILLIAM, "name": target_name(target, words), "has_hours": bool(target)}
            for target in (*words.buildings, *MONKS, None)
        ],
        "hours": list(CARD_HOURS),
        "cards_in_play": [_card(card, words) for card in seat.cards_in_play],
        "advice": person.advising and _advice(person.advising, seat, words),
    }


def _take_back(seat: Seat, words: Words) -> Json | None:
    offer = seat.take_back_offer
    if offer is None:
        return None
    wording = TAKING_BACK[offer.kind]
    return {
        "id": offer.id,
        "button": words.say(wording.button),
        "question": words.say(wording.question),
        "entry": summarise_steps([offer.step], words),
    }


def _card(card: Card, words: Words) -> Json:
    return {"id": card.target or WILLIAM, "hours": card.hours, "name": card_name(card, words)}


def _task(task: SeatTask, seat: Seat, words: Words) -> Json:
    return {
        "id": task.id,
        "kind": task.kind,
        "title": words.say(TITLES[task.kind]),
        "is_due": task.is_due,
        "is_secret": task.is_secret,
        "begun": task.begun,
        "first": progress_view(seat.progress(task, (), None, words), seat.sharing.state, words),
    }


def progress_view(progress: Progress, state: State, words: Words) -> Json:
    step = progress.last_step
    foreseen = dusk_of(step) if step else None
    has_moved = foreseen and (foreseen.suspicion, foreseen.clues) != (state.suspicion, state.clues)
    return {
        "picks": [
            {
                "value": pick.value,
                "label": pick_label(pick, state, words),
                "id": str(pick.answer),
                "seat": pick.question.opponent if isinstance(pick.question, WhichGuess) else "",
            }
            for pick in progress.picks
        ],
        "unused": progress.unused,
        "asked": [
            {**asked._asdict(), "options": [_option(option, words) for option in asked.options]}
            for asked in progress.asked
        ],
        "notes": [{"text": note.text, "tone": note.tone} for note in progress.notes],
        "monks": tracks_view(foreseen, state, (), words) if foreseen and has_moved else None,
        "conversion": conversion_view(step, words) if step and is_scoring(step) else None,
        "confirm": progress.confirmation and _option(progress.confirmation, words),
    }


def _option(option: Option, words: Words) -> Json:
    answer = "" if option.answer is None else str(option.answer)
    # The card on the table may be printed in either language.
    texts = (each.text(answer) for each in (words, words.other) if option.kind == "event")
    return {
        "value": option.value,
        "label": option.label,
        "detail": "\n".join(texts),
        "id": answer,
        "kind": option.kind,
    }


def _advice(advising: Advising, seat: Seat, words: Words) -> Json:
    advice, is_stale = advising.view(words), not advising.is_about(seat.sharing.state)
    plays = [
        {
            "chance": play.chance,
            "title": play.title,
            "card": play.card,
            "gap": play.gap,
            "reasons": [reason._asdict() for reason in play.reasons],
            "fill": None if is_stale or not seat.tasks else seat.picks_for(play.play),
        }
        for play in advice.plays
    ]
    return {
        "status": advice.status,
        "is_thinking": advice.is_thinking,
        "is_stale": is_stale,
        "monk": advising.secret.monk,
        "cards": [_card(card, words) for card in advising.secret.hand],
        "hand": advice.hand,
        "in_common": advice.in_common,
        "tile_request": advice.tile_request,
        "fill_tiles": seat.picks_for_tiles(advice.tiles_wanted),
        "plays": plays,
    }
