"""Everything that there is to do, listed once for the home screen, the menus and the palette."""

from collections.abc import Callable
from functools import partial

from ...engine.pieces import MONKS
from ...engine.state import Phase
from ...prompt.commands import Detour, Explain, Goto, Rename
from ...session.advice import cards_wanted
from ...session.game import Game
from ...session.ledgers import subjects_of
from ...text.words import OWN_NAMES, Words, message
from ..doors import Door, GameDoor
from ..themes import THEME_NAMES
from ..widgets.controls import Wording
from ..widgets.menu import MenuItem
from .page import Host

SWITCHES = {
    "both_languages": message("Show the event and the last move in both languages"),
    "show_tonight": message("Show +Clues: what each monk would get if the day ended now"),
    "coach": message("Coach: explain each rule the first time that it comes up"),
    "turn_timer": message("Show how long this turn has taken, and each player's total"),
    "ascii": message("ASCII look, for terminals that draw symbols badly"),
}
_DOORS = {
    Door.NEW_GAME: (message("New game"), message("Enter every move, each day or the result.")),
    Door.JOIN: (message("Join a game in progress"), message("Copy the board, then play on.")),
    Door.PRACTICE: (message("Practice against bots"), message("A whole game, with no board.")),
    Door.DAY_END_CALCULATOR: (
        message("Work out a day's end"),
        message("Type each monk's suspicion."),
    ),
    Door.VERDICT_CALCULATOR: (
        message("Work out the verdict"),
        message("Add up clues and penalty points."),
    ),
    Door.TUTORIAL: (message("Tutorial"), message("Learn the game in 25 minutes.")),
    Door.QUIZ: (message("Quiz"), message("Test yourself on the rules.")),
    Door.KEYS: (message("Keys"), message("The quick ways to enter a move.")),
    Door.PAST_GAMES: (message("Past games"), message("Resume, review, export or play again.")),
    Door.STANDINGS: (message("Standings"), message("See who wins by more than luck.")),
    Door.SETTINGS: (message("Settings"), ""),
    Door.OWN_BOX: (
        message("Match the buildings to your board"),
        message("Rename them, and change their keys and order."),
    ),
    Door.PHONES: (message("Phones"), message("Show the code, or stop sharing.")),
    Door.ALIASES: (message("Merge two spellings of a name"), ""),
}
PLAY = (Door.NEW_GAME, Door.JOIN, Door.PRACTICE, Door.DAY_END_CALCULATOR, Door.VERDICT_CALCULATOR)


def doors(host: Host, *wanted: Door) -> list[MenuItem]:
    return [
        MenuItem(_DOORS[door][0], partial(host.enter, door), _DOORS[door][1])
        for door in wanted
        if door != Door.PHONES or (host.hosting.sharing and not host.hosting.sharing.saved)
    ]


def other_language(words: Words) -> str:
    return OWN_NAMES[words.other.language]


def rulebook(host: Host) -> MenuItem:
    return MenuItem(message("Rulebook"), host.open_rule, message("Look anything up, or just ask."))


def app_items(host: Host) -> list[MenuItem]:
    return [
        *doors(host, *Door),
        rulebook(host),
        MenuItem(message("Home"), host.go_home),
        MenuItem(message("Quit"), host.ask_to_quit, key="^q"),
    ]


def setting_items(host: Host) -> list[MenuItem]:
    companion, change = host.companion, host.companion.change_settings

    def theme_label(name: str, words: Words) -> str:
        return words.say("Theme: {name}", name=words.say(name))

    def switch(name: str) -> MenuItem:
        is_on = getattr(companion.settings, name)
        about = message("Turn it off.") if is_on else message("Turn it on.")
        return MenuItem(SWITCHES[name], partial(change, **{name: not is_on}), about)

    return [
        MenuItem(other_language, companion.switch_language, message("Switches the language.")),
        *(
            MenuItem(partial(theme_label, n), partial(change, theme=t))
            for t, n in THEME_NAMES.items()
        ),
        *map(switch, SWITCHES),
    ]


# A label, what it does or where it leads, whether it applies now, and its key.
_Offer = tuple[Wording, Callable[[], object] | GameDoor | Detour, object, str]


