"""One page to print and put in the box: how to rebuild the table."""

from ..engine.pieces import MONKS
from ..engine.state import Phase
from ..record.details import details_of
from ..record.document import Document
from ..text import packing
from ..text.chapters import awaited
from ..text.narration import tell
from ..text.words import Words
from .templates import render


def board_page(document: Document, words: Words) -> str:
    """What the app does not know is left blank, to be filled in by hand."""
    state, say = document.state, words.say
    is_blind = state.phase == Phase.DAY

    def tiles(building: str) -> str:
        if (lying := state.tiles[building]) is None:
            return "" if state.unplaced else "?"
        return words.series(f"{words.figure(tile.colour)} {tile.value}" for tile in lying) or say(
            "None"
        )

    monks = [
        [words.figure(m), "" if is_blind else state.suspicion[m], state.clues[m]] for m in MONKS
    ]
    players = [
        [
            f"{seat} {p.name}",
            "" if state.is_by_days else p.held,
            p.cards,
            words.series(map(words.figure, p.revealed)),
        ]
        for seat, p in state.players.items()
    ]
    buildings = [
        [words.building(b), tiles(b), words.series(map(words.figure, state.figures_in(b)))]
        for b in words.buildings
    ]

    return render(
        "board.html",
        language=words.language,
        title=say("The Name of the Rose: how to rebuild the table"),
        details=details_of(document),
        headline=awaited(state, words),
        facts=[*packing.facts(state, words), packing.not_known(state, words)],
        blanks=[say("Hour"), say("Turn")] * is_blind,
        reminder=say(packing.PACKING),
        monks=[[say("Monk"), say("Suspicion"), say("Clues")], *monks],
        players=[[say("Player"), say("Time tiles"), say("Event cards"), say("Is not")], *players],
        buildings=[[say("Building"), say("Time tiles"), say("Figures")], *buildings],
        moves_title=say("The last moves"),
        moves=[tell(step, words) for step in packing.last_moves(document.steps)],
    )
