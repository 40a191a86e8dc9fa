"""What a step's conversions came to. A meeting at the day's end converts twice."""

from .effects import Award, Converted
from .game import Step


def total_awards(step: Step) -> list[Award]:
    """Return each monk's award over the whole step, ranked by the suspicion that he first had."""
    conversions = step.find_all(Converted)
    final_clues = {row.monk: row.clues_after for row in conversions[-1].awards}
    totals = []
    for row in conversions[0].awards:
        clues = final_clues[row.monk]
        totals.append(row._replace(award=clues - row.clues_before, clues_after=clues))
    return totals
