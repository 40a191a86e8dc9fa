"""The questions that search is measured by. They are kept apart from those that it is fitted to."""

from pathlib import Path

HELD_OUT = Path(__file__).parent.parent / "learn" / "questions" / "held-out.yaml"
