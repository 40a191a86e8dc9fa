"""The standings as text, and the wording that their page shares."""

from collections.abc import Iterator
from fractions import Fraction

from ..scorebook.archive import LoadedGames
from ..scorebook.selection import EVERY_GAME, Selection
from ..scorebook.standings import PlayerStanding, Standings
from .printable import printable
from .words import Words, message


def format_number(value: Fraction | float) -> str:
    return f"{float(value):.2f}"


def format_signed(value: Fraction) -> str:
    size = format_number(abs(value))
    return size if size == format_number(0) else f"{'+' if value > 0 else '−'}{size}"


def games_counted(standings: Standings, words: Words) -> str:
    return words.say("Games counted: {games}", games=standings.games)


def not_counted_yet(standings: Standings, words: Words) -> str:
    """Empty if no game is left out."""
    if not standings.awaiting_encoding:
        return ""
    return words.plural(
        "{count} game is not counted yet. Open it in Past games, and pick its encoding.",
        "{count} games are not counted yet. Open each in Past games, and pick its encoding.",
        standings.awaiting_encoding,
    )


def explain_ranking(words: Words) -> str:
    return words.say(
        "Lead is your wins minus the wins that luck alone would give, and it sets the rank. A "
        "shared win is split. With equal leads, more games come first, then names. Guesses are "
        "out of all opponents faced. Lower scores are better."
    )


def describe_selection(selection: Selection, words: Words) -> str:
    parts = (
        (message("from {value}"), selection.since),
        (message("until {value}"), selection.until),
        (message("{value} players"), selection.players),
        (message("at {value}"), printable(selection.place)),
    )
    return words.series(words.say(part, value=value) for part, value in parts if value)


def explain_no_standings(words: Words, selection: Selection) -> str:
    if selection != EVERY_GAME:
        return words.say("No finished game matches the filter.")
    return words.say(
        "No standings yet. Play a game through to its verdict, and it appears here. "
        "Practice and unfinished games do not count."
    )


def stats_lines(standings: Standings, selection: Selection, words: Words) -> Iterator[str]:
    if selection != EVERY_GAME:
        yield words.say("Filter: {games}", games=describe_selection(selection, words))
    if standings.awaiting_encoding:
        yield not_counted_yet(standings, words)
    if not standings.players:
        yield explain_no_standings(words, selection)
        return
    yield games_counted(standings, words)
    yield explain_ranking(words)
    for career in standings.players:
        yield ""
        yield f"{career.rank}. {career.name}"
        yield from (f"   {line}" for line in _career_lines(career, words))


def _career_lines(career: PlayerStanding, words: Words) -> Iterator[str]:
    say = words.say
    yield say(
        "Games {games}, wins {wins}, by luck {chance}, lead {lead}",
        games=career.games,
        wins=format_number(career.wins),
        chance=format_number(career.wins_by_chance),
        lead=format_signed(career.lead),
    )
    if career.opponents_faced:
        yield say(
            "Was guessed {unmasked}/{faced}, guessed right {right}/{faced}",
            unmasked=career.unmasked,
            right=career.guessed_right,
            faced=career.opponents_faced,
        )
    for row in career.scores:
        yield say(
            "With {players} players: games {games}, average score {mean}, best {best}",
            players=row.players,
            games=row.games,
            mean=round(row.mean, 1),
            best=row.best,
        )
    for met in career.head_to_head:
        yield say(
            "Against {opponent}: ahead {ahead}, tied {level}, behind {behind}", **met._asdict()
        )
    places = " ".join(f"{game.place}/{game.players}" for game in career.recent)
    yield say("Recent games (place/players, the newest last): {places}", places=places)


def describe_loading(shelf: LoadedGames, words: Words) -> str:
    read = len(shelf.games)
    return words.say("Reading the records: {read} of {total}", read=read, total=read + shelf.unread)
