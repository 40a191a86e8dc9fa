"""Tells the title of pasted notes from the lines that the prompt should read."""

import re
from collections.abc import Sequence

from ..engine.entries import Join, Version
from ..engine.setup import is_control
from ..record.document import replay_lines
from ..record.encodings import LINE_END
from ..record.titles import titles_in
from .prompt import Prompt


def titles_of(lines: Sequence[str], prompt: Prompt) -> list[int]:
    """As in a file, but a short form or a mover's name makes an entry too."""
    titles = titles_in(lines)
    if not titles or not prompt.position.state.players:
        # Before the players any line would read as a name, so only a record's lines tell.
        steps = replay_lines(lines[: max(titles, default=0) + 20]).steps
        return titles if any(isinstance(step.entry, Join | Version) for step in steps) else []
    found: list[int] = []
    for index, line in enumerate(lines):
        reading = prompt.read_alone(line)
        if reading.steps or (reading.question and line.strip()):
            return found
        # In mid-game, passing over a mistyped move would be far worse than stopping at a title.
        if reading.problem and (index not in titles or reading.tokens or re.search(r"[\d+]", line)):
            break
        found += [index] if reading.problem else []
    return []


def pasted_lines(text: str) -> list[str]:
    """A final line break gives an empty last line, so that the one before it is entered."""
    lines = LINE_END.split(text.replace("\t", " ")) if text else []
    return ["".join(c for c in line if not is_control(c)) for line in lines]
