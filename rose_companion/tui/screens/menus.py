"""Everything that there is to do, listed once for the home screen, the menus and the palette."""

from collections.abc import Callable
from functools import partial

from ...engine.pieces import MONKS
from ...engine.state import Phase
from ...prompt.routes import AnyRoute, Explain, Rename, Route
from ...session.advice import cards_wanted
from ...session.game import Game
from ...session.ledgers import subjects_of
from ...text.words import OWN_NAMES, Words, message
from ..themes import THEME_NAMES
from ..widgets.controls import LabelText
from ..widgets.menu import MenuItem
from .page import Host

SWITCHES = {
    "both_languages": message("Show the event and the last move in both languages"),
    "show_tonight": message("Show +Clues: what each monk would get if the day ended now"),
    "coach": message("Coach: explain each rule the first time that it comes up"),
    "turn_timer": message("Show how long this turn has taken, and each player's total"),
    "ascii": message("ASCII look, for terminals that draw symbols badly"),
}
_ROUTE_TEXTS = {
    Route.NEW_GAME: (message("New game"), message("Enter every move, each day or the result.")),
    Route.JOIN: (message("Join a game in progress"), message("Copy the board, then play on.")),
    Route.PRACTICE: (message("Practice against bots"), message("A whole game, with no board.")),
    Route.QUICK_SUM: (message("Quick sum"), message("A day's end or the verdict, unsaved.")),
    Route.TUTORIAL: (message("Tutorial"), message("Learn the game in 25 minutes.")),
    Route.QUIZ: (message("Quiz"), message("Test yourself on the rules.")),
    Route.KEYS: (message("Keys"), message("The quick ways to enter a move.")),
    Route.PAST_GAMES: (message("Past games"), message("Resume, review, export or play again.")),
    Route.STANDINGS: (message("Standings"), message("See who wins by more than luck.")),
    Route.SETTINGS: (message("Settings"), ""),
    Route.OWN_BOX: (
        message("Match the buildings to your board"),
        message("Rename them, and change their keys and order."),
    ),
    Route.PHONES: (message("Phones"), message("Show the code, or stop sharing.")),
    Route.ALIASES: (message("Merge two spellings of a name"), ""),
}
PLAY = (Route.NEW_GAME, Route.JOIN, Route.PRACTICE, Route.QUICK_SUM)


def route_items(host: Host, *wanted: Route) -> list[MenuItem]:
    return [
        MenuItem(_ROUTE_TEXTS[route][0], partial(host.go, route), _ROUTE_TEXTS[route][1])
        for route in wanted
        if route != Route.PHONES or (host.hosting.sharing and not host.hosting.sharing.saved)
    ]


def other_language(words: Words) -> str:
    return OWN_NAMES[words.other.language]


def rulebook(host: Host) -> MenuItem:
    return MenuItem(message("Rulebook"), host.open_rule, message("Look anything up, or just ask."))


def app_items(host: Host) -> list[MenuItem]:
    return [
        *route_items(host, *(route for route in Route if route in _ROUTE_TEXTS)),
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
_Offer = tuple[LabelText, Callable[[], object] | AnyRoute, object, str]


def _applying(host: Host, game: Game, *offers: _Offer) -> list[MenuItem]:
    return [
        MenuItem(label, to if callable(to) else partial(host.go, to, game), key=key)
        for label, to, applies, key in offers
        if applies
    ]


def game_items(host: Host, game: Game) -> list[MenuItem]:
    state = game.state
    has_file = not game.saved.is_in_memory
    is_real = has_file and not game.is_practice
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
        (message("History: change any entry"), Route.HISTORY, True, "f3"),
        (message("Assistant"), Route.ASSISTANT, game.may_assist, "f4"),
        (message("Where a number comes from"), Explain(), state.players, "f6"),
        (message("Pack away for another day"), Route.PACK_AWAY, game.is_under_way, ""),
        (
            switch,
            partial(host.ask_first, [*filter(None, [game.loss()])], game.switch_tracking),
            is_on and state.phase != Phase.VERDICT,
            "",
        ),
        (message("Enter only the final scores"), Route.FINAL_SCORES, is_on, ""),
        (share, Route.PHONES, is_real, ""),
        (message("Review the game"), Route.REVIEW, state.result and not state.is_only_a_result, ""),
        (message("Rematch"), Route.REMATCH, state.result and is_real, ""),
        (guesses, partial(game.correct, "guess"), state.phase == Phase.VERDICT and is_real, ""),
        (assist, game.switch_assistance, not state.result, ""),
        (message("Place and note"), Route.DETAILS, is_real, ""),
        (message("Export"), Route.EXPORT, has_file, ""),
        (message("Save elsewhere"), Route.SAVING, has_file, ""),
    )


def repair_items(host: Host, game: Game) -> list[MenuItem]:
    state, is_on = game.state, not game.state.result

    has_board = is_on and not state.is_by_days

    def wrong_turn(words: Words) -> str:
        return words.say("Not {player}'s turn?", player=words.names(state)[state.turn])

    repairs = _applying(
        host,
        game,
        (message("Repair the record"), Route.REPAIR, game.document.problem, ""),
        (wrong_turn, Route.WRONG_TURN, state.mover, ""),
        (message("The day is over"), partial(game.correct, "end day"), state.mover, ""),
        (message("The day is not over yet"), Route.NOT_OVER, game.may_reopen_day, ""),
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
            Route.ADVICE,
            cards_wanted(state, state.turn) is not None,
        ),
        (
            message("What can I do?"),
            message("Every legal play of one card, with its result. It needs no secret."),
            Route.PLAYS,
            state.mover,
        ),
        (
            message("Who is who?"),
            message("How likely each player is to own each monk, from what everyone has seen."),
            Route.BELIEFS,
            True,
        ),
    )
    return [
        MenuItem(label, partial(host.go, route, game), about)
        for label, about, route, applies in questions
        if applies and game.may_assist
    ]
