"""A question, its choices and its explanation in one language."""

from collections.abc import Iterator

from ...engine import pieces
from ...engine.effects import Converted, TileTaken
from ...engine.entries import Entry, Guess, Identity, Join, Move, Place, Reveal, Tiles, TurnUp
from ...engine.game import Step
from ...engine.hooks import Hooks
from ...engine.refusals import Reason, Refusal
from ...engine.state import State
from ...engine.verdict import POINTS_FOR_A_CARD, POINTS_FOR_A_GUESS
from ...text.narration import describe_step, narrate
from ...text.numbers import format_sum
from ...text.words import Words, message
from ..lessons.boards import player_names
from .cases import NO, YES, Answer, Ask, Case, play
from .kinds import KINDS
from .questions import QuizQuestion

_ASKS = {
    Ask.SUSPICION: message("What is {monk}'s suspicion after that?"),
    Ask.CLUES: message("How many clues does {monk} have after that?"),
    Ask.TRACKS: message("Which track changes?"),
    Ask.HOUR: message("What time is it after that?"),
    Ask.HELD: message("How many time tiles does {player} hold after that?"),
    Ask.NEW_TILES: message("How many new tiles are laid in that building?"),
    Ask.NEXT_PLAYER: message("Who plays next?"),
    Ask.DAY_ENDS: message("Does the day end?"),
    Ask.NEXT_HOUR: message("At what time does the next day start?"),
    Ask.CARD_TAKER: message("Who takes the event card?"),
    Ask.REVEAL_DUE: message("Does a reveal come next?"),
    Ask.SCORE: message("What is {player}'s score?"),
    Ask.WINNERS: message("Who wins?"),
    Ask.ALLOWED: message("Do the rules allow that?"),
}
_NAMED_ANSWERS: dict[Answer, str] = {YES: message("Yes"), NO: message("No")}
_TRACKS: dict[Answer, str] = {
    ("suspicion",): message("Suspicion"),
    ("clues",): message("Clues"),
    ("clues", "suspicion"): message("Both tracks"),
    (): message("Neither track"),
}
_WAYS = {
    pieces.UP: message("{player} chooses up for {monks}."),
    pieces.DOWN: message("{player} chooses down for {monks}."),
}
# What is wrong in this case, where the kind's point does not say it all. The prompt's own
# refusals would go on to say what to type.
_WHY_NOT = {
    Reason.STAYING_PUT: message("{figure} is in the {building} already."),
    Reason.EVENT_PLAYED: message("“{event}” was the event of an earlier day."),
    Reason.SPEND_MORE_THAN_HELD: message("{player} does not hold that many before this move."),
    Reason.SPEND_MORE_THAN_HOURS: message("That is more tiles than the card has hours."),
    Reason.ALREADY_REVEALED: message("{player} has revealed {figure} before."),
    Reason.GUESS_COLOUR_TWICE: message("{player} guesses {figure} twice."),
    Reason.SECOND_USE_BUILDING: message("This card can only bring {figure} to the {building}."),
}


def with_player_names(case: Case, words: Words) -> Case:
    """With the players under their names in this language."""
    state = case.state
    for seat, name in player_names(words.language).items():
        if seat in state.players:
            state = state.with_player(seat, name=name)
    return case._replace(state=state)


def describe_play(case: Case, words: Words) -> str:
    """What is played. With the position, it is all that the answer depends on."""
    case = with_player_names(case, words)
    sentences = [
        words.say(
            "{monk} is secretly {player}'s monk.",
            monk=words.figure(monk),
            player=case.state.names[seat],
        )
        for seat, monk in case.owners.items()
    ]
    for entry in case.entries:
        sentences += _entry(entry, case, words)
    return words.sentences(sentences)


def question_text(case: Case, words: Words) -> str:
    monk = words.figure(case.subject) if case.subject in pieces.MONKS else ""
    return words.say(
        _ASKS[case.ask], monk=monk, player=player_names(words.language).get(case.subject)
    )


def choice_label(answer: Answer, case: Case, words: Words) -> str:
    if case.ask == Ask.TRACKS:
        return words.say(_TRACKS[answer])
    if isinstance(answer, tuple):
        return words.all_of(player_names(words.language)[seat] for seat in answer) or words.say(
            "Nobody"
        )
    if isinstance(answer, str):
        return words.say(_NAMED_ANSWERS[answer])
    return f"{answer}:00" if case.ask in (Ask.HOUR, Ask.NEXT_HOUR) else _signed(answer)


def explain_outcome(case: Case, words: Words) -> list[str]:
    """The engine's own narration, or what it refuses, in paragraphs."""
    steps, after, refusal = play(with_player_names(case, words))
    if refusal:
        return [_why_not(refusal, after, words)] if refusal.reason in _WHY_NOT else []
    if after.result:
        *scores, winners = (sentence.text for sentence in narrate(steps[-1], words))
        if case.ask == Ask.SCORE:
            return [scores[list(after.players).index(case.subject)]]
        return [*scores, winners]
    if isinstance(case.entries[0], Place | Join | Tiles | Guess):
        return []
    return [words.sentences(_told(step, case, words) for step in steps)]


def _told(step: Step, case: Case, words: Words) -> str:
    """The log would give an order to refill the building, and six sums for a conversion."""
    effects = tuple(e for e in step.effects if not isinstance(e, TileTaken | Converted))
    was_last = (taken := step.find(TileTaken)) is not None and taken.was_last
    emptied = words.say("That was the last tile there.") * was_last
    converted = (_converted(each, case, words) for each in step.find_all(Converted))
    told = describe_step(step._replace(effects=effects), words)
    return words.sentences([told, emptied, *converted, _held(step, case, words)])


