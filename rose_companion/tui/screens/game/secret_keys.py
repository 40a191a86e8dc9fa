"""The buttons that type a secret monk and hand, each with the key that does the same."""

from collections.abc import Iterator
from functools import partial

from textual.containers import Grid

from ....engine.pieces import CARD_HOURS, MONKS, WILLIAM
from ....text.cards import target_name
from ....text.words import Words, message
from ...paint.cells import KEY, StyledText, fit, line
from ...paint.robes import figure_badge, key_of
from ...widgets.controls import ActionButton, Frame, LabelText, untranslated

_MONK_WIDTH = 9
_CARD_NAME_WIDTH = 13


def secret_key_frames(words: Words, with_cards: bool) -> Iterator[Frame]:
    """Yield frames of buttons that run the screen's action `type_key`.

    Every key is always there, so that what shows does not hint at what was typed.
    """
    yield Frame(message("Your monk"), Grid(*_monk_buttons()))
    if with_cards:
        yield Frame(message("A card"), Grid(*_card_buttons(words), classes="cards"))
        yield Frame(message("Its hours"), Grid(*_hour_buttons()))


def _monk_buttons() -> Iterator[ActionButton]:
    for monk in MONKS:
        yield _button(key_of(monk), partial(figure_badge, monk, width=_MONK_WIDTH, keyed=True))


def _card_buttons(words: Words) -> Iterator[ActionButton]:
    for building, key in words.building_keys.items():
        yield _card_button(key, building)
    for monk in MONKS:
        yield _card_button(key_of(monk) * 2, monk)  # His key, typed twice.
    yield _card_button(key_of(WILLIAM), None)


def _hour_buttons() -> Iterator[ActionButton]:
    for hours in CARD_HOURS:
        yield _button(str(hours), untranslated(str(hours)))


def _card_button(key: str, target: str | None) -> ActionButton:
    def label(words: Words) -> StyledText:
        return line((f"{key:>2} ", KEY), fit(target_name(target, words), _CARD_NAME_WIDTH))

    return _button(key, label)


def _button(key: str, label: LabelText) -> ActionButton:
    return ActionButton(label, f"type_key('{key}')", classes="repeats")
