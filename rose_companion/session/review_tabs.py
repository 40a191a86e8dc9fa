"""The review in words: for each question that a table asks afterwards, lines to chart and moves."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from ..advisor.counsel import Play
from ..advisor.hindsight import BetterPlay
from ..engine.entries import Guess, Reveal
from ..engine.pieces import MONKS
from ..text.advice import gap, headline, percent
from ..text.hindsight import why_better
from ..text.narration import announce_winners, tell, tell_score
from ..text.words import Words, message
from .review import Giveaway, Reviewing, Series, Swing, whole_percent

_MOST_MOVES = 7


class ReviewTab(Enum):
    CLUES = message("Clues")
    SUSPICION = message("Suspicion")
    GIVEAWAYS = message("Giveaways")
    TURNING_POINTS = message("Turning points")
    BETTER_PLAYS = message("Better plays")


class Told(NamedTuple):
    when: str
    news: str
    details: Sequence[str] = ()


class Strand(NamedTuple):
    """One line of a chart."""

    monk: str
    owner: str
    days: Series
    last: str
    # What there is to say while this line is the chosen one.
    told: Sequence[Told] = ()


class TabView(NamedTuple):
    caption: str
    # What the chart's height measures.
    measure: str = ""
    strands: Sequence[Strand] = ()
    told: Sequence[Told] = ()


def tabs_of(review: Reviewing) -> list[ReviewTab]:
    is_known = {
        ReviewTab.CLUES: True,
        ReviewTab.SUSPICION: review.has_tracks,
        ReviewTab.GIVEAWAYS: review.knows_who_was_who,
        ReviewTab.TURNING_POINTS: review.knows_the_chances,
        ReviewTab.BETTER_PLAYS: review.has_moves and review.turns_to_weigh,
    }
    return [tab for tab in ReviewTab if is_known[tab]]


def view_of_tab(review: Reviewing, tab: ReviewTab, words: Words) -> TabView:
    say = words.say
    if not review.has_tracks and review.result.is_bare:
        # Nobody said what the clues were at the end.
        scores = [Told("", tell_score(s, review.state, words)) for s in review.result.scores]
        return TabView(say("This record holds no moves to review."), told=scores)
    if not review.has_tracks:
        clues = review.state.clues
        counts = [Told(words.figure(m), f"{clues[m]}  {_owner(review, m)}") for m in MONKS]
        return TabView(
            say("This record holds no moves to review. The clues at the end:"), told=counts
        )
    match tab:
        case ReviewTab.CLUES:
            caption = say("Clues through the game. Up and Down bring a monk's line to the front.")
            return TabView(caption, say("Clues"), strands=_tracks(review, review.clues))
        case ReviewTab.SUSPICION:
            caption = say("Suspicion through the game. It goes back to 10 after each day.")
            return TabView(caption, say("Suspicion"), strands=_tracks(review, review.suspicion))
        case ReviewTab.GIVEAWAYS:
            caption = say(
                "How sure the others could be of each player's monk. Up and Down pick a player."
            )
            strands = [
                _strand(review, each.monk, each.belief, "%", list(_tells(review, each, words)))
                for each in review.giveaways
            ]
            return TabView(caption, say("How sure, in %"), strands)
        case ReviewTab.TURNING_POINTS:
            return _turning_points(review, words)
        case ReviewTab.BETTER_PLAYS:
            return _better_plays(review, words)


def _owner(review: Reviewing, monk: str) -> str:
    return next((review.state.names[seat] for seat, own in review.monks.items() if own == monk), "")


def _strand(
    review: Reviewing, monk: str, days: Series, unit: str = "", told: Sequence[Told] = ()
) -> Strand:
    return Strand(monk, _owner(review, monk), days, f"{days[max(days)][-1]}{unit}", told)


def _tracks(review: Reviewing, track: Callable[[str], Series]) -> list[Strand]:
    return [_strand(review, monk, track(monk)) for monk in MONKS]


def _when(review: Reviewing, index: int, words: Words) -> str:
    (day, turn), step = review.moments[index], review.steps[index]
    if step.after.result or isinstance(step.entry, Guess):
        return words.say("The verdict")
    if isinstance(step.entry, Reveal):
        return words.say("Day {day}, reveal", day=day)
    if not turn:
        return words.say("Day {day}", day=day)
    return words.say("Day {day}, turn {turn}", day=day, turn=turn)


def _told(review: Reviewing, index: int, news: str, words: Words) -> Told:
    step = review.steps[index]
    result = step.after.result
    said = announce_winners(result, step.after, words) if result else tell(step, words, False)
    return Told(_when(review, index, words), news, [said])


def _tells(review: Reviewing, giveaway: Giveaway, words: Words) -> Iterator[Told]:
    who = {"player": words.names(review.state)[giveaway.seat], "monk": words.figure(giveaway.monk)}
    others = words.all_of(words.figure(m) for m in giveaway.likeliest if m != giveaway.monk)
    if giveaway.led_from is not None:
        since = _when(review, giveaway.led_from, words)
        lead = words.say(
            "{player} looked most like {monk} from this point on: {when}.", when=since, **who
        )
    elif giveaway.monk in giveaway.likeliest:
        lead = words.say(
            "At the end, {player} looked as much like {others} as like {monk}.",
            others=others,
            **who,
        )
    else:
        lead = words.say(
            "At the end, {player} looked more like {others} than like {monk}.", others=others, **who
        )
    yield Told("", lead)
    if not giveaway.tells:
        yield Told("", words.say("No single move gave away that {player} was {monk}.", **who))
    for told in giveaway.tells[:_MOST_MOVES]:
        shift = f"{percent(told.before)} › {percent(told.after)}"
        yield _told(review, told.step, shift, words)


def _turning_points(review: Reviewing, words: Words) -> TabView:
    names = words.names(review.state)

    def news(swing: Swing) -> str:
        """Each knows only their own monk, so one player's loss need not be another's gain."""
        said = []
        for sentence, seat, way in (
            (message("{player}'s chance rose: {before} › {after}."), swing.gainer, 1),
            (message("{player}'s chance fell: {before} › {after}."), swing.loser, -1),
        ):
            before, after = swing.before[seat], swing.after[seat]
            if way * (whole_percent(after) - whole_percent(before)) > 0:
                chances = {"before": percent(before), "after": percent(after)}
                said.append(words.say(sentence, player=names[seat], **chances))
        return words.sentences(said)

    told = [_told(review, swing.step, news(swing), words) for swing in review.swings[:_MOST_MOVES]]
    return TabView(
        words.say(
            "Each player's chance of winning, from what they knew then. Day 7 is the verdict."
        ),
        words.say("Chance of winning, in %"),
        [
            _strand(review, m, review.chance_of_winning(seat), "%")
            for seat, m in review.monks.items()
        ],
        told or [Told("", words.say("No move changed the chances much."))],
    )


def _better_plays(review: Reviewing, words: Words) -> TabView:
    said, found = review.weighing(words)
    return TabView(said, told=[_better_play(review, each, words) for each in found])


def _better_play(review: Reviewing, better: BetterPlay, words: Words) -> Told:
    state, (_, played, best) = review.steps[better.step].before, better

    def rated(sentence: str, play: Play) -> str:
        return words.say(
            sentence, chance=percent(play.win_chance), play=headline(play, state, words)
        )

    details = [
        rated(message("Your play ({chance} to win): {play}"), played.play),
        rated(message("A better play ({chance} to win): {play}"), best.play),
        why_better(best, played, state, words),
    ]
    return Told(_when(review, better.step, words), gap(played.play, words), details)
