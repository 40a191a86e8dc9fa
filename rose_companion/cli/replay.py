"""The `replay` command."""

import argparse
import sys

from ..export.replay_json import replay_json
from ..session.companion import Companion
from ..text.story import story_lines
from .files import print_json, read_record, require_valid


def print_replay(arguments: argparse.Namespace, companion: Companion) -> None:
    words = companion.words
    document = read_record(arguments.file, arguments.encoding, words)
    if arguments.json:
        print_json(replay_json(document, words))
    else:
        sys.stdout.writelines(f"{line}\n" for line in story_lines(document, words))
    require_valid(document, arguments.file, words)
