"""The prompt of a practice game: it asks the player alone, and holds them to their cards."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ...advisor.counsel import Secret
from ...engine.ballots import Ballot, ask_guesses, ask_reveal
from ...engine.cards import Card
from ...engine.choices import as_revealed
from ...engine.entries import Correct, Guess, Move, Skip
from ...engine.flows import Flow
from ...engine.holding import Opening, cards_for, check_held, fitting, hand_flow, narrowed, openings
from ...engine.questions import HowManyHours, WhatIsShown
from ...engine.refusals import Reason, Refusal
from ...engine.state import Phase, State
from ...prompt.commands import Confirm, PromptAction
from ...prompt.matters import PAUSE, SECOND_USE, EntryKind, PendingEntry, pending_entries_at
from ...prompt.options import AnswerMenu, Option
from ...prompt.position import Position
from ...prompt.prompt import Prompt, Submission
from ...prompt.reading import ParsedLine
from ...prompt.routes import AnyRoute
from ...text.cards import card_name
from ...text.words import Words


class HandView(NamedTuple):
    monk: str
    cards: tuple[Card, ...]
    # Those that the line in the prompt would play.
    marked: Collection[Card]


class HandPrompt(Prompt):
    def __init__(
        self,
        position: Position,
        words: Words,
        more_options: Callable[[ParsedLine, str], Sequence[Option]],
    ) -> None:
        # None while there is nothing for the player to decide.
        self.secret: Secret | None = None
        # A card that was clicked: only its plays are offered.
        self.held_up: Card | None = None
        self._openings: list[Opening] = []
        # The line holds only a card's hours, which another card may share.
        self._cards_on_offer: dict[Option, Card] = {}
        self._picked: tuple[str, Card] | None = None
        super().__init__(position, words, self._own_pending_entries, more_options)

    def ask(self, secret: Secret | None, held_up: Card | None = None) -> None:
        state = self.position.state
        self.secret, self.held_up, self._openings = secret, held_up, []
        if secret and state.mover:
            self._openings = openings(state, secret.hand if held_up is None else [held_up])
        self.start()

    def start_again(self) -> None:
        """Empty the line, and put down any card that is held up."""
        self.ask(self.secret)

    def hold_up(self, card: Card) -> None:
        """Offer only this card's plays, or all again if it is held up already."""
        if self.secret and self.position.state.phase == Phase.MOVE:
            self.ask(self.secret, None if card == self.held_up else card)

    @property
    def marked(self) -> list[Card]:
        pointed_at = self.highlighted and self._cards_on_offer.get(self.highlighted)
        card = self.held_up or pointed_at
        return [card] if card else self.cards_for(self.parsed)

    def card_of(self, submission: Submission) -> Card | None:
        return submission.card or next(iter(self.cards_for(submission.parsed)), None)

    def cards_for(self, parsed: ParsedLine) -> list[Card]:
        moves = (entry for entry in parsed.entries if isinstance(entry, Move))
        cards = [
            card for move in moves for card in cards_for(self._openings, self.position.state, move)
        ]
        return [card for card in cards if self._picked and card == self._picked[1]] or cards

    def pick(self, option: Option) -> Submission | PromptAction | AnyRoute | None:
        if card := self._cards_on_offer.get(option):
            self._picked = self._line_with(option), card
        return super().pick(option)

    def refresh(self) -> None:
        if self._picked and not self.text.startswith(self._picked[0]):
            self._picked = None
        super().refresh()
        self._cards_on_offer = {}
        question, options = self.menu.question, tuple(self._with_cards_for_hours())
        if isinstance(asked := self.parsed.question, HowManyHours):
            question = self._which_card(asked.figure, asked.building)
        self.menu = self.menu._replace(question=question, options=options)
        if len(cards := self.cards_for(self.parsed)) > 1:
            plays = (
                Option(
                    self.words.say("✓ Play {card}", card=card_name(card, self.words)),
                    "",
                    Confirm(card),
                )
                for card in cards
            )
            move = self.parsed.entries[-1]
            assert isinstance(move, Move)
            question = question or self._which_card(move.figure, move.building)
            self.menu = AnswerMenu(question, (*plays, *options[1:]), 0)

    def _which_card(self, figure: str, building: str) -> str:
        return self.words.say(
            "{figure} to the {building}. Which card do you play?",
            figure=self.words.figure(figure),
            building=self.words.building(building),
        )

    def _with_cards_for_hours(self) -> Iterator[Option]:
        """The options, with the cards that show some hours in place of that number."""
        questions = (self.parsed.question, *self.parsed.extras)
        asked = next((each for each in questions if isinstance(each, HowManyHours)), None)
        for option in self.menu.options:
            if not (asked and option.question is HowManyHours):
                yield option
                continue
            for card, *_, hours in fitting(self._openings, asked.figure, asked.building):
                if hours == option.answer:
                    name = card_name(card, self.words)
                    named = option._replace(label=name, answer=f"{card.target} {hours}")
                    self._cards_on_offer[named] = card
                    yield named

    def line_to_preview(self) -> ParsedLine:
        parsed = super().line_to_preview()
        if self.secret and parsed.steps and parsed.kind == EntryKind.OWN_REVEAL:
            return ParsedLine(question=WhatIsShown(self.secret.seat, so_far=parsed.entries))
        if parsed.kind == EntryKind.GUESSES:
            # The verdict's screen tells the guesses, and only once they are all chosen.
            return ParsedLine(so_far=self.parsed.entries) if parsed.steps else parsed
        return parsed

    def _own_pending_entries(self, position: Position) -> list[PendingEntry]:
        if (secret := self.secret) is None:
            return [PAUSE]
        match position.state.phase:
            case Phase.REVEAL:
                return [PendingEntry(EntryKind.OWN_REVEAL, partial(_reveal_flow, secret))]
            case Phase.VERDICT:
                dusk = [
                    pending
                    for pending in pending_entries_at(position)
                    if pending.kind == EntryKind.DAY_END
                ]
                return [*dusk, PendingEntry(EntryKind.GUESSES, partial(_guess_flow, secret.seat))]
            case Phase.AGAIN:
                return [SECOND_USE]
        return [PendingEntry(EntryKind.MOVE, partial(hand_flow, self._openings))]

    def _parse(self, text: str, picking: bool = False, at: Position | None = None) -> ParsedLine:
        parsed = super()._parse(text, picking, at)
        try:
            if parsed.steps is not None:
                self._check_entries(parsed)
            elif parsed.question and parsed.kind in (EntryKind.CORRECTION, EntryKind.EVENT):
                raise Refusal(Reason.NOT_OWN_PLAY, "turn")
            elif parsed.question:
                return parsed._replace(question=narrowed(self._openings, parsed.question))
        except Refusal as refusal:
            return ParsedLine(
                parsed.pending, problem=refusal, tokens=parsed.tokens, understood=len(text)
            )
        return parsed

    def _check_entries(self, parsed: ParsedLine) -> None:
        seat = self.secret.seat if self.secret else None
        match parsed.entries:
            case (Move() as move,) if self._openings:
                check_held(self._openings, move)
            case (Skip(),) if seat and self.position.state.phase == Phase.AGAIN:
                pass
            case (Skip(), Move()):
                raise Refusal(Reason.SECOND_USE_UNSAID, "card-twice")
            case (Correct(),) if parsed.kind == EntryKind.OWN_REVEAL:
                pass
            case (Guess() as guess,) if guess.seat == seat:
                pass
            case _:
                raise Refusal(Reason.NOT_OWN_PLAY, "turn")


def ballot_in(parsed: ParsedLine, secret: Secret) -> Ballot:
    """The player's own reveal or guesses, from a line that is complete."""
    assert parsed.steps
    if isinstance(entry := parsed.entries[0], Guess):
        return Ballot(secret.monk, tuple(sorted(entry.guesses)))
    return Ballot(parsed.steps[0].after.players[secret.seat].revealed[-1])


def _reveal_flow(secret: Secret, state: State) -> Flow:
    """The entry stands in for the reveal, whose other colours must stay out of the preview."""
    monk = yield from ask_reveal(state, secret.seat, secret.monk)
    return (as_revealed(state, secret.seat, monk),)


def _guess_flow(seat: str, state: State) -> Flow:
    return (Guess(seat, (yield from ask_guesses(state, seat, may_pass=False))),)
