"""The command line's grammar, with its help and errors in either language."""

import argparse
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from ..content.files import LANGUAGES
from ..engine.pieces import FEWEST_PLAYERS, SEATS
from ..session.records import known_encoding
from ..text.printable import printable
from ..text.words import Words, message
from ..version import __version__

PROGRAM = "rose-companion"

# argparse words its own complaints in English only.
_COMPLAINTS = (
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
    (r"", message("The command is not understood.")),
)


class Parser(argparse.ArgumentParser):
    def __init__(self, words: Words, **options: Any) -> None:
        super().__init__(
            add_help=False, allow_abbrev=False, formatter_class=_formatter(words), **options
        )
        self.words = words
        self.arguments = self.add_argument_group(words.say("arguments"))
        self.options = self.add_argument_group(words.say("options"))
        self.options.add_argument("-h", "--help", action="help", help=words.say("show this help"))
        self.options.add_argument(
            "--lang",
            type=_tidy_language,
            choices=LANGUAGES,
            default=argparse.SUPPRESS,
            help=words.say("the language; by default the saved choice, then the system's"),
        )

    def add_record(self) -> None:
        about = self.words.say("the record, or - for standard input")
        self.arguments.add_argument("file", metavar="FILE", help=about)
        self.add_encoding()

    def add_encoding(self) -> None:
        about = self.words.say("for a record that is not UTF-8: big5, gbk, windows-1252 or another")
        self.options.add_argument("--encoding", metavar="NAME", type=known_encoding, help=about)

    def add_json(self) -> None:
        self.options.add_argument("--json", action="store_true", help=self.words.say("print JSON"))

    def add_output(self) -> None:
        about = self.words.say("the file to write; by default standard output")
        self.options.add_argument("-o", "--output", metavar="OUT", help=about)

    def error(self, message: str) -> NoReturn:
        for pattern, sentence in _COMPLAINTS:
            if found := re.search(pattern, message, re.DOTALL):
                complaint = printable(self.words.say(sentence, **found.groupdict()))
                break
        self.refuse(complaint)

    def refuse(self, complaint: str) -> NoReturn:
        advice = self.words.say("See “{command} --help”.", command=self.prog)
        self.exit(2, f"{self.format_usage()}{self.words.sentences([complaint, advice])}\n")


def _formatter(words: Words) -> type[argparse.HelpFormatter]:
    class Formatter(argparse.RawTextHelpFormatter):
        def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: Any = None) -> None:
            prefix = words.say("usage: ") if prefix is None else prefix
            super().add_usage(usage, actions, groups, prefix)

    return Formatter


def _port(value: str) -> int:
    if int(value) not in range(65536):
        raise ValueError(value)
    return int(value)


def _tidy_language(value: str) -> str:
    spelt = value.replace("_", "-").lower()
    return next((language for language in LANGUAGES if language.lower() == spelt), value)


def language_in(argv: Sequence[str]) -> str | None:
    """Found ahead of parsing, because the parser itself speaks it."""
    values = [
        following if argument == "--lang" else argument.removeprefix("--lang=")
        for argument, following in zip(argv, [*argv[1:], ""], strict=False)
        if argument == "--lang" or argument.startswith("--lang=")
    ]
    return next((v for v in map(_tidy_language, reversed(values)) if v in LANGUAGES), None)


def parse(argv: Sequence[str], words: Words) -> argparse.Namespace:
    parser = Parser(
        words,
        prog=PROGRAM,
        description=words.say(
            "An unofficial companion for the board game The Name of the Rose.\n"
            "With no command, it opens the app."
        ),
        epilog=words.say("ROSE_COMPANION_HOME sets the folder for saved games and settings."),
    )
    parser.options.add_argument(
        "--version",
        action="version",
        version=f"{PROGRAM} {__version__}",
        help=words.say("show the version"),
    )
    commands = parser.add_subparsers(title=words.say("commands"), dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> Parser:
        return commands.add_parser(name, words=words, help=summary, description=summary)

    play = command("play", words.say("track a game in this record, new or not"))
    play.arguments.add_argument("file", metavar="FILE", help=words.say("the record to save to"))
    play.add_encoding()
    play.options.add_argument(
        "--share", action="store_true", help=words.say("let the players' phones join")
    )
    play.options.add_argument(
        "--host", metavar="H", help=words.say("the address to share on; by default this machine's")
    )
    play.options.add_argument(
        "--port",
        metavar="P",
        type=_port,
        help=words.say("the port to share on; 0 takes any free one"),
    )

    replay = command("replay", words.say("tell a recorded game and its standing or result"))
    replay.add_record()
    replay.add_json()

    rules = command("rules", words.say("print the rulebook, or its best matches for a query"))
    rules.arguments.add_argument(
        "query", metavar="QUERY", nargs="*", help=words.say("keywords, a question or a topic's id")
    )
    rules.add_json()
    option = rules.options.add_argument
    option("--html", action="store_true", help=words.say("write the whole book as a page to print"))
    option(
        "--both", action="store_true", help=words.say("with --html, both languages side by side")
    )
    rules.add_output()

    advise = command("advise", words.say("rank the plays of the player to move"))
    advise.add_record()
    option = advise.options.add_argument
    option("--monk", required=True, help=words.say("that player's monk"))
    option("--hand", help=words.say("their cards, as in “library 3, blue 2, william”"))
    option("--seat", help=words.say("whom to advise on a reveal; by default the next to move"))
    option(
        "--seed",
        type=int,
        default=0,
        metavar="N",
        help=words.say("the same seed gives the same advice"),
    )
    advise.add_json()

    export = command("export", words.say("write a game as a page, a table or a BG Stats play"))
    export.add_record()
    export.options.add_argument(
        "--as",
        dest="kind",
        required=True,
        choices=("html", "csv", "bgsplay", "board"),
        help=words.say("the format; board is a page of how to rebuild the table"),
    )
    export.options.add_argument(
        "--me", metavar="NAME", help=words.say("for bgsplay, the player whose phone it goes to")
    )
    export.add_output()

    stats = command("stats", words.say("print the standings of the saved games"))
    option = stats.options.add_argument
    since = words.say("only games from this day, month or year on, as in 2026-12")
    option("--since", default="", metavar="DATE", help=since)
    until = words.say("only games up to the end of this day, month or year")
    option("--until", default="", metavar="DATE", help=until)
    counts = range(FEWEST_PLAYERS, len(SEATS) + 1)
    option(
        "--players",
        type=int,
        default=0,
        choices=counts,
        help=words.say("only games with this many players"),
    )
    option("--place", default="", help=words.say("only games played at this place"))
    stats.add_json()

    aid = command("aid", words.say("write a one-page player aid to print, as HTML"))
    aid.add_output()
    arguments = parser.parse_args(argv)
    if arguments.command == "rules":
        _check_rules(arguments, rules)
    return arguments


def _check_rules(arguments: argparse.Namespace, parser: Parser) -> None:
    say = parser.words.say
    if arguments.html and arguments.query:
        parser.refuse(say("--html writes the whole book, so leave out the query."))
    if arguments.html and arguments.json:
        parser.refuse(say("Choose either --html or --json."))
    if not arguments.html and (arguments.both or arguments.output is not None):
        option = "--both" if arguments.both else "-o"
        parser.refuse(say("{option} works only together with --html.", option=option))
