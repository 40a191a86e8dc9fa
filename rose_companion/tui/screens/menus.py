"""What can be done outside a game, listed once for the home screen, the menu and the palette."""

from functools import partial

from ...prompt.routes import Route
from ...text.words import Words, message
from ..themes import THEME_NAMES
from ..widgets.menu import MenuItem
from .page import Host

# The label of each setting that is either on or off.
SWITCHES = {
    "both_languages": message("Show the event and the last move in both languages"),
    "show_tonight": message("Show +Clues: what each monk would get if the day ended now"),
    "coach": message("Coach: explain each rule the first time that it comes up"),
    "turn_timer": message("Show how long this turn has taken, and each player's total"),
    "ascii": message("ASCII look, for terminals that draw symbols badly"),
}
# Each route's label, and the sentence that explains it.
_ROUTE_TEXTS = {
    Route.NEW_GAME: (message("New game"), message("Start a game, join one, or enter a result.")),
    Route.PRACTICE: (message("Practice against bots"), message("A whole game, with no board.")),
    Route.QUICK_SUM: (message("Quick sum"), message("A day's end or the verdict, unsaved.")),
    Route.TUTORIAL: (message("Tutorial"), message("Learn the game in 25 minutes.")),
    Route.QUIZ: (message("Quiz"), message("Test yourself on the rules.")),
    Route.KEYS: (message("Keys"), message("The quick ways to enter a move.")),
    Route.PAST_GAMES: (message("Past games"), message("Resume, review, export or play again.")),
    Route.STANDINGS: (
        message("Standings"),
        message("See who has won most, and each player's page."),
    ),
    Route.BACKUP: (message("Backup and restore"), message("Keep games safe, or move them.")),
    Route.SETTINGS: (message("Settings"), ""),
    Route.OWN_BOX: (
        message("Match the buildings to your board"),
        message("Rename them, and change their keys and order."),
    ),
    Route.PHONES: (message("Phones"), message("Show the code, or stop sharing.")),
    Route.ALIASES: (message("Merge two spellings of a name"), ""),
}


def route_item(host: Host, route: Route) -> MenuItem:
    label, about = _ROUTE_TEXTS[route]
    return MenuItem(label, partial(host.go, route), about)


def rulebook_item(host: Host) -> MenuItem:
    return MenuItem(message("Rulebook"), host.open_rule, message("Look anything up, or just ask."))


def home_item(host: Host) -> MenuItem:
    return MenuItem(message("Home"), host.go_home)


def quit_item(host: Host) -> MenuItem:
    return MenuItem(message("Quit"), host.ask_to_quit, key="^q")


def app_items(host: Host) -> list[MenuItem]:
    """Return what the palette offers on every screen."""
    routes = list(_ROUTE_TEXTS)
    sharing = host.hosting.sharing
    # While the phones follow a game, it is that game which offers them.
    if sharing is None or sharing.saved:
        routes.remove(Route.PHONES)
    items = [route_item(host, route) for route in routes]
    return [*items, rulebook_item(host), home_item(host), quit_item(host)]


def setting_items(host: Host) -> list[MenuItem]:
    """Return an item for each theme and switch. The language is among the footer's keys."""
    companion = host.companion
    items = []
    for theme in THEME_NAMES:
        choose_theme = partial(companion.change_settings, theme=theme)
        items.append(MenuItem(partial(_theme_label, theme), choose_theme))
    for setting, label in SWITCHES.items():
        is_on = getattr(companion.settings, setting)
        toggle = partial(companion.change_settings, **{setting: not is_on})
        about = message("Turn it off.") if is_on else message("Turn it on.")
        items.append(MenuItem(label, toggle, about))
    return items


def _theme_label(theme: str, words: Words) -> str:
    return words.say("Theme: {name}", name=words.say(THEME_NAMES[theme]))
