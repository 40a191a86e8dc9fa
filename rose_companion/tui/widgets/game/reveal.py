"""The colours that the players have just revealed, in blocks that show across the table."""

from textual.content import Content

from ...paint.cells import fit, in_columns, in_the_middle, line
from ...paint.names import clip_names
from ...paint.robes import FIGURE_STYLES
from ..drawing import Drawing
from .scene import Scene


class RevealedColours(Drawing[Scene]):
    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        words = value.words
        players = value.state.players.values()
        column_width = (width - 1) // len(players) - 1
        short_names = clip_names(value.state.names.values(), column_width)
        columns = []
        for player in players:
            if not player.revealed:
                continue
            monk = player.revealed[-1]
            name = fit((short_names[player.name], "bold"), column_width, "centre")
            denial = line(words.say("is not {monk}", monk=words.figure(monk)))
            block = [
                fit(row, column_width, "centre").stylize(FIGURE_STYLES[monk])
                for row in in_the_middle([denial], height - 1)
            ]
            columns.append([name, *block])
        return [fit(row, width, "centre") for row in in_columns(columns, column_width, " ")]
