"""The commands, and the arguments that each takes."""

import argparse
from collections.abc import Sequence

from ..engine.pieces import FEWEST_PLAYERS, SEATS
from ..text.words import Words
from ..version import __version__
from .parser import Parser

PROGRAM = "rose-companion"
_HIGHEST_PORT = 65535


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

    def add_command(name: str, summary: str) -> Parser:
        return commands.add_parser(name, words=words, help=summary, description=summary)

    play = add_command("play", words.say("track a game in this record, new or not"))
    _add_play_arguments(play, words)

    replay = add_command("replay", words.say("tell a recorded game and its standing or result"))
    replay.add_record()
    replay.add_json()

    rules = add_command("rules", words.say("print the rulebook, or its best matches for a query"))
    _add_rules_arguments(rules, words)

    advise = add_command("advise", words.say("rank the plays of the player to move"))
    _add_advise_arguments(advise, words)

    export = add_command("export", words.say("write a game as a page, a table or a BG Stats play"))
    _add_export_arguments(export, words)

    stats = add_command("stats", words.say("print the standings of the saved games"))
    _add_filters(stats, words)
    stats.add_json()

    aid = add_command("aid", words.say("write a one-page player aid to print, as HTML"))
    aid.add_output()

    backup = add_command("backup", words.say("write every game and the settings to one ZIP file"))
    backup.options.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        help=words.say("the file to write; by default a dated one in this folder"),
    )

    restore = add_command("restore", words.say("add a backup to what is here, overwriting nothing"))
    restore.arguments.add_argument(
        "file", metavar="FILE", help=words.say("the backup, or - for standard input")
    )

    arguments = parser.parse_args(argv)
    if arguments.command == "rules":
        _check_rules_arguments(arguments, rules, words)
    if arguments.command == "export":
        _check_export_arguments(arguments, export, words)
    return arguments


def _add_play_arguments(play: Parser, words: Words) -> None:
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
        type=_parse_port,
        help=words.say("the port to share on; 0 takes any free one"),
    )


def _parse_port(text: str) -> int:
    port = int(text)
    if not 0 <= port <= _HIGHEST_PORT:
        raise ValueError(text)
    return port


def _add_rules_arguments(rules: Parser, words: Words) -> None:
    rules.arguments.add_argument(
        "query", metavar="QUERY", nargs="*", help=words.say("keywords, a question or a topic's id")
    )
    rules.add_json()
    rules.options.add_argument(
        "--html", action="store_true", help=words.say("write the whole book as a page to print")
    )
    rules.options.add_argument(
        "--both", action="store_true", help=words.say("with --html, both languages side by side")
    )
    rules.add_output()


def _check_rules_arguments(arguments: argparse.Namespace, rules: Parser, words: Words) -> None:
    """Exit with a usage error if the options of `rules` do not go together."""
    if arguments.html and arguments.query:
        rules.refuse(words.say("--html writes the whole book, so leave out the query."))
    if arguments.html and arguments.json:
        rules.refuse(words.say("Choose either --html or --json."))
    if not arguments.html and (arguments.both or arguments.output is not None):
        option = "--both" if arguments.both else "-o"
        rules.refuse(words.say("{option} works only together with --html.", option=option))


def _add_advise_arguments(advise: Parser, words: Words) -> None:
    advise.add_record()
    advise.options.add_argument("--monk", required=True, help=words.say("that player's monk"))
    advise.options.add_argument(
        "--hand", help=words.say("their cards, as in “library 3, blue 2, william”")
    )
    advise.options.add_argument(
        "--seat", help=words.say("whom to advise on a reveal; by default the next to move")
    )
    advise.options.add_argument(
        "--seed",
        type=int,
        default=0,
        metavar="N",
        help=words.say("the same seed gives the same advice"),
    )
    advise.add_json()


def _add_export_arguments(export: Parser, words: Words) -> None:
    export.add_record(is_required=False)
    export.options.add_argument(
        "--all",
        action="store_true",
        help=words.say("every game that counts in the standings, in place of FILE"),
    )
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
    _add_filters(export, words)
    export.add_output()


def _check_export_arguments(arguments: argparse.Namespace, export: Parser, words: Words) -> None:
    """Exit with a usage error if the options of `export` do not go together."""
    if arguments.all:
        if arguments.file is not None or arguments.encoding:
            export.refuse(words.say("--all takes no FILE and no --encoding."))
        if arguments.kind not in ("csv", "bgsplay"):
            export.refuse(words.say("--all works only with --as csv or --as bgsplay."))
        return
    if arguments.file is None:
        export.refuse(words.say("Give a FILE, or --all for every game."))
    for name in ("since", "until", "players", "place"):
        if getattr(arguments, name):
            option = f"--{name}"
            export.refuse(words.say("{option} works only together with --all.", option=option))


def _add_filters(command: Parser, words: Words) -> None:
    command.options.add_argument(
        "--since",
        default="",
        metavar="DATE",
        help=words.say("only games from this day, month or year on, as in 2026-12"),
    )
    command.options.add_argument(
        "--until",
        default="",
        metavar="DATE",
        help=words.say("only games up to the end of this day, month or year"),
    )
    command.options.add_argument(
        "--players",
        type=int,
        default=0,
        choices=range(FEWEST_PLAYERS, len(SEATS) + 1),
        help=words.say("only games with this many players"),
    )
    command.options.add_argument(
        "--place", default="", help=words.say("only games played at this place")
    )
