"""Which screen each route leads to. Each is imported when it is first opened."""

from collections.abc import Sequence

from textual.command import CommandPalette

from ..engine.state import State
from ..prompt.routes import AnswerFor, AnyRoute, Explain, FixReveal, Rename, Route, SinceWhen
from ..session.game.game import Game
from ..session.game.table_game import TableGame
from .screens.page import Page


def home_screen() -> Page:
    from .screens.home import HomeScreen

    return HomeScreen()


def palette_screen(hint: str) -> CommandPalette:
    from .palette import Everything, Palette

    return Palette([Everything], placeholder=hint)


def rulebook_screen(topics: Sequence[str], table: State, query: str) -> Page:
    from .screens.learn.rulebook import RulebookScreen

    return RulebookScreen(topics, table, query)


def screen_for(route: AnyRoute, game: Game | None, origin: Page) -> Page:
    """Return the screen that a route leads to. Raise `Declined` if it may not open."""
    if game is None:
        return _screen_without_game(route, origin)
    return _screen_of_game(route, game, origin)


def _screen_without_game(route: AnyRoute, origin: Page) -> Page:
    match route:
        case Route.NEW_GAME:
            from ..session.setup.new_game import NewGame
            from .screens.setup.new_game import NewGameScreen

            return NewGameScreen(NewGame(origin.companion))
        case Route.PRACTICE:
            from .screens.setup.practice import PracticeScreen

            return PracticeScreen()
        case Route.TUTORIAL:
            from .screens.learn.tutorial import LessonsDialog

            return LessonsDialog()
        case Route.QUIZ:
            from .screens.learn.quiz import QuizScreen

            return QuizScreen()
        case Route.PAST_GAMES:
            from .screens.scorebook.past_games import PastGamesScreen

            return PastGamesScreen()
        case Route.STANDINGS:
            from .screens.scorebook.standings import StandingsScreen

            return StandingsScreen()
        case Route.BACKUP:
            from .screens.scorebook.backup import BackupDialog

            return BackupDialog()
        case Route.ALIASES:
            from .screens.scorebook.aliases import AliasesDialog

            return AliasesDialog()
        case Route.QUICK_SUM:
            from .screens.setup.quick_sum import QuickSumDialog

            return QuickSumDialog()
        case Route.SETTINGS:
            from .screens.settings import SettingsDialog

            return SettingsDialog()
        case Route.OWN_BOX:
            from .screens.setup.own_box import OwnBoxScreen

            return OwnBoxScreen()
        case Route.PHONES:
            from .screens.game.sharing import SharingScreen

            return SharingScreen()
        case Route.KEYS:
            from .screens.keys import KeysScreen

            return KeysScreen()
    raise ValueError(f"{route} needs a game.")


def _screen_of_game(route: AnyRoute, game: Game, origin: Page) -> Page:
    match route:
        case Route.MENU:
            from .screens.game.menu import GameMenu

            return GameMenu(game)
        case Route.ASSISTANT:
            from .screens.game.menu import AssistantMenu

            return AssistantMenu(game)
        case Route.ADVICE:
            from .screens.game.advice import advice_screen

            return advice_screen(game)
        case Route.PLAYS:
            from .screens.game.plays import PlaysScreen

            return PlaysScreen(game)
        case Route.BELIEFS:
            from .screens.game.beliefs import BeliefsScreen

            return BeliefsScreen(game)
        case Route.SAVING:
            from .screens.game.saving import SavingDialog

            return SavingDialog(game.autosave)
        case Route.REPAIR:
            from ..session.editing.editing import Editing
            from .screens.game.editing import outcome_screen

            return outcome_screen(Editing(game), origin)
        case Route.HISTORY | Route.REPLAY:
            from .screens.game.history import HistoryScreen

            return HistoryScreen(game, from_the_start=route == Route.REPLAY)
        case Route.REVIEW:
            from .screens.scorebook.review import ReviewScreen

            return ReviewScreen(game.document.steps, game.known_hands())
        case Route.EXPORT:
            from .screens.scorebook.exporting import ExportDialog

            return ExportDialog(game.document, game.autosave.path.stem)
        case Route.REMATCH:
            from ..session.setup.new_game import NewGame
            from .screens.setup.new_game import NewGameScreen

            return NewGameScreen(NewGame(game.companion, rematch_of=game.document))
        case Route.SEATING:
            from ..session.setup.new_game import NewGame
            from .screens.setup.new_game import NewGameScreen

            return NewGameScreen(NewGame.revising(game))
        case Route.DETAILS:
            from .screens.game.by_hand import DetailsDialog

            return DetailsDialog(game)
        case Route.FINAL_SCORES:
            from .screens.game.by_hand import FinalScoresDialog

            return FinalScoresDialog(game)
        case Route.LAST_SCORES:
            from ..session.editing.editing import Editing
            from .screens.game.editing import EntryScreen

            editing = Editing(game)
            return EntryScreen(editing.change(game.document.step_lines[-1]), editing, origin)
        case Route.PACK_AWAY | Route.UNPACK:
            from .screens.game.packing import PackingScreen

            return PackingScreen(game, is_unpacking=route == Route.UNPACK)
        case Explain(subject):
            from .screens.game.ledger import LedgerScreen

            return LedgerScreen(game, subject)
        case Route.PHONES:
            from .screens.game.sharing import SharingScreen

            origin.host.hosting.share(game)
            return SharingScreen()
        case AnswerFor(seat):
            from ..session.phones.seat import LaptopBallot
            from .screens.game.ballot import BallotScreen

            assert isinstance(game, TableGame) and game.sharing
            return BallotScreen(LaptopBallot(game.sharing, seat))
        case Route.CHECK_BOARD | Route.MISSED_MOVES:
            from ..session.catching_up.board_check import BoardCheck
            from .screens.game.board_check import BoardCheckScreen

            return BoardCheckScreen(BoardCheck(game), has_missed_moves=route == Route.MISSED_MOVES)
        case Route.NOT_OVER:
            from .screens.game.repairs import NotOverDialog

            return NotOverDialog(game, origin)
        case Route.WRONG_TURN:
            from .screens.game.repairs import WrongTurnDialog

            return WrongTurnDialog(game, origin)
        case FixReveal(seat, monk):
            from .screens.game.repairs import WrongRevealDialog

            return WrongRevealDialog(game, origin, seat, monk)
        case SinceWhen():
            from .screens.game.since_when import SinceWhenDialog

            assert isinstance(game, TableGame)
            return SinceWhenDialog(game, origin, route)
        case Rename(seat):
            from .screens.game.repairs import NamesDialog

            return NamesDialog(game, origin, seat)
    return _screen_without_game(route, origin)
