"""What should I do? A secret typed under a mask, and the best plays for it.

The secret lives only in these two pages. Leaving them, by any key, forgets it.
"""

from functools import partial

from ...content.components import components
from ...engine.cards import HAND_SIZE
from ...engine.pieces import BUILDINGS, CARD_HOURS, MONKS, WILLIAM
from ...session.advice import AdvisedPlay, Advising, cards_wanted
from ...session.assistant import advise_in_secret, read_secret
from ...session.game import Game
from ...text.cards import target_name
from ...text.words import message
from ..kit.inputs import ValueForm
from ..kit.lines import Line, Span, flow, indent, paragraph, spread, wrap
from ..kit.page import Host, Shortcut
from ..kit.sheet import Frame


class PrivatePage(ValueForm):
    TITLE = message("Private: others, please look away")

    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self.game, self.document, self.state = game, game.document, game.state

    def shortcuts(self) -> list[Shortcut]:
        wipe = Shortcut("escape", self.words.say("Wipe the screen"), self.wipe)
        return [wipe, self.language_shortcut()]

    def wipe(self) -> None:
        self.host.return_to_game()

    def tick(self) -> None:
        if self.game.document is not self.document:
            self.wipe()


class SecretPage(PrivatePage):
    is_masked = True

    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host, game)
        self.focused = "secret"
        self.picked["seat"] = self.state.turn
        self.cards_wanted = cards_wanted(self.state, self.state.turn) or 0

    def closed(self) -> None:
        self.texts = {}

    def body(self, width: int, height: int) -> list[Line]:
        say, names = self.words.say, self.words.names(self.state)
        lines: list[Line] = [[]]
        if not self.cards_wanted:
            seat = self.picker("seat", list(names), lambda seat: [Span(names[seat])], 26)
            lines.append([Span(say("Player") + " ", "gold"), *seat])
        asks = {
            0: say("Type your monk, then Enter."),
            1: say(
                "{player}, type your monk and the card just played, as in “r l3”.",
                player=names[self.state.turn],
            ),
            HAND_SIZE: say(
                "{player}, type your monk and your cards, as in “r l3 bb2 m”.",
                player=names[self.state.turn],
            ),
        }
        lines += paragraph(asks[self.cards_wanted], width, "bold")
        read = read_secret(self.texts.get("secret", ""), self.words)
        marks = "✗"
        if read:
            count = (read[0] is not None) + len(read[1].cards)
            marks = " ".join("✓" * count + "-" * (1 + self.cards_wanted - count))
        lines.append([*self.textbox("secret", min(40, width - 12)), Span(marks, "gold")])
        lines += [self.button("go", say("Advise me"), self._go), []]
        return lines + self._legend(width)

    def _legend(self, width: int) -> list[Line]:
        """Always all the keys, so that it does not hint at what was typed. Picks add keys."""
        say, known = self.words.say, components()

        def group(label: str, keyed: list[tuple[str, str]], size: int) -> list[Line]:
            buttons = [
                self.button(f"{label}.{key}", f"{key} {name}", partial(self._add, key), size)
                for key, name in keyed
            ]
            return [[Span(label, "gold")], *flow(buttons, width)]

        monks = [(known.figures[monk].key, self.words.figure(monk)) for monk in MONKS]
        lines = group(say("Your monk"), monks, 13)
        if self.cards_wanted:
            cards = [(known.buildings[b].key, self.words.building(b)) for b in BUILDINGS]
            cards += [(key * 2, name) for key, name in monks]
            cards.append((known.figures[WILLIAM].key, target_name(None, self.words)))
            lines += group(say("A card"), cards, 19)
            lines += group(say("Its hours"), [(str(hours), "") for hours in CARD_HOURS], 6)
        return lines

    def _add(self, key: str) -> None:
        self.texts["secret"] += f" {key}"
        self.complaint = None

    def typed(self, character: str) -> None:
        self.focused = "secret"
        self.edit(self.texts["secret"] + character)

    def press(self, key: str, at_end: bool) -> bool:
        if key == "enter" and self.focused == "secret":
            self._go()
        elif key == "backspace" and self.focused != "secret":
            self.texts["secret"] = self.texts["secret"].rpartition(" ")[0]
        else:
            return super().press(key, at_end)
        return True

    def _go(self) -> None:
        with self.complaining("secret"):
            advising = advise_in_secret(self.game, self.picked["seat"], self.texts["secret"])
            self.wipe()
            self.host.open(AdvicePage(self.host, self.game, advising))


class AdvicePage(PrivatePage):
    widest = 110

    def __init__(self, host: Host, game: Game, advising: Advising) -> None:
        super().__init__(host, game)
        self.advising = advising.start(self.companion.on_news)
        self._has_chosen = False

    def closed(self) -> None:
        self.advising.stop()

    def body(self, width: int, height: int) -> list[Line]:
        advice, self._heading_rows = self.advising.view(self.words), 0
        if not advice.plays:
            return [[], *paragraph(advice.status, width, "bold" if advice.is_final else "dim")]
        final = message(
            "Your chance of winning, from {count} samples. Enter puts a play in the prompt."
        )
        thinking = message("Still thinking: {count} samples so far.")
        status = self.words.say(final if advice.is_final else thinking, count=advice.samples)
        if not self._has_chosen:  # The ranking changes while it thinks.
            self.focused = advice.plays[0].id
        lines = [*paragraph(status, width, "dim"), *paragraph(advice.status, width, "dim")]
        self._heading_rows = len(lines)
        return lines + [line for play in advice.plays for line in ([], *self._play(play, width))]

    def draw(self, width: int, height: int) -> Frame:
        """Whether it is still thinking stays in sight, however far down the chosen play sinks."""
        (top, body, bottom), rows = super().draw(width, height), self._heading_rows
        return Frame([*top, *body[:rows]], body[rows:], bottom)

    def _play(self, play: AdvisedPlay, width: int) -> list[Line]:
        title = paragraph(f"{play.chance:>4}  {play.title}", width - 24, hang=6)
        first = self.button(play.id, "".join(s.text for s in title[0]), partial(self._use, play))
        close = (self.words.say("Too close to call.") + self.words.gap) * play.is_close
        reason = wrap([Span(close, "warning"), Span(play.why, "dim")], width - 8)
        return [
            spread(first, [Span(play.card, "key")], width),
            *indent(title[1:], 2),
            *indent(reason, 8),
        ]

    def press(self, key: str, at_end: bool) -> bool:
        self._has_chosen |= key in ("up", "down", "tab", "shift+tab")
        return super().press(key, at_end)

    def _use(self, play: AdvisedPlay) -> None:
        self.wipe()
        if play.move:
            self.game.propose(play.move)