def _applying(host: Host, game: Game, *offers: _Offer) -> list[MenuItem]:
    return [
        MenuItem(label, to if callable(to) else partial(host.go, to, game), key=key)
        for label, to, applies, key in offers
        if applies
    ]


def game_items(host: Host, game: Game) -> list[MenuItem]:
    is_real, state = not game.is_practice, game.state
    share = message("Phones") if game.sharing else message("Share with phones")
    assist = message("Turn the assistant on again")
    if game.allows_assistance:
        assist = message("Turn the assistant off")
    guesses = message("Record all of a player's guesses")
    is_on = is_real and state.has_enough_players and not state.result
    switch = (
        message("Switch to every move")
        if state.is_by_days
        else message("Switch to each day's scores")
    )
    return _applying(
        host,
        game,
        (message("History: change any entry"), Goto.HISTORY, True, "f3"),
        (message("Assistant"), GameDoor.ASSISTANT, game.may_assist, "f4"),
        (message("Where a number comes from"), Explain(), state.players, "f6"),
        (message("Keep it as a game"), Goto.KEEP, game.keeper.is_calculator, ""),
        (message("Pack away for another day"), GameDoor.PACK_AWAY, game.is_under_way, ""),
        (
            switch,
            partial(host.ask_first, [*filter(None, [game.loss()])], game.switch_tracking),
            is_on and state.phase != Phase.VERDICT,
            "",
        ),
        (message("Enter only the final scores"), Goto.FINAL_SCORES, is_on, ""),
        (share, Goto.PHONES, is_real, ""),
        (message("Review the game"), Goto.REVIEW, state.result and not state.is_only_a_result, ""),
        (message("Rematch"), Goto.REMATCH, state.result and is_real, ""),
        (guesses, partial(game.correct, "guess"), state.phase == Phase.VERDICT and is_real, ""),
        (assist, game.switch_assistance, not state.result, ""),
        (message("Place and note"), Goto.DETAILS, is_real, ""),
        (message("Export"), Goto.EXPORT, True, ""),
        (message("Save elsewhere"), GameDoor.SAVING, True, ""),
    )


def repair_items(host: Host, game: Game) -> list[MenuItem]:
    state, is_on = game.state, not game.state.result

    has_board = is_on and not state.is_by_days

    def wrong_turn(words: Words) -> str:
        return words.say("Not {player}'s turn?", player=words.names(state)[state.turn])

    repairs = _applying(
        host,
        game,
        (message("Repair the record"), GameDoor.REPAIR, game.document.problem, ""),
        (wrong_turn, Goto.WRONG_TURN, state.mover, ""),
        (message("The day is over"), partial(game.correct, "end day"), state.mover, ""),
        (message("The day is not over yet"), Goto.NOT_OVER, game.may_reopen_day, ""),
        (message("Correct a value"), partial(game.correct, "set"), is_on, ""),
        (message("A figure is in the wrong place"), partial(game.correct, "place"), has_board, ""),
        (message("A building's tiles are wrong"), partial(game.correct, "tiles"), has_board, ""),
        (message("House rules"), partial(game.correct, "rule"), is_on, ""),
        (message("Players' names"), Rename("A"), state.players, ""),
    )
    return [] if game.is_practice else repairs


def ledger_items(host: Host, game: Game) -> list[MenuItem]:
    def label(subject: str, words: Words) -> str:
        name = words.figure(subject) if subject in MONKS else words.names(game.state)[subject]
        return words.say("Ledger: {name}", name=name)

    return _applying(
        host, game, *((partial(label, s), Explain(s), True, "") for s in subjects_of(game.state))
    )


def assistant_items(host: Host, game: Game) -> list[MenuItem]:
    state = game.state
    questions = (
        (
            message("What should I do?"),
            message("Private: the best plays for your monk and hand."),
            GameDoor.ADVICE,
            cards_wanted(state, state.turn) is not None,
        ),
        (
            message("What can I do?"),
            message("Every legal play of one card, with its result. It needs no secret."),
            GameDoor.PLAYS,
            state.mover,
        ),
        (
            message("Who is who?"),
            message("How likely each player is to own each monk, from what everyone has seen."),
            GameDoor.BELIEFS,
            True,
        ),
    )
    return [
        MenuItem(label, partial(host.go, door, game), about)
        for label, about, door, applies in questions
        if applies and game.may_assist
    ]
