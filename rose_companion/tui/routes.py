"""Which page each door and detour leads to. Each is imported when it is first opened."""

from collections.abc import Sequence
from typing import assert_never

from ..prompt.commands import AnswerFor, Detour, FixReveal, Goto, Rename
from ..session.game import Game
from .kit.doors import Door, GameDoor
from .kit.page import Host, Page


def page_behind(door: Door, host: Host) -> Page:
    match door:
        case Door.NEW_GAME:
            from .pages.new_game import NewGamePage

            return NewGamePage(host)
        case Door.JOIN:
            from .pages.join import JoinPage

            return JoinPage(host)
        case Door.PRACTICE:
            from .pages.practice_setup import PracticeSetupPage

            return PracticeSetupPage(host)
        case Door.TUTORIAL:
            from .pages.tutorial import TutorialPage

            return TutorialPage(host)
        case Door.QUIZ:
            from .pages.quiz import QuizPage

            return QuizPage(host)
        case Door.PAST_GAMES:
            from .pages.past_games import PastGamesPage

            return PastGamesPage(host)
        case Door.STANDINGS:
            from .pages.standings import StandingsPage

            return StandingsPage(host)
        case Door.DAY_END_CALCULATOR:
            from .pages.calculators import DayEndCalculator

            return DayEndCalculator(host)
        case Door.VERDICT_CALCULATOR:
            from .pages.calculators import VerdictCalculator

            return VerdictCalculator(host)
        case Door.SETTINGS:
            from .pages.settings import SettingsPage

            return SettingsPage(host)
        case Door.ALIASES:
            from .pages.aliases import AliasesPage

            return AliasesPage(host)
        case Door.KEYS:
            from .pages.keys import KeysPage

            return KeysPage(host)
    assert_never(door)


def page_of_game(where: GameDoor | Detour, game: Game, host: Host) -> Page | None:
    """None for the way home. Raises `Declined`."""
    match where:
        case GameDoor.MENU:
            from .pages.menu import MenuPage

            return MenuPage(host, game)
        case GameDoor.ASSISTANT:
            from .pages.assistant import AssistantPage

            return AssistantPage(host, game)
        case GameDoor.SAVING:
            from .pages.saving import SavingPage

            return SavingPage(host, game.keeper)
        case GameDoor.REPAIR:
            from ..session.editing import Editing
            from .pages.editing import outcome_page

            return outcome_page(host, Editing(game), host.page)
        case Goto.HOME:
            return None
        case Goto.HISTORY:
            from .pages.history import HistoryPage

            return HistoryPage(host, game)
        case Goto.REVIEW:
            from .pages.review import ReviewPage

            return ReviewPage(host, game.document.steps, game.known_hands())
        case Goto.EXPORT:
            from .pages.exporting import ExportPage

            return ExportPage(host, game.document, game.keeper.path.stem)
        case Goto.REMATCH:
            from .pages.new_game import NewGamePage

            return NewGamePage(host, [*game.state.names.values()], [*game.state.house_rules])
        case Goto.PHONES:
            from .pages.sharing import SharingPage

            return SharingPage(host, game, game.host(host.venue))
        case Goto.NOT_OVER:
            from .pages.repairs import NotOverPage

            return NotOverPage(host, game)
        case Goto.WRONG_TURN:
            from .pages.repairs import WrongTurnPage

            return WrongTurnPage(host, game)
        case AnswerFor(seat):
            from ..session.seat import LaptopBallot
            from .pages.sharing import BallotPage

            return BallotPage(host, LaptopBallot(game.share(), seat))
        case FixReveal(seat, monk):
            from .pages.repairs import WrongRevealPage

            return WrongRevealPage(host, game, seat, monk)
        case Rename(seat):
            from .pages.repairs import NamesPage

            return NamesPage(host, game, seat)
    assert_never(where)


def page_of_rules(host: Host, topics: Sequence[str], rules: frozenset[str], query: str) -> Page:
    if topics:
        from .pages.topic import TopicPage

        return TopicPage(host, topics, rules)
    from .pages.rulebook import RulebookPage

    return RulebookPage(host, rules, query)
