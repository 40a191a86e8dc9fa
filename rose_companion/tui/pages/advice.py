"""What should I do? A secret typed under a mask, and the best plays for it.

The secret lives only in these two pages. Leaving them, by any key, forgets it.
"""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from ...advisor.beliefs import beliefs, best_guesses
from ...advisor.counsel import Play, Secret
from ...advisor.grounds import Counsel, Grounds, card_in_play, counsel
from ...content.components import components
from ...engine.cards import HAND_SIZE
from ...engine.day import unrevealed
from ...engine.pieces import BUILDINGS, CARD_HOURS, MONKS, WILLIAM
from ...engine.state import Phase
from ...record.faults import Unreadable
from ...record.hands import Hand, scan_hand
from ...record.lexicon import lexicon_with
from ...record.scanner import Scanner
from ...session.background import Background
from ...text.advice import caveat, headline, percent, why
from ...text.cards import card_name, target_name
from ...text.facts import guesses_line
from ..kit.inputs import ValueForm
from ..kit.lines import Line, Span, flow, indent, paragraph, spread, wrap
from ..kit.page import Shortcut
from .mix import usable_mix

if TYPE_CHECKING:
    from .game import GamePage


class PrivatePage(ValueForm):
    def __init__(self, game: "GamePage") -> None:
        super().__init__(game.host)
        self.game, self.revision = game, game.table.revision
        self.steps, self.state = game.table.document.steps, game.table.document.state

    def title(self) -> str:
        return self.words.say("Private: others, please look away")

    def shortcuts(self) -> list[Shortcut]:
        wipe = Shortcut("escape", self.words.say("Wipe the screen"), self.wipe)
        return [wipe, self.language_shortcut()]

    def wipe(self) -> None:
        self.host.return_to(self.game)

    def tick(self) -> None:
        if self.game.table.revision != self.revision:
            self.wipe()


class SecretPage(PrivatePage):
    is_masked = True

    def __init__(self, game: "GamePage") -> None:
        super().__init__(game)
        self.focused = "secret"
        self.picked["seat"] = self.state.turn
        self.cards_wanted = {Phase.MOVE: HAND_SIZE, Phase.AGAIN: 1}.get(self.state.phase, 0)

    def closed(self) -> None:
        self.texts = {}

    def _read(self) -> tuple[str | None, Hand] | None:
        scanner = Scanner(self.texts.get("secret", ""), lexicon_with(self.words.building_names), {})
        monk = scanner.word("monk") or scanner.key("monk")
        try:
            return (monk, scan_hand(scanner)) if monk or scanner.at_end else None
        except Unreadable:
            return None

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
        read = self._read()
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
        monk, hand = self._read() or (None, Hand((), None))
        seat = self.picked["seat"]
        # No complaint repeats what was typed.
        if monk is None or hand.unfinished or (self.cards_wanted and not hand.cards):
            self.complaint = lambda: self.words.say(
                "That is not a monk and up to three cards with their hours. Ctrl+U clears the box."
            )
        elif monk not in unrevealed(self.state, seat):
            self.complaint = lambda: self.words.say(
                "That colour was revealed, so it cannot be your monk."
            )
        else:
            cards = (card_in_play(self.steps, hand.cards),) if self.state.first_use else hand.cards
            self.wipe()
            self.host.open(AdvicePage(self.game, Secret(seat, monk, cards)))
            return
        self.focused = "secret"


class AdvicePage(PrivatePage):
    widest = 110

    def __init__(self, game: "GamePage", secret: Secret) -> None:
        super().__init__(game)
        self.seat, mix = secret.seat, usable_mix(game.host)
        self.search: Background[Counsel] | None = None
        self.guesses: Mapping[str, str] = {}
        self._has_chosen = False
        if self.state.phase == Phase.VERDICT:
            self.guesses = best_guesses(beliefs(self.steps, mix, secret[:2]), self.seat)
        else:
            self.search = Background(
                counsel, self.steps, secret, mix, 0, on_change=self.host.redraw
            )

    def closed(self) -> None:
        if self.search:
            self.search.stop()

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        if self.search is None:
            return [
                [],
                *paragraph(
                    guesses_line(self.guesses, self.seat, self.state, self.words), width, "bold"
                ),
            ]
        found = self.search.latest
        if found is None:
            stopped = say("The search stopped on a fault of the app's own. The game is unharmed.")
            return [
                [],
                *paragraph(stopped if self.search.is_done else say("Thinking ⋯"), width, "dim"),
            ]
        if not found.grounds:
            return [[], *paragraph(say("None of these cards can be played now."), width, "warning")]
        if found.advice.is_final:
            status = say(
                "Your chance of winning, from {count} samples. Enter puts a play in the prompt.",
                count=found.advice.samples,
            )
        else:
            status = say("Still thinking: {count} samples so far.", count=found.advice.samples)
        if not self._has_chosen:  # The ranking changes while it thinks.
            self.focused = _name_of(found.grounds[0].play)
        lines = [*paragraph(status, width, "dim"), *paragraph(caveat(self.words), width, "dim")]
        for grounds in found.grounds:
            lines += [[], *self._play(grounds, width)]
        return lines

    def _play(self, grounds: Grounds, width: int) -> list[Line]:
        play, words = grounds.play, self.words
        title = paragraph(
            f"{percent(play.win_chance):>4}  {headline(play, words)}", width - 24, hang=6
        )
        first = self.button(
            _name_of(play), "".join(s.text for s in title[0]), partial(self._use, grounds)
        )
        card = [Span(card_name(play.card, words), "key")] if play.card else []
        close = [Span(words.say("Too close to call.") + words.gap, "warning")]
        reason = [*(close if play.is_close else ()), Span(why(grounds, self.state, words), "dim")]
        return [
            spread(first, card, width),
            *indent(title[1:], 2),
            *indent(wrap(reason, width - 8), 8),
        ]

    def press(self, key: str, at_end: bool) -> bool:
        self._has_chosen |= key in ("up", "down", "tab", "shift+tab")
        return super().press(key, at_end)

    def _use(self, grounds: Grounds) -> None:
        if grounds.play.move:
            self.game.propose(grounds.play.move)
        else:
            self.wipe()


def _name_of(play: Play) -> str:
    return repr((play.card, play.move, play.then, play.reveal))
