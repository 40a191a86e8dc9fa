"""The player aid: the rulebook's key passages and every event on one A4 page."""

from collections.abc import Collection

from ..content.rulebook import as_played, rulebook
from ..engine.events import EVENTS
from ..engine.hooks import Hooks
from ..engine.variants import HOUSE_RULES
from ..engine.verdict import POINTS_FOR_A_GUESS
from ..learn import book
from ..text.words import Words
from .templates import render


def house_rules_line(words: Words, house_rules: Collection[str]) -> str:
    """Empty for a table that plays none."""
    titles = words.series(words.title(rule) for rule in HOUSE_RULES if rule in house_rules)
    return titles and words.say("This table's house rules: {rules}", rules=titles)


def player_aid(words: Words, house_rules: Collection[str] = frozenset()) -> str:
    """A whole HTML page that loads nothing else, worded for a table with these house rules."""
    topics = rulebook().topics
    return render(
        "aid.html",
        language=words.language,
        other_language=words.other.language,
        title=words.say("The Name of the Rose: player aid"),
        house_rules=house_rules_line(words, house_rules),
        titles={topic_id: book.title(topic_id, words) for topic_id in topics},
        investigators=words.say("Moving Adso and William"),
        passages={
            topic_id: [
                words.prose(p.text) for p in as_played(topic.paragraphs, house_rules) if p.on_aid
            ]
            for topic_id, topic in topics.items()
        },
        conversion={
            words.say("Rank by suspicion"): range(1, len(Hooks().awards) + 1),
            words.say("Clues that he gets"): Hooks().awards,
        },
        guesses={
            words.say("Number of players"): POINTS_FOR_A_GUESS.keys(),
            words.say("Penalty points per right guess"): [
                f"+{n}" for n in POINTS_FOR_A_GUESS.values()
            ],
        },
        # The cards in the box may be in the other language.
        events=[(words.title(e), words.text(e), words.other.text(e)) for e in EVENTS],
        credit=words.say(
            "This aid is unofficial. The game is by Stefan Feld (2008). The event titles are ours. "
            "Full rules: rose-companion rules"
        ),
    )
