"""The model-labelled questions that search is fitted to and measured by."""

from pathlib import Path

import yaml

FOLDER = Path(__file__).parent.parent / "learn" / "questions"


def questions(name):
    return yaml.load(
        (FOLDER / f"{name}.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    )
