"""The simulations behind the rulebook's tips. Run `python -m tools.tips`."""
