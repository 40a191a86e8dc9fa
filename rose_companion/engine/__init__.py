"""The rules, as pure functions from a state and an entry to the next state and its effects."""
