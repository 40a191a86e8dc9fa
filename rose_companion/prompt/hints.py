"""The quickest way to answer the question in hand, in a few words."""

from ..text.words import message
from .prompt import Prompt

_HINTS = {
    "figure": message("Type rl3, use the arrows, or click."),
    "building": message("Type its key, use the arrows, or click."),
    "stand": message("Type each building's key."),
    "tile": message("Type r4b2."),
    "event": message("Type its key, then Enter."),
    "direction": message("One sign sets all."),
    "guesser": message("Type their letters."),
    "reveal": message("Type one key a player."),
}


def hint_for(prompt: Prompt, waiting_lines: int) -> str:
    words, question = prompt.words, prompt.reading.question
    if waiting_lines:
        return words.plural(
            "{count} pasted line is waiting.", "{count} pasted lines are waiting.", waiting_lines
        )
    if question is None or question.kind not in _HINTS:
        return ""
    if question.about.get("again"):
        return words.say("Type two keys, or pick a figure.")
    is_alone = (
        question.kind == "direction"
        and len(prompt.position.state.monks_in(question.about["move"].building)) < 2
    )
    if question.about.get("tiles") or is_alone:
        return ""
    return words.say(_HINTS[question.kind])
