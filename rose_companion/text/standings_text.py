"""The standings as text, and the wording that their page shares."""

from collections.abc import Iterator
from fractions import Fraction

from ..scorebook.archive import LoadedGames
from ..scorebook.selection import EVERY_GAME, Selection
from ..scorebook.standings import PlayerStanding, Standings
from .numbers import percent
from .printable import printable
from .words import Words


def format_number(value: Fraction | float) -> str:
    return f"{float(value):.1f}"


def format_signed(value: Fraction) -> str:
    """Return a number with its sign, unless it rounds to zero."""
    size = format_number(abs(value))
    if size == format_number(0):
        return size
    return f"+{size}" if value > 0 else f"−{size}"


def games_counted(standings: Standings, words: Words) -> str:
    return words.say("Games counted: {games}", games=standings.games)


def not_counted_yet(awaiting_encoding: int, words: Words) -> str:
    """Say how many games wait for their encoding to be named, or return "" if none does."""
    if not awaiting_encoding:
        return ""
    return words.plural(
        "{count} game is not counted yet. Open it in Past games, and pick its encoding.",
        "{count} games are not counted yet. Open each in Past games, and pick its encoding.",
        awaiting_encoding,
    )


def name_the_hidden(standings: Standings, words: Words) -> str:
    return words.say(
        "Hidden: {players}. To show them again, open Standings in the app.",
        players=words.series(standings.hidden_names),
    )


def describe_selection(selection: Selection, words: Words) -> str:
    parts = []
    if selection.since:
        parts.append(words.say("from {value}", value=selection.since))
    if selection.until:
        parts.append(words.say("until {value}", value=selection.until))
    if selection.players:
        parts.append(words.say("{value} players", value=selection.players))
    if selection.place:
        parts.append(words.say("at {value}", value=printable(selection.place)))
    return words.series(parts)


def explain_no_standings(words: Words, selection: Selection) -> str:
    if selection != EVERY_GAME:
        return words.say("No finished game matches the filter.")
    return words.say(
        "No standings yet. Play a game through to its verdict, and it appears here. "
        "Practice and unfinished games do not count."
    )


def stats_lines(standings: Standings, selection: Selection, words: Words) -> Iterator[str]:
    """Yield the lines that the `stats` command prints."""
    if selection != EVERY_GAME:
        yield words.say("Filter: {games}", games=describe_selection(selection, words))
    if standings.awaiting_encoding:
        yield not_counted_yet(standings.awaiting_encoding, words)
    if not standings.players:
        yield explain_no_standings(words, selection)
        return
    yield games_counted(standings, words)
    players = standings.by_wins
    for player in players:
        yield _line_of_standings(player, words)
    if standings.hidden_names:
        yield name_the_hidden(standings, words)
    for player in players:
        yield ""
        yield player.name
        for line in _lines_of_player(player, words):
            yield f"   {line}"


def _line_of_standings(player: PlayerStanding, words: Words) -> str:
    return words.say(
        "{rank}. {player}: games {games}, wins {wins} ({shared} shared), win rate {rate}",
        rank=player.rank_by_wins,
        player=player.name,
        games=player.games,
        wins=player.games_won,
        shared=player.shared_wins,
        rate=percent(player.win_rate),
    )


def _lines_of_player(player: PlayerStanding, words: Words) -> Iterator[str]:
    if player.opponents_faced:
        yield words.say(
            "Found out by others {unmasked}/{faced}, found others out {right}/{faced}",
            unmasked=player.unmasked,
            right=player.guessed_right,
            faced=player.opponents_faced,
        )
    for scores in player.scores:
        yield words.say(
            "With {players} players: games {games}, average score {mean}, best {best}",
            players=scores.players,
            games=scores.games,
            mean=round(scores.mean, 1),
            best=scores.best,
        )
    for rivalry in player.head_to_head:
        yield words.say(
            "Against {opponent}: ahead {ahead}, tied {level}, behind {behind}",
            opponent=rivalry.opponent,
            ahead=rivalry.ahead,
            level=rivalry.level,
            behind=rivalry.behind,
        )
    places = " ".join(f"{game.place or '?'}/{game.players}" for game in player.recent)
    yield words.say("Recent games (place/players, the newest last): {places}", places=places)


def describe_exporting(done: int, total: int, words: Words) -> str:
    return words.say("Exporting the games: {done} of {total}", done=done, total=total)


def describe_loading(loaded: LoadedGames, words: Words) -> str:
    read = len(loaded.games)
    total = read + loaded.unread
    return words.say("Reading the records: {read} of {total}", read=read, total=total)
