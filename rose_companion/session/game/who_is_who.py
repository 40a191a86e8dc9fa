"""Who is who? How likely each player is to own each monk, and to win."""

from ...advisor.beliefs.inference import infer
from ...advisor.beliefs.public import beliefs, telling_moves
from ...advisor.search.chances import win_chances
from ...advisor.search.guesses import likeliest_guesses
from ...engine.state import Phase
from ...text.advice import NO_FULL_SET
from ...text.facts import describe_guesses
from ...text.words import Words
from .game import Game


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
