"""What a game's prompt offers besides the answers to its question."""

from collections.abc import Iterator

from ..engine.questions import WhichIdentity
from ..engine.refusals import Reason, Refusal
from ..engine.state import State
from ..prompt.options import Option
from ..prompt.reading import ParsedLine
from ..prompt.routes import AnswerFor, FixReveal, Route
from ..text.words import Words, message
from .sharing import Sharing


def for_a_wrong_reveal(parsed: ParsedLine, state: State, words: Words) -> Iterator[Option]:
    """At the verdict a player may turn out to be a monk whom the record has them reveal."""
    problem, question = parsed.problem, parsed.question
    if isinstance(problem, Refusal) and problem.reason == Reason.IDENTITY_REVEALED:
        fix = FixReveal(problem.values["seat"], problem.values["figure"])
        player = words.names(state)[fix.seat]
        yield Option(words.say("Correct {player}'s reveal", player=player), command=fix)
    elif isinstance(question, WhichIdentity):
        for monk in state.players[question.seat].revealed:
            label = words.say("{monk} (revealed)", monk=words.figure(monk))
            yield Option(label, words.spelling("monk", monk))


def while_phones_answer(sharing: Sharing, words: Words) -> Iterator[Option]:
    names, answered = words.names(sharing.state), sharing.poll.ballots
    for seat in sorted(names, key=lambda seat: seat in answered):
        if seat not in sharing.roster.with_phones:
            change, give = message("Change {player}'s answer"), message("Answer for {player}")
            label = words.say(change if seat in answered else give, player=names[seat])
            yield Option(label, command=AnswerFor(seat))
    yield Option(words.say("Phones"), command=Route.PHONES)


def after_the_game(
    state: State, is_practice: bool, is_in_memory: bool, words: Words
) -> list[Option]:
    is_real = not (is_practice or is_in_memory)
    ways = (
        (message("Review the game"), Route.REVIEW, not state.is_only_a_result),
        (message("Export"), Route.EXPORT, not is_in_memory),
        (message("Change these scores"), Route.FINAL_SCORES, state.result and state.result.is_bare),
        (message("Place and note"), Route.DETAILS, is_real),
        (message("Rematch"), Route.REMATCH, is_real),
        (message("History"), Route.HISTORY, not state.is_only_a_result),
        (message("Home"), Route.HOME, True),
    )
    return [Option(words.say(label), command=way) for label, way, applies in ways if applies]
