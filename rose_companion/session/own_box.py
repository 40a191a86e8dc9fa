"""The buildings as the table's own board has them. Nothing counts until `save`."""

import unicodedata
from typing import Any

from ..content.components import building_keys, is_a_key
from ..engine.pieces import BUILDINGS
from ..record.lexicon import lexicon
from ..record.scanner import Scanner
from ..storage.settings import LONGEST_BUILDING_NAME
from ..text.words import Words, message
from .companion import Companion
from .declined import Declined


class OwnBox:
    def __init__(self, companion: Companion) -> None:
        self._companion, settings = companion, companion.settings
        # As typed. An empty name or key keeps ours.
        self.names, self.keys = dict(settings.buildings), dict(settings.building_keys)
        self.order = list(companion.words.buildings)
        self.chosen = self.order[0]
        self._saved = self._as_settings()

    def _as_settings(self) -> dict[str, Any]:
        ours = building_keys({})
        keys = {
            b: unicodedata.normalize("NFKC", key).strip().lower() for b, key in self.keys.items()
        }
        return {
            "buildings": {b: name.strip() for b, name in self.names.items() if name.strip()},
            "building_keys": {b: key for b, key in keys.items() if key not in ("", ours[b])},
            "building_order": [] if tuple(self.order) == BUILDINGS else list(self.order),
        }

    @property
    def has_changed(self) -> bool:
        return self._as_settings() != self._saved

    @property
    def words(self) -> Words:
        """As they would be if this were saved."""
        settings = self._companion.settings._replace(**self._as_settings())
        return Words.of(self._companion.words.language, settings)

    @property
    def clashing(self) -> list[str]:
        keys = self.words.building_keys
        return [b for b, key in keys.items() if list(keys.values()).count(key) > 1]

    def choose_next(self, step: int) -> None:
        self.chosen = self.order[(self.order.index(self.chosen) + step) % len(self.order)]

    def move_chosen(self, step: int) -> None:
        place = (self.order.index(self.chosen) + step) % len(self.order)
        self.order.remove(self.chosen)
        self.order.insert(place, self.chosen)

    def reset(self) -> None:
        self.names, self.keys, self.order = {}, {}, list(BUILDINGS)

    def save(self) -> None:
        """Raises `Declined`, about the name or the key of the building that it then chooses."""
        words = self.words
        for building, key in words.building_keys.items():
            if not is_a_key(key):
                self.chosen = building
                raise Declined(message("A key is one letter from a to z."), "key")
        if clashing := self.clashing:
            key = words.building_keys[clashing[0]]
            rivals = [building for building in clashing if words.building_keys[building] == key]
            self.chosen = self.chosen if self.chosen in rivals else rivals[-1]
            sentence = message("The key “{key}” is given to {buildings}. Give each its own key.")
            raise Declined(
                sentence, "key", key=key, buildings=words.all_of(map(words.building, rivals))
            )
        for building, name in words.building_names.items():
            if not _is_usable(name, building, words):
                self.chosen = building
                sentence = message(
                    "A name starts with a letter and has up to {longest} characters. It cannot be"
                    " another building's name or key."
                )
                raise Declined(sentence, "name", longest=LONGEST_BUILDING_NAME)
        self._saved = self._as_settings()
        self._companion.change_settings(**self._saved)


def _is_usable(name: str, building: str, words: Words) -> bool:
    """Whether the prompt could tell it from every other building."""
    if len(name) > LONGEST_BUILDING_NAME or not name[0].isalpha():
        return False
    before = Scanner(name, lexicon(building_keys=tuple(words.building_keys.items())), {})
    is_taken = before.word_or_key("building") not in (None, building) and before.at_end
    after = Scanner(name, words.lexicon, {})
    return not is_taken and after.word("building") == building and after.at_end
