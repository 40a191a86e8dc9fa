"""An argument parser whose help and errors are in the user's language."""

import argparse
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NoReturn

from ..content.files import LANGUAGES
from ..session.library.records import known_encoding
from ..text.printable import printable
from ..text.words import Words, message

# argparse's own errors are in English only. The first pattern that matches one gives our sentence.
_ERROR_TRANSLATIONS = (
    (r"arguments are required: (?P<name>.+)", message("{name} is missing.")),
    (r"unrecognized arguments: (?P<value>.*)", message("“{value}” is not understood.")),
    (r"argument (?P<name>\S+): expected", message("{name} needs a value.")),
    (
        r"invalid choice: '?(?P<value>.*?)'?(?:, maybe.*)? \(choose from (?P<choices>.*)\)",
        message("“{value}” is not one of {choices}."),
    ),
    (
        r"argument --encoding: ",
        message("That encoding is not known. Try big5, gbk or windows-1252."),
    ),
    (r"argument (?P<name>\S+): ", message("{name} has a value that cannot be used.")),
)


class Parser(argparse.ArgumentParser):
    def __init__(self, words: Words, **options: Any) -> None:
        super().__init__(
            add_help=False,
            allow_abbrev=False,
            formatter_class=_make_formatter_class(words),
            **options,
        )
        self.words = words
        self.arguments = self.add_argument_group(words.say("arguments"))
        self.options = self.add_argument_group(words.say("options"))
        self.options.add_argument("-h", "--help", action="help", help=words.say("show this help"))
        self.options.add_argument(
            "--lang",
            type=_normalise_language,
            choices=LANGUAGES,
            default=argparse.SUPPRESS,
            help=words.say("the language; by default the saved choice, then the system's"),
        )

    def add_record(self, is_required: bool = True) -> None:
        help_text = self.words.say("the record, or - for standard input")
        count = None if is_required else "?"
        self.arguments.add_argument("file", metavar="FILE", nargs=count, help=help_text)
        self.add_encoding()

    def add_encoding(self) -> None:
        help_text = self.words.say(
            "for a record that is not UTF-8: big5, gbk, windows-1252 or another"
        )
        self.options.add_argument("--encoding", metavar="NAME", type=known_encoding, help=help_text)

    def add_json(self) -> None:
        self.options.add_argument("--json", action="store_true", help=self.words.say("print JSON"))

    def add_output(self) -> None:
        help_text = self.words.say("the file to write; by default standard output")
        self.options.add_argument("-o", "--output", metavar="OUT", help=help_text)

    def error(self, message: str) -> NoReturn:
        self.refuse(printable(_translate_error(message, self.words)))

    def refuse(self, complaint: str) -> NoReturn:
        """Print the usage and the complaint, and exit with status 2."""
        advice = self.words.say("See “{command} --help”.", command=self.prog)
        self.exit(2, f"{self.format_usage()}{self.words.sentences([complaint, advice])}\n")


def _translate_error(english_error: str, words: Words) -> str:
    for pattern, sentence in _ERROR_TRANSLATIONS:
        match = re.search(pattern, english_error, re.DOTALL)
        if match:
            return words.say(sentence, **match.groupdict())
    return words.say("The command is not understood.")


def _make_formatter_class(words: Words) -> type[argparse.HelpFormatter]:
    class Formatter(argparse.RawTextHelpFormatter):
        def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: Any = None) -> None:
            if prefix is None:
                prefix = words.say("usage: ")
            super().add_usage(usage, actions, groups, prefix)

    return Formatter


def _normalise_language(value: str) -> str:
    """Return our spelling of a language tag, as zh-TW for zh_tw. Leave an unknown one as it is."""
    wanted = value.replace("_", "-").lower()
    for language in LANGUAGES:
        if language.lower() == wanted:
            return language
    return value


def find_language_option(argv: Sequence[str]) -> str | None:
    """Return the last valid `--lang`. It is needed before parsing, since the parser speaks it."""
    language = None
    for argument, next_argument in pairwise([*argv, ""]):
        if argument == "--lang":
            value = _normalise_language(next_argument)
        elif argument.startswith("--lang="):
            value = _normalise_language(argument.removeprefix("--lang="))
        else:
            continue
        if value in LANGUAGES:
            language = value
    return language
