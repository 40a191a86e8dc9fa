"""The page's own words. It has none but these."""

from ..text.words import Words, message

_LABELS = {
    "title": message("The Name of the Rose"),
    "board": message("Board"),
    "play": message("Play"),
    "private": message("Private"),
    "rules": message("Rules"),
    "log": message("The chronicle"),
    "suspicion": message("Suspicion"),
    "clues": message("Clues"),
    "tonight": message("Tonight"),
    "players": message("At the table"),
    "tiles": message("Tiles"),
    "cards": message("Cards"),
    "is_not": message("Is not"),
    "buildings": message("The abbey"),
    "unknown_tiles": message("Unknown"),
    "choose_seat": message("Who are you?"),
    "watch": message("Just watch"),
    "seat_taken": message("Taken"),
    "leave_seat": message("Give up this seat"),
    "back": message("Back"),
    "start_again": message("Start again"),
    "change_answer": message("Change my answer"),
    "your_turn": message("Over to you"),
    "nothing_to_do": message("Nothing for you to do just now."),
    "my_monk": message("Your monk"),
    "show": message("Show"),
    "hide": message("Hide"),
    "not_chosen": message("Not chosen"),
    "notes": message("Your notes on the others"),
    "hand": message("Your hand"),
    "no_card": message("No card"),
    "hours": message("Hours"),
    "card_played": message("Which card did you play? Tap it for advice on its second use."),
    "advise": message("Advise me"),
    "search": message("Search, or ask a question in either language"),
    "no_answer": message("The rulebook has no answer to that. Try other words."),
    "see_also": message("See also"),
    "contents": message("Contents"),
    "offline": message("The laptop is out of reach. Trying again ⋯"),
    "gone": message("Sharing has ended. Scan the laptop's code again."),
    "pick_closed": message("One of your choices is no longer open. Choose again."),
    "changed": message("The game moved on while you were choosing. Look again."),
}


def labels(words: Words) -> dict[str, str]:
    return {key: words.say(label) for key, label in _LABELS.items()}
