"""The screens that one page may ask the app to open, without knowing them."""

from enum import Enum, auto


class Door(Enum):
    NEW_GAME = auto()
    JOIN = auto()
    PRACTICE = auto()
    TUTORIAL = auto()
    QUIZ = auto()
    PAST_GAMES = auto()
    STANDINGS = auto()
    DAY_END_CALCULATOR = auto()
    VERDICT_CALCULATOR = auto()
    SETTINGS = auto()
    OWN_BOX = auto()
    ALIASES = auto()
    KEYS = auto()
    PHONES = auto()


class GameDoor(Enum):
    """Besides the detours that a game itself asks for."""

    MENU = auto()
    ASSISTANT = auto()
    ADVICE = auto()
    PLAYS = auto()
    BELIEFS = auto()
    SAVING = auto()
    REPAIR = auto()
    REPLAY = auto()
    PACK_AWAY = auto()
    UNPACK = auto()
