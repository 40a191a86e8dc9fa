"""The rulebook's examples, worked out by the engine."""

from collections.abc import Collection

from ...content.files import ContentError
from ...content.rulebook import Example, rulebook
from ...engine.game import Step
from ...engine.pieces import SEATS
from ...engine.refusals import Refusal
from ...engine.variants import HOUSE_RULES
from ...record.document import Document, replay_lines
from ...record.parse.lexicon import lexicon
from ...record.parse.reader import read_from
from ...record.parse.scanner import Scanner
from ...text.narration import describe_step, narrate
from ...text.problems import explain_problem
from ...text.words import Words
from .articles import Passage, with_pictures
from .example_pictures import example_pictures
from .labels import label


def replay(example: Example, words: Words) -> Document:
    """Return the example's whole record. Raise `ContentError` unless it ends as the book says."""
    players = [
        f"player {seat} {name[words.language]}"
        for seat, name in zip(SEATS, rulebook().players, strict=False)
    ]
    document = replay_lines((*players, *rulebook().opening, *example.given, *example.shown))
    if example.ends_refused:
        ends_as_said = len(document.unread) == 1 and isinstance(document.problem, Refusal)
    else:
        ends_as_said = document.problem is None
    if not ends_as_said:
        raise ContentError(f"rulebook: the example {example.shown}", repr(document.problem))
    return document


def worked_example(example: Example, words: Words, house_rules: Collection[str]) -> list[Passage]:
    """Return the example's scene, then each line that it shows with what came of it."""
    rule_lines = tuple(f"rule {rule}" for rule in HOUSE_RULES if rule in house_rules)
    document = replay(example._replace(given=rule_lines + example.given), words)
    step_by_line = dict(zip(document.step_lines, document.steps, strict=True))
    first_shown = len(document.lines) - len(example.shown)

    passages = [
        Passage("heading", label("example", words)),
        Passage("text", words.prose(example.scene)),
    ]
    shown_steps = []
    for index, line in enumerate(example.shown, first_shown):
        passages.append(Passage("entry", _in_readers_language(line, words)))
        if index in step_by_line:
            step = step_by_line[index]
            shown_steps.append(step)
            passages += _outcomes(step, words)
        elif document.problem:
            reason = explain_problem(document.problem, document.state, words)
            passages.append(Passage("outcome", label("refused", words, reason=reason)))
    return with_pictures(passages, example_pictures(shown_steps, words))


def _outcomes(step: Step, words: Words) -> list[Passage]:
    if step.after.result:
        # Final scores read best one player to a line.
        return [Passage("outcome", sentence.text) for sentence in narrate(step, words)]
    return [Passage("outcome", describe_step(step, words))]


def _in_readers_language(line: str, words: Words) -> str:
    """Return a line of a record as the reader would type it."""
    scanner = Scanner(line, lexicon(), {})
    read_from(scanner)
    # From right to left, so that a replacement does not shift the words still to be replaced.
    for token in sorted(scanner.tokens.values(), reverse=True):
        line = line[: token.start] + words.spelling(token.kind, token.item) + line[token.end :]
    return line
