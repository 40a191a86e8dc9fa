"""The player aid: the rulebook's key passages and every event on one A4 page."""

from collections.abc import Collection

from ..content.rulebook import as_played, rulebook
from ..engine.events import EVENTS
from ..engine.hooks import Hooks
from ..engine.variants import HOUSE_RULES
from ..engine.verdict import POINTS_FOR_A_GUESS
from ..learn.book import book
from ..text.words import Words
from .templates import render


def house_rules_line(words: Words, house_rules: Collection[str]) -> str:
    """Return a sentence that lists the house rules, or an empty string if there are none."""
    titles = words.series(words.title(rule) for rule in HOUSE_RULES if rule in house_rules)
    if not titles:
        return ""
    return words.say("This table's house rules: {rules}", rules=titles)


def player_aid(words: Words, house_rules: Collection[str] = frozenset()) -> str:
    """Return a self-contained HTML page, worded for a table with these house rules."""
    topics = rulebook().topics
    clues_by_rank = Hooks().awards
    guess_points = [f"+{points}" for points in POINTS_FOR_A_GUESS.values()]
    return render(
        "aid.html",
        language=words.language,
        other_language=words.other.language,
        title=words.say("The Name of the Rose: player aid"),
        house_rules=house_rules_line(words, house_rules),
        titles={topic_id: book.title(topic_id, words) for topic_id in topics},
        investigators=words.say("Moving Adso and William"),
        passages={topic_id: _passages(topic_id, words, house_rules) for topic_id in topics},
        conversion={
            words.say("Rank by suspicion"): range(1, len(clues_by_rank) + 1),
            words.say("Clues that he gets"): clues_by_rank,
        },
        guesses={
            words.say("Number of players"): POINTS_FOR_A_GUESS.keys(),
            words.say("Penalty points per right guess"): guess_points,
        },
        # The cards in the box may be in the other language.
        events=[
            (words.title(event), words.text(event), words.other.text(event)) for event in EVENTS
        ],
        credit=words.say(
            "This aid is unofficial. The game is by Stefan Feld (2008). The event titles are ours. "
            "Full rules: rose-companion rules"
        ),
    )


def _passages(topic_id: str, words: Words, house_rules: Collection[str]) -> list[str]:
    """Return those paragraphs of a topic that are marked for the aid."""
    paragraphs = as_played(rulebook().topics[topic_id].paragraphs, house_rules)
    return [words.prose(paragraph.text) for paragraph in paragraphs if paragraph.on_aid]
