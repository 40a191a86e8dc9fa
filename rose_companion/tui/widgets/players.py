"""The players, in a panel of their own: a name beside a monk would read as his owner."""

from textual.content import Content

from ..paint.cells import KEY, STRONG, fit, line
from ..paint.names import clip_names
from ..paint.robes import FIGURE_STYLES, figure_badge
from .drawing import Drawing, set_border_titles
from .scene import Scene

_COUNT = 6


class PlayerRows(Drawing[Scene]):
    def show(self, value: Scene) -> None:
        set_border_titles(self, value.words.say("The players"))
        super().show(value)

    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        scene, words = value, value.words
        shown_width = 24 if width >= 50 else 12 if words.language == "en" else 9
        # By days, nobody tells the app of time tiles.
        tiles_width = 0 if scene.state.is_by_days else _COUNT
        name_width = min(22, width - 5 - tiles_width - _COUNT - shown_width)
        names = clip_names(scene.state.names.values(), name_width - 1)
        heading = line(
            fit(" " + words.say("Player"), name_width + 4),
            fit(words.say("Tiles"), tiles_width, "centre"),
            fit(words.say("Events"), _COUNT, "centre"),
            "  " + words.say("Is not"),
        )
        rows = [fit(heading, width).stylize_before("bold on $panel")]
        for seat, player in scene.state.players.items():
            was, is_asked = scene.earlier.players.get(seat, player), seat == scene.seat
            name = line(
                ("▸" if is_asked else " ", STRONG),
                (f"{seat} ", KEY),
                (names[player.name] + " ", STRONG if is_asked else ""),
            )
            shown = line(
                ("›", scene.mark) if was.revealed != player.revealed else " ",
                fit(_colours(player.revealed, scene, shown_width), shown_width),
            )
            row = line(
                fit(scene.correctable(name, "player", seat) + scene.why(seat), name_width + 4),
                scene.correctable(
                    scene.number(was.held, player.held, tiles_width), "set", "held", seat
                ),
                scene.correctable(
                    scene.number(was.cards, player.cards, _COUNT), "set", "cards", seat
                ),
                scene.correctable(shown, "set", "revealed", seat),
            )
            rows.append(row)
        return rows


def _colours(monks: tuple[str, ...], scene: Scene, width: int) -> Content:
    whole = Content(" ").join(figure_badge(monk, scene.words) for monk in monks)
    short = Content(" ").join(
        line((scene.words.short(monk), FIGURE_STYLES[monk])) for monk in monks
    )
    return whole if whole.cell_length <= width else short
