"""The assistant at the laptop: what should I do, what can I do, and who is who?"""

import contextlib
from functools import cache

from ...advisor.beliefs.inference import infer
from ...advisor.beliefs.public import beliefs, telling_moves
from ...advisor.consequences import Consequences, consequences
from ...advisor.counsel import Secret
from ...advisor.search.chances import win_chances
from ...advisor.search.guesses import likeliest_guesses
from ...engine.cards import Card, plays_of
from ...engine.entries import Move
from ...engine.state import Phase
from ...record.faults import Unreadable
from ...record.parse.hands import Hand, scan_hand
from ...record.parse.scanner import Scanner
from ...text.advice import NO_FULL_SET
from ...text.facts import describe_guesses
from ...text.words import Words, message
from ..advice import Advising, NoHand, RuledOut, cards_in_play
from ..declined import Declined
from .game import Game


def read_secret(text: str, words: Words) -> tuple[str | None, Hand] | None:
    """A monk and then cards, as far as they are typed. None if that is not what the text is."""
    scanner = Scanner(text, words.lexicon, {})
    monk = _scan_monk(scanner)
    try:
        return (monk, scan_hand(scanner)) if monk or scanner.at_end else None
    except Unreadable:
        return None


def cards_typed(text: str, words: Words) -> str:
    """What follows the monk, in a secret that `read_secret` accepts."""
    scanner = Scanner(text, words.lexicon, {})
    _scan_monk(scanner)
    return text[scanner.position :]


def _scan_monk(scanner: Scanner) -> str | None:
    return scanner.word("monk") or scanner.key("monk")


def advise_in_secret(game: Game, seat: str, typed: str) -> Advising:
    """For what was typed under a mask, which no complaint repeats. Raises `Declined`."""
    monk, hand = read_secret(typed, game.words) or (None, Hand((), None))
    with contextlib.suppress(NoHand):
        if monk and not hand.unfinished:
            try:
                return Advising(game.document, Secret(seat, monk, hand.cards), game.companion.mix())
            except RuledOut:
                raise Declined(
                    message("You have revealed that colour, so it cannot be your monk.")
                ) from None
    raise Declined(
        message("Type your monk, then up to three cards with their hours. Ctrl+U clears the box.")
    )


def advise_openly(game: Game) -> Advising | None:
    """In a practice game, where the app has dealt the secret itself. Raises `Declined`."""
    secret = game.known_secret()
    return secret and Advising(game.document, secret, game.companion.mix())


class Plays:
    """Every legal play of any one card, with what it would do. It needs no secret."""

    def __init__(self, game: Game) -> None:
        self.state = game.state
        secret = game.known_secret()
        self.own_monk = secret and secret.monk
        # The only cards that can be played now, where the app knows them.
        self.cards: list[Card] = []
        if secret and secret.seat == self.state.mover:
            self.cards = [*dict.fromkeys(secret.hand)]
        elif self.state.first_use:
            self.cards = cards_in_play(game.document.steps)
        self._of = cache(self._work_out)

    def _work_out(self, card: Card) -> list[tuple[Move, Consequences | None]]:
        return [(move, consequences(self.state, [move])) for move in plays_of(self.state, card)]

    def spends(self, card: Card) -> list[int]:
        return sorted({move.spend for move, _ in self._of(card)} | {0})

    def ranked(
        self, card: Card, monk: str, spend: int = 0
    ) -> list[tuple[Move, Consequences | None]]:
        """The best for this monk first. Those that depend on unknown tiles come last."""
        rows = [row for row in self._of(card) if row[0].spend == spend]
        return sorted(
            rows, key=lambda r: (r[1].clues[monk], r[1].suspicion[monk]) if r[1] else (99, 0)
        )


class WhoIsWho:
    """From public facts alone. In practice, the player's guesses leave out their own monk."""

    def __init__(self, game: Game) -> None:
        self.steps, self.state = game.document.steps, game.state
        self._secret = game.known_secret()
        self.beliefs, self.telling_moves = beliefs(self.steps), telling_moves(self.steps)
        # Without the board there is nothing to forecast from.
        self.chances = {} if self.state.is_by_days else win_chances(infer(self.steps))

    def stands_out(self, seat: str, monk: str) -> bool:
        chances = self.beliefs[seat].values()
        return max(chances) == self.beliefs[seat][monk] > 1.2 * min(filter(None, chances))

    def best_guesses(self, words: Words) -> list[str]:
        """At the verdict, a sentence for each player."""
        if self.state.phase != Phase.VERDICT:
            return []
        guesses = {seat: self._guesses_of(seat) for seat in self.beliefs}
        said = [
            describe_guesses(made, seat, self.state, words)
            for seat, made in guesses.items()
            if made
        ]
        if any(len(made) < len(guesses) - 1 for made in guesses.values()):
            said.append(words.say(NO_FULL_SET))
        elif not self._secret:
            said.append(words.say("These do not know your monk, so never guess your own colour."))
        return said

    def _guesses_of(self, seat: str) -> dict[str, str]:
        own_monk = self._secret.monk if self._secret and self._secret.seat == seat else None
        return dict(likeliest_guesses(self.beliefs, self.state, seat, own_monk))
