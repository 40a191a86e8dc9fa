"""A finished game's review, a tab for each question that a table asks afterwards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ...advisor.counsel import Play, Secret
from ...engine.entries import Reveal
from ...engine.game import Step
from ...engine.pieces import MONKS
from ...session.review import Giveaway, Reviewing, Series, Swing, whole_percent
from ...text.advice import headline
from ...text.narration import tell
from ..kit.lines import Line, Span, beside, cell, clickable, cut, flow, indent, paragraph, wrap
from ..kit.page import Host, Page, Shortcut, margins, title_bar
from ..kit.sheet import Frame
from ..panels.charts import Band, chart
from ..panels.scene import robe

_TURNS = {"left": -1, "shift+tab": -1, "right": 1, "tab": 1}
_ROBE, _TALLEST_BAND, _MOST_MOVES = 8, 7, 7
_ROOMY = 30


class ReviewPage(Page):
    def __init__(self, host: Host, steps: Sequence[Step], known_hands: Mapping[int, Secret]):
        super().__init__(host)
        self.review = Reviewing(self.companion, steps, known_hands)
        self.tab = 0
        # Whose giveaways are listed.
        self.player = 0

    def closed(self) -> None:
        self.review.close()

    def _tabs(self) -> list[tuple[str, Callable[[int, int], list[Line]]]]:
        say = self.words.say
        return [
            (say("Clues"), self._clues),
            (say("Suspicion"), self._suspicion),
            (say("Giveaways"), self._giveaways),
            (say("Turning points"), self._swings),
            *([(say("Better plays"), self._better_plays)] if self.review.turns_to_weigh else []),
        ]

    def shortcuts(self) -> list[Shortcut]:
        turn = Shortcut("tab", self.words.say("Next tab"), partial(self._show, self.tab + 1))
        return [*super().shortcuts(), turn]

    def _show(self, tab: int) -> None:
        self.tab = tab % len(self._tabs())

    def _choose(self, player: int) -> None:
        self.player = player % len(self.review.monks)

    def press(self, key: str, at_end: bool) -> bool:
        if key in _TURNS:
            self._show(self.tab + _TURNS[key])
        elif key in ("up", "down") and self._tabs()[self.tab][1] == self._giveaways:
            self._choose(self.player + (1 if key == "down" else -1))
        else:
            return super().press(key, at_end)
        return True

    def draw(self, width: int, height: int) -> Frame:
        margin, inner = margins(width)
        tabs = self._tabs()
        labels = flow((self._label(at, label) for at, (label, _) in enumerate(tabs)), inner)
        top = [title_bar(self.words.say("Review"), width), *indent(labels, margin)]
        top += [[]] * (height >= _ROOMY)
        bottom = [*indent(self.notice_lines(inner), margin), self.footer(width)]
        if self.review.has_moves:
            body = tabs[self.tab][1](inner, height - len(top) - len(bottom))
        else:
            body = self._ending(inner)
        return Frame(top, indent(body, margin), bottom)

    def _label(self, tab: int, label: str) -> Line:
        text, style = (f"▸ {label} ", "selected") if tab == self.tab else (f"  {label} ", "dim")
        return [Span(text, style, partial(self._show, tab)), Span(" ")]

    def _ending(self, width: int) -> list[Line]:
        said = self.words.say("This record holds no moves to review. The clues at the end:")
        rows = [
            [*robe(monk, self.words, _ROBE), Span(f"{count:>4}  ", "bold"), *self._owner(monk, 40)]
            for monk, count in self.review.state.clues.items()
        ]
        return [[], *paragraph(said, width), [], *rows]

    def _owner(self, monk: str, width: int) -> Line:
        seat = next((seat for seat, own in self.review.monks.items() if own == monk), None)
        if seat is None:
            return cell(self.words.say("Nobody's"), width, "dim")
        return [Span(f"{seat} ", "key"), *cell(self.review.state.names[seat], width - 2, "bold")]

    def _band(self, monk: str, days: Series, width: int) -> Band:
        return Band([self._owner(monk, width // 6), robe(monk, self.words, _ROBE)], days, monk)

    def _clues(self, width: int, height: int) -> list[Line]:
        caption = self.words.say("Clues, turn by turn. Each number is the count at a day's end.")
        return self._track(self.review.clues, caption, width, height)

    def _suspicion(self, width: int, height: int) -> list[Line]:
        caption = self.words.say("Suspicion, turn by turn. Each number is where a day ended.")
        return self._track(self.review.suspicion, caption, width, height)

    def _track(
        self, track: Callable[[str], Series], caption: str, width: int, height: int
    ) -> list[Line]:
        bands = [self._band(monk, track(monk), width) for monk in MONKS]
        full = max(max(values) for band in bands for values in band.days.values())
        lines = paragraph(caption, width, "dim")
        return lines + chart(bands, full, _rows(height - len(lines), bands), width, self.words)

    def _when(self, index: int) -> str:
        day, turn = self.review.moments[index]
        entry = self.review.steps[index].entry
        if isinstance(entry, Reveal):
            return self.words.say("Day {day}, reveal", day=day)
        if not turn:
            return self.words.say("Day {day}", day=day)
        return self.words.say("Day {day}, turn {turn}", day=day, turn=turn)

    def _told(self, index: int, news: str, width: int, height: int) -> list[Line]:
        """When a step came and what it changed, then as much of its sentence as fits."""
        lines = wrap([Span(self._when(index), "gold"), Span(f"  {news}", "bold")], width, hang=2)
        sentence = tell(self.review.steps[index], self.words, with_day_end=False)
        room = max(1, height - len(lines))
        return lines + indent(cut(paragraph(sentence, width - 2), room, width - 2), 2)

    def _giveaways(self, width: int, height: int) -> list[Line]:
        say, giveaways = self.words.say, self.review.giveaways
        caption = say("How sure the table could be of each real monk, in %. Up, Down: a player.")
        lines = paragraph(caption, width, "dim")
        bands = [self._suspect(at, giveaway, width) for at, giveaway in enumerate(giveaways)]
        rows = _rows(height * 3 // 5, bands)
        lines += [*chart(bands, 100, rows, width, self.words, say("Likeliest from")), []]
        chosen = giveaways[self.player]
        player, monk = self.words.names(self.review.state)[chosen.seat], chosen.monk
        if chosen.tells:
            said = say(
                "The moves that pointed most to {player} being {monk}:",
                player=player,
                monk=self.words.figure(monk),
            )
        else:
            said = say(
                "No move stood out as a sign that {player} was {monk}.",
                player=player,
                monk=self.words.figure(monk),
            )
        lines += paragraph(said, width)
        moves = [
            (told.step, f"{whole_percent(told.before)}% › {whole_percent(told.after)}%")
            for told in chosen.tells
        ]
        return lines + self._moves(moves, width, height - len(lines))

    def _suspect(self, at: int, giveaway: Giveaway, width: int) -> Band:
        band = self._band(giveaway.monk, giveaway.belief, width - 12)
        name, monk = band.label
        label = [[Span("▸" if at == self.player else " ", "gold"), *name], [Span(" "), *monk]]
        since = giveaway.led_from
        led = self.words.say("Never") if since is None else self._when(since)
        choose = partial(self._choose, at)
        aside = clickable([Span(led, "gold" if at == self.player else "")], choose)
        return band._replace(label=[clickable(line, choose) for line in label], aside=[aside])

    def _moves(self, moves: Sequence[tuple[int, str]], width: int, height: int) -> list[Line]:
        lines: list[Line] = []
        for index, news in moves[:_MOST_MOVES]:
            told = self._told(index, news, width, min(3, height - len(lines)))
            if lines and len(lines) + len(told) > height:
                break
            lines += told
        return lines

    def _swings(self, width: int, height: int) -> list[Line]:
        say, review = self.words.say, self.review
        caption = say("Each player's estimated chance of winning, in %, with every monk known.")
        lines = paragraph(caption, width, "dim")
        bands = [
            self._band(monk, review.chance_of_winning(seat), width)
            for seat, monk in review.monks.items()
        ]
        lines += [*chart(bands, 100, _rows(height // 2 + 2, bands), width, self.words), []]
        moves = [(swing.step, self._who_gained(swing)) for swing in review.swings]
        calm = paragraph(say("No move changed the chances much."), width)
        return lines + (self._moves(moves, width, height - len(lines)) or calm)

    def _who_gained(self, swing: Swing) -> str:
        names = self.words.names(self.review.state)
        return self.words.say(
            "{gainer} gained, {low}% › {high}%; {loser} lost, {before}% › {after}%",
            gainer=names[swing.gainer],
            low=whole_percent(swing.before[swing.gainer]),
            high=whole_percent(swing.after[swing.gainer]),
            loser=names[swing.loser],
            before=whole_percent(swing.before[swing.loser]),
            after=whole_percent(swing.after[swing.loser]),
        )

    def _better_plays(self, width: int, height: int) -> list[Line]:
        say, (said, found) = self.words.say, self.review.weighing(self.words)
        lines = paragraph(said, width, "dim")
        for better in found:
            lines += [[], [Span(self._when(better.step), "gold")]]
            lines += self._play(say("You played"), better.played, "", width)
            lines += self._play(say("Better"), better.best, "bold", width)
        return lines

    def _play(self, label: str, play: Play, style: str, width: int) -> list[Line]:
        chance = [
            *cell(f"  {label}", 13, "dim"),
            Span(f"{whole_percent(play.win_chance):>3}%", "bold"),
        ]
        return beside([chance], paragraph(headline(play, self.words), width - 19, style), 19)


def _rows(height: int, bands: Sequence[Band]) -> int:
    """How tall each band can be under the line of days. Its label takes two rows."""
    return max(2, min(_TALLEST_BAND, (height - 1) // len(bands)))
