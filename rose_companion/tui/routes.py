"""Which page each door and detour leads to. The app imports this when it first needs it."""

from typing import assert_never

from ..prompt.commands import AnswerFor, Detour, FixReveal, Goto, Rename
from ..session.editing import Editing
from ..session.game import Game
from ..session.seat import LaptopBallot
from .kit.doors import Door, GameDoor
from .kit.page import Host, Page
from .pages.aliases import AliasesPage
from .pages.assistant import AssistantPage
from .pages.calculators import DayEndCalculator, VerdictCalculator
from .pages.editing import outcome_page
from .pages.exporting import ExportPage
from .pages.history import HistoryPage
from .pages.join import JoinPage
from .pages.keys import KeysPage
from .pages.menu import MenuPage
from .pages.new_game import NewGamePage
from .pages.past_games import PastGamesPage
from .pages.practice_setup import PracticeSetupPage
from .pages.quiz import QuizPage
from .pages.repairs import NamesPage, NotOverPage, WrongRevealPage, WrongTurnPage
from .pages.review import ReviewPage
from .pages.saving import SavingPage
from .pages.settings import SettingsPage
from .pages.sharing import BallotPage, SharingPage
from .pages.standings import StandingsPage
from .pages.tutorial import TutorialPage


def page_behind(door: Door, host: Host) -> Page:
    match door:
        case Door.NEW_GAME:
            return NewGamePage(host)
        case Door.JOIN:
            return JoinPage(host)
        case Door.PRACTICE:
            return PracticeSetupPage(host)
        case Door.TUTORIAL:
            return TutorialPage(host)
        case Door.QUIZ:
            return QuizPage(host)
        case Door.PAST_GAMES:
            return PastGamesPage(host)
        case Door.STANDINGS:
            return StandingsPage(host)
        case Door.DAY_END_CALCULATOR:
            return DayEndCalculator(host)
        case Door.VERDICT_CALCULATOR:
            return VerdictCalculator(host)
        case Door.SETTINGS:
            return SettingsPage(host)
        case Door.ALIASES:
            return AliasesPage(host)
        case Door.KEYS:
            return KeysPage(host)
    assert_never(door)


def page_of_game(where: GameDoor | Detour, game: Game, host: Host) -> Page | None:
    """None for the way home. Raises `Declined`."""
    match where:
        case GameDoor.MENU:
            return MenuPage(host, game)
        case GameDoor.ASSISTANT:
            return AssistantPage(host, game)
        case GameDoor.SAVING:
            return SavingPage(host, game.keeper)
        case GameDoor.REPAIR:
            return outcome_page(host, Editing(game), host.page)
        case Goto.HOME:
            return None
        case Goto.HISTORY:
            return HistoryPage(host, game)
        case Goto.REVIEW:
            return ReviewPage(host, game.document.steps, game.known_hands())
        case Goto.EXPORT:
            return ExportPage(host, game.document, game.keeper.path.stem)
        case Goto.REMATCH:
            return NewGamePage(host, [*game.state.names.values()], [*game.state.house_rules])
        case Goto.PHONES:
            return SharingPage(host, game, game.host(host.venue))
        case Goto.NOT_OVER:
            return NotOverPage(host, game)
        case Goto.WRONG_TURN:
            return WrongTurnPage(host, game)
        case AnswerFor(seat):
            return BallotPage(host, LaptopBallot(game.share(), seat))
        case FixReveal(seat, monk):
            return WrongRevealPage(host, game, seat, monk)
        case Rename(seat):
            return NamesPage(host, game, seat)
    assert_never(where)
