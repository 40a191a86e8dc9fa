"""The players, in a panel of their own: a name beside a monk would read as his owner."""

from textual.content import Content

from ..paint.cells import KEY, STRONG, fit, line
from ..paint.robes import ROBES, robe
from .drawing import Drawing, retitle
from .scene import Scene

_COUNT = 6


class PlayerRows(Drawing[Scene]):
    def show(self, value: Scene) -> None:
        retitle(self, value.words.say("The players"))
        super().show(value)

    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        scene, words = value, value.words
        shown_width = 24 if width >= 50 else 12 if words.language == "en" else 9
        name_width = min(22, width - 4 - 2 * _COUNT - shown_width)
        heading = line(
            fit(" " + words.say("Player"), name_width + 3),
            fit(words.say("Tiles"), _COUNT, "centre"),
            fit(words.say("Cards"), _COUNT, "centre"),
            " " + words.say("Is not"),
        )
        rows = [fit(heading, width).stylize_before("bold on $panel")]
        for seat, player in scene.state.players.items():
            was, is_asked = scene.earlier.players.get(seat, player), seat == scene.seat
            name = line(
                ("▸" if is_asked else " ", STRONG),
                (f"{seat} ", KEY),
                fit((player.name, STRONG if is_asked else ""), name_width),
            )
            shown = line(
                ("›", scene.mark) if was.revealed != player.revealed else " ",
                fit(_colours(player.revealed, scene, shown_width), shown_width),
            )
            row = line(
                scene.correctable(name, "player", seat),
                scene.correctable(scene.number(was.held, player.held, _COUNT), "set", "held", seat),
                scene.correctable(
                    scene.number(was.cards, player.cards, _COUNT), "set", "cards", seat
                ),
                scene.correctable(shown, "set", "revealed", seat),
            )
            rows.append(row)
        return rows


def _colours(monks: tuple[str, ...], scene: Scene, width: int) -> Content:
    whole = Content(" ").join(robe(monk, scene.words) for monk in monks)
    short = Content(" ").join(line((scene.words.short(monk), ROBES[monk])) for monk in monks)
    return whole if whole.cell_length <= width else short
