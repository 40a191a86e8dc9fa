"""The player aid: the rulebook's key passages and every event on one A4 page."""

from ..content.rulebook import rulebook
from ..engine.events import EVENTS
from ..engine.hooks import Hooks
from ..engine.verdict import POINTS_FOR_A_GUESS
from ..learn import book
from ..text.words import Words
from .templates import render


def player_aid(words: Words) -> str:
    """A whole HTML page that loads nothing else."""
    topics = rulebook().topics
    return render(
        "aid.html",
        language=words.language,
        other_language=words.other.language,
        title=words.say("The Name of the Rose: player aid"),
        titles={topic_id: book.title(topic_id, words) for topic_id in topics},
        investigators=words.say("Moving Adso and William"),
        passages={
            topic_id: [words.prose(p.text) for p in topic.paragraphs if p.on_aid]
            for topic_id, topic in topics.items()
        },
        awards={
            words.say("Rank by suspicion"): range(1, len(Hooks().awards) + 1),
            words.say("Clues earned"): Hooks().awards,
        },
        guesses={
            words.say("Number of players"): POINTS_FOR_A_GUESS.keys(),
            words.say("Each time guessed"): [f"+{n}" for n in POINTS_FOR_A_GUESS.values()],
        },
        # The cards in the box may be in the other language.
        events=[(words.title(e), words.text(e), words.other.text(e)) for e in EVENTS],
        credit=words.say(
            "Unofficial. The game is by Stefan Feld (2008). The event titles are ours. "
            "Full rules: rose-companion rules"
        ),
    )
