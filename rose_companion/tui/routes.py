"""Which screen each door and detour leads to. Each is imported when it is first opened."""

from collections.abc import Sequence
from typing import assert_never

from ..engine.state import State
from ..prompt.commands import AnswerFor, Detour, Explain, FixReveal, Goto, Rename, SinceWhen
from ..session.game import Game
from .doors import Door, GameDoor
from .screens.page import Page


def home_screen() -> Page:
    from .screens.home import HomeScreen

    return HomeScreen()


def rulebook_screen(topics: Sequence[str], table: State, query: str) -> Page:
    from .screens.learn.rulebook import RulebookScreen

    return RulebookScreen(topics, table, query)


def screen_behind(door: Door) -> Page:
    match door:
        case Door.NEW_GAME:
            from .screens.setup.new_game import NewGameScreen

            return NewGameScreen()
        case Door.JOIN:
            from .screens.setup.join import JoinScreen

            return JoinScreen()
        case Door.PRACTICE:
            from .screens.setup.practice import PracticeScreen

            return PracticeScreen()
        case Door.TUTORIAL:
            from .screens.learn.tutorial import LessonsDialog

            return LessonsDialog()
        case Door.QUIZ:
            from .screens.learn.quiz import QuizScreen

            return QuizScreen()
        case Door.PAST_GAMES:
            from .screens.scorebook.past_games import PastGamesScreen

            return PastGamesScreen()
        case Door.STANDINGS:
            from .screens.scorebook.standings import StandingsScreen

            return StandingsScreen()
        case Door.ALIASES:
            from .screens.scorebook.aliases import AliasesDialog

            return AliasesDialog()
        case Door.DAY_END_CALCULATOR | Door.VERDICT_CALCULATOR:
            from .screens.calculators import CalculatorDialog

            return CalculatorDialog(is_verdict=door == Door.VERDICT_CALCULATOR)
        case Door.SETTINGS:
            from .screens.settings import SettingsDialog

            return SettingsDialog()
        case Door.OWN_BOX:
            from .screens.setup.own_box import OwnBoxScreen

            return OwnBoxScreen()
        case Door.PHONES:
            from .screens.game.sharing import SharingScreen

            return SharingScreen()
        case Door.KEYS:
            from .screens.keys import KeysScreen

            return KeysScreen()
    assert_never(door)


def screen_of_game(where: GameDoor | Detour, game: Game, origin: Page) -> Page | None:
    """None for the way home. Raises `Declined`."""
    match where:
        case Goto.HOME:
            return None
        case GameDoor.MENU | GameDoor.ASSISTANT:
            from .screens.game.menu import AssistantMenu, GameMenu

            return GameMenu(game) if where == GameDoor.MENU else AssistantMenu(game)
        case GameDoor.ADVICE:
            from .screens.game.advice import advice_screen

            return advice_screen(game)
        case GameDoor.PLAYS:
            from .screens.game.plays import PlaysScreen

            return PlaysScreen(game)
        case GameDoor.BELIEFS:
            from .screens.game.beliefs import BeliefsScreen

            return BeliefsScreen(game)
        case GameDoor.SAVING:
            from .screens.game.saving import SavingDialog

            return SavingDialog(game.keeper)
        case GameDoor.REPAIR:
            from ..session.editing import Editing
            from .screens.game.editing import outcome_screen

            return outcome_screen(Editing(game), origin)
        case Goto.HISTORY | GameDoor.REPLAY:
            from .screens.game.history import HistoryScreen

            return HistoryScreen(game, from_the_start=where == GameDoor.REPLAY)
        case Goto.REVIEW:
            from .screens.scorebook.review import ReviewScreen

            return ReviewScreen(game.document.steps, game.known_hands())
        case Goto.EXPORT:
            from .screens.scorebook.exporting import ExportDialog

            return ExportDialog(game.document, game.keeper.path.stem)
        case Goto.REMATCH | Goto.SEATING:
            from ..session.forms import rematch_of
            from .screens.setup.new_game import NewGameScreen

            return NewGameScreen(rematch_of(game.document), game if where == Goto.SEATING else None)
        case Goto.DETAILS | Goto.FINAL_SCORES:
            from .screens.game.by_hand import DetailsDialog, FinalScoresDialog

            return (DetailsDialog if where == Goto.DETAILS else FinalScoresDialog)(game)
        case Goto.LAST_SCORES:
            from ..session.editing import Editing
            from .screens.game.editing import EntryScreen

            editing = Editing(game)
            return EntryScreen(editing.change(game.document.step_lines[-1]), editing, origin)
        case Goto.KEEP:
            from .screens.calculators import KeepDialog

            return KeepDialog(game, origin)
        case GameDoor.PACK_AWAY | GameDoor.UNPACK:
            from .screens.game.packing import PackingScreen

            return PackingScreen(game, is_unpacking=where == GameDoor.UNPACK)
        case Explain(subject):
            from .screens.game.ledger import LedgerScreen

            return LedgerScreen(game, subject)
        case Goto.PHONES:
            from .screens.game.sharing import SharingScreen

            origin.host.hosting.share(game)
            return SharingScreen()
        case AnswerFor(seat):
            from ..session.seat import LaptopBallot
            from .screens.game.sharing import BallotScreen

            assert game.sharing
            return BallotScreen(LaptopBallot(game.sharing, seat))
        case Goto.NOT_OVER | Goto.WRONG_TURN:
            from .screens.game.repairs import NotOverDialog, WrongTurnDialog

            return (NotOverDialog if where == Goto.NOT_OVER else WrongTurnDialog)(game, origin)
        case FixReveal(seat, monk):
            from .screens.game.repairs import WrongRevealDialog

            return WrongRevealDialog(game, origin, seat, monk)
        case SinceWhen():
            from .screens.game.since_when import SinceWhenDialog

            return SinceWhenDialog(game, origin, where)
        case Rename(seat):
            from .screens.game.repairs import NamesDialog

            return NamesDialog(game, origin, seat)
    assert_never(where)
