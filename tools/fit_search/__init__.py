"""The fit of the rulebook's search. Run `python -m tools.fit_search`."""
