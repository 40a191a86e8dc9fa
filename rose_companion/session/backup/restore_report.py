"""What a restore added, and what it could not."""

from dataclasses import dataclass, field

from ...text.printable import excerpt
from ...text.words import Words, message
from .refusals import LONGEST_QUOTED_NAME

_LOST = message("{name} is damaged or missing in the backup, so it was not restored.")
_DAMAGED = message("{name} is damaged, and is kept as it is. Open it from Past games to see why.")
_NOT_UTF8 = message("{name} needs its encoding. Open it from Past games to choose one.")


@dataclass
class RestoreReport:
    new_games: int = 0
    games_already_here: int = 0
    # Games that were here and got another copy, by which of the two counts.
    games_with_backups_copy: int = 0
    games_with_own_copy: int = 0
    has_added_deals: bool = False
    has_added_settings: bool = False
    has_added_mix: bool = False
    has_kept_own_mix: bool = False
    has_damaged_settings: bool = False
    # These hold the names of files.
    lost: list[str] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)
    needing_encoding: list[str] = field(default_factory=list)

    def summary(self, words: Words) -> list[str]:
        lines = self._additions(words) or [words.say("Nothing was added.")]
        if self.games_already_here:
            lines.append(
                words.plural(
                    "{count} game was here already.",
                    "{count} games were here already.",
                    self.games_already_here,
                )
            )
        if self.has_kept_own_mix:
            lines.append(words.say("This computer keeps its own mix of cards and tiles."))
        return lines

    def _additions(self, words: Words) -> list[str]:
        lines = []
        if self.new_games:
            lines.append(
                words.plural("Added {count} game.", "Added {count} games.", self.new_games)
            )
        if self.games_with_backups_copy:
            lines.append(
                words.plural(
                    "{count} game got a copy from the backup, which now counts. Both are kept.",
                    "{count} games got copies from the backup, which now count. All are kept.",
                    self.games_with_backups_copy,
                )
            )
        if self.games_with_own_copy:
            lines.append(
                words.plural(
                    "{count} game got a copy from the backup, but the one here still counts.",
                    "{count} games got copies from the backup, but those here still count.",
                    self.games_with_own_copy,
                )
            )
        if self.has_added_deals:
            lines.append(words.say("Added the deals of practice games."))
        if self.has_added_settings:
            lines.append(
                words.say("Added the settings, merged names and progress that were not here.")
            )
        if self.has_added_mix:
            lines.append(words.say("Added your mix of cards and tiles."))
        return lines

    def warnings(self, words: Words) -> list[str]:
        lines = []
        if self.has_damaged_settings:
            lines.append(words.say("Some of the backup's settings are damaged, and were left out."))
        names_by_sentence = {
            _LOST: self.lost,
            _DAMAGED: self.damaged,
            _NOT_UTF8: self.needing_encoding,
        }
        for sentence, names in names_by_sentence.items():
            lines += [
                words.say(sentence, name=excerpt(name, LONGEST_QUOTED_NAME)) for name in names
            ]
        return lines
