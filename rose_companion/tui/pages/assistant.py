"""The assistant's three questions, and its answer to "who is who?"."""

from ...engine.pieces import MONKS
from ...engine.state import Phase
from ...session.assistant import WhoIsWho, advise_openly
from ...session.game import Game
from ...text.advice import percent
from ...text.chapters import chapter_of
from ...text.narration import narrate
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Action, Line, Span, cell, fit, indent, on, paragraph
from ..kit.page import Host
from ..panels.scene import robe
from .advice import AdvicePage, SecretPage
from .plays import PlaysPage


class AssistantPage(Form):
    TITLE = message("Assistant")

    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self.game = game

    def body(self, width: int, height: int) -> list[Line]:
        say, game, phase = self.words.say, self.game, self.game.state.phase
        items: list[tuple[str, str, Action]] = []
        if phase in (Phase.MOVE, Phase.AGAIN, Phase.REVEAL, Phase.VERDICT):
            about = say("Private: the best plays for your monk and hand.")
            items.append((message("What should I do?"), about, self._advise))
        if phase in (Phase.MOVE, Phase.AGAIN):
            about = say("Every legal play of one card, with its result. It needs no secret.")
            items.append(
                (
                    message("What can I do?"),
                    about,
                    lambda: self.host.open(PlaysPage(self.host, game)),
                )
            )
        about = say("How likely each player is to own each monk, from what everyone has seen.")
        items.append(
            (message("Who is who?"), about, lambda: self.host.open(BeliefsPage(self.host, game)))
        )
        lines: list[Line] = []
        for label, about, action in items:
            lines += [[], self.button(label, say(label), action)]
            lines += indent(paragraph(about, width - 4, "dim"), 4)
        return lines

    def _advise(self) -> None:
        with self.complaining():
            host, game, advising = self.host, self.game, advise_openly(self.game)
            host.open(AdvicePage(host, game, advising) if advising else SecretPage(host, game))


class BeliefsPage(Form):
    TITLE = message("Who is who?")

    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self.who, self.state = WhoIsWho(game), game.state

    def body(self, width: int, height: int) -> list[Line]:
        words, names = self.words, self.words.names(self.state)
        column = max(5, min(10, (width - 14) // len(MONKS)))
        name_width = min(24, width - column * len(MONKS))
        heading = [span for monk in MONKS for span in robe(monk, words, column)]
        lines: list[Line] = [[], [*cell("", name_width), *heading]]
        for seat, chances in self.who.beliefs.items():
            row = cell(names[seat], name_width, "bold")
            for monk in MONKS:
                is_likeliest = self.who.stands_out(seat, monk)
                text = ("▸" if is_likeliest else "") + percent(chances[monk])
                is_out = monk in self.state.players[seat].revealed
                style = "faint" if is_out else "gold" if is_likeliest else ""
                row += cell(("✗" if is_out else text) + "  ", column, style, "right")
            lines.append(on("panel", row))
        caveat = words.say(
            "From reveals and moves alone. ✗ is a revealed colour. A bluff fools it too."
        )
        lines += paragraph(caveat, width, "dim")
        if guesses := self.who.best_guesses(words):
            lines += [[], [Span(words.say("The best guesses, one marker a colour"), "gold")]]
            lines += [line for said in guesses for line in paragraph(said, width, hang=2)]
        return lines + self._tells(width)

    def _tells(self, width: int) -> list[Line]:
        words = self.words
        lines: list[Line] = [[], [Span(words.say("The moves that gave most away"), "gold")]]
        for tell in self.who.tells[:6]:
            step = self.who.steps[tell.step]
            shift = f"{words.figure(tell.monk)} {percent(tell.before)}›{percent(tell.after)}"
            move = [Span(chapter_of(step, words) + "  ", "dim"), Span(narrate(step, words)[0].text)]
            lines.append([*fit(move, width - 18), *cell(shift, 18, tell.monk, "right")])
        return lines if self.who.tells else [*lines, [Span(words.say("None so far."), "dim")]]