def _held(step: Step, case: Case, words: Words) -> str:
    """The mover's own tiles, which the log does not add up."""
    seat = case.subject
    if case.ask != Ask.HELD or seat != step.before.turn or not isinstance(step.entry, Move):
        return ""
    terms = [term for term in (-step.entry.spend, len([*step.find_all(TileTaken)])) if term]
    if not terms:
        return ""
    before, after = step.before.players[seat], step.after.players[seat]
    sum_ = format_sum(before.held, terms, after.held, words)
    return words.say("{player}'s time tiles: {sum}.", player=before.name, sum=sum_)


def _converted(conversion: Converted, case: Case, words: Words) -> str:
    if case.ask != Ask.CLUES:
        return words.say("Then comes a conversion.")
    own = next(row for row in conversion.awards if row.monk == case.subject)
    return words.plural(
        "At the conversion, the order of suspicion is {order}. So {monk} gets {count} clue: {sum}.",
        "At the conversion, the order of suspicion is {order}. So {monk} gets {count} clues: "
        "{sum}.",
        own.award,
        order=words.series(
            f"{words.figure(row.monk)} {row.suspicion}" for row in conversion.awards
        ),
        monk=words.figure(own.monk),
        sum=format_sum(own.clues_before, [own.award], own.clues_after, words),
    )


def _why_not(refusal: Refusal, state: State, words: Words) -> str:
    namers = {"figure": words.figure, "building": words.building, "event": words.title}
    named = {key: namers[key](value) for key, value in refusal.values.items() if key in namers}
    player = state.names[refusal.values.get("seat", state.turn)]
    return words.say(_WHY_NOT[refusal.reason], player=player, **named)


def teaching_point(question: QuizQuestion, words: Words) -> str:
    count = len(question.case.state.players)
    return words.say(
        KINDS[question.kind].point,
        count=count,
        fewest=pieces.FEWEST_PLAYERS,
        most=len(pieces.SEATS),
        low=pieces.TILE_VALUES[0],
        high=pieces.TILE_VALUES[-1],
        suspicion=pieces.START_SUSPICION,
        clues=pieces.START_CLUES,
        william=pieces.OWN_CARD_HOURS[pieces.WILLIAM],
        adso=pieces.OWN_CARD_HOURS[pieces.ADSO],
        tiles=pieces.TILES_IN_A_BUILDING,
        hours=pieces.DAY_HOURS,
        top=Hooks().awards[0],
        library=words.building(pieces.LIBRARY),
        church=words.building(pieces.CHURCH),
        reveal_days=words.all_of(pieces.REVEAL_DAYS),
        guess=POINTS_FOR_A_GUESS.get(count),
        card=POINTS_FOR_A_CARD,
    )


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


def _entry(entry: Entry, case: Case, words: Words) -> Iterator[str]:
    state, names = case.state, case.state.names
    match entry:
        case Move():
            yield from _move(entry, case, words)
        case Place():
            yield words.say("A new game is set up for {count} players.", count=len(names))
        case Join():
            yield words.say(
                "{count} players sit down to a new game, and one more wants to join them.",
                count=len(names),
            )
        case Tiles(building, (tile,)):
            yield words.say(
                "A tile showing {value} is laid in the {building}.",
                value=tile.value,
                building=words.building(building),
            )
        case TurnUp(event):
            earlier = words.series(map(words.title, sorted(state.earlier_events)))
            yield words.say("Events of earlier days: {events}.", events=earlier)
            yield words.say("Today's event is “{title}”.", title=words.title(event))
        case Reveal(colours):
            for seat, monk in colours:
                shown = {"player": names[seat], "monk": words.figure(monk)}
                yield words.say("{player} reveals {monk}.", **shown)
            yield words.say("Nobody shows the colour of their own monk.")
        case Guess(seat, guesses):
            made = words.series(
                words.say("{player} is {monk}", player=names[other], monk=words.figure(monk))
                for other, monk in guesses
            )
            yield words.say("{player} guesses: {guesses}.", player=names[seat], guesses=made)
        case Identity():
            yield words.say("The identity cards are shown.")


def _move(move: Move, case: Case, words: Words) -> Iterator[str]:
    player = case.state.names[case.state.turn]
    values = {
        "player": player,
        "figure": words.figure(move.figure),
        "building": words.building(move.building),
        "hours": move.hours,
    }
    if move.again:
        sentence = message("Then the same card moves {figure} to the {building}.")
    elif move.hours is None:
        sentence = message("{player} moves {figure} to the {building} with a William/Adso card.")
    elif any(later.again and later.figure == move.figure for later in case.moves):
        sentence = message(
            "{player} moves {figure} to the {building} with a {hours}-hour monk card."
        )
    else:
        sentence = message(
            "{player} moves {figure} to the {building} with a {hours}-hour building card."
        )
    yield words.say(sentence, **values)
    if case.spent_tile_values:
        yield words.plural(
            "{player} spends {count} time tile, which shows {values}.",
            "{player} spends {count} time tiles, which show {values}.",
            move.spend,
            player=player,
            values=words.all_of(case.spent_tile_values),
        )
    elif move.spend:
        yield words.plural(
            "{player} spends {count} time tile.",
            "{player} spends {count} time tiles.",
            move.spend,
            player=player,
        )
    if move.take:
        yield words.say(
            "{player} chooses the tile with the {value}.", player=player, value=move.take
        )
    for way, sentence in _WAYS.items():
        if monks := [words.figure(monk) for monk, sign in move.directions if sign == way]:
            yield words.say(sentence, player=player, monks=words.all_of(monks))
    if move.give:
        receivers = words.all_of(map(words.figure, move.give))
        yield words.say("If there are clues to hand out, they go to {monks}.", monks=receivers)
