"""UUIDs that come out the same each time."""

import uuid

from .document import Document
from .writer import write_entry

# Every UUID derives from this one. Changing it would make BG Stats import everything again.
_NAMESPACE = uuid.UUID("7c0de5a1-3b6f-4e52-9d84-51f0a2c6b9e3")


def uuid_for(key: str) -> str:
    return str(uuid.uuid5(_NAMESPACE, key))


def uuid_of_game(document: Document) -> str:
    """Return a UUID made from the record's id, or from its entries if it has none."""
    record_id = (document.fact("id") or "").strip()
    if not record_id:
        entries = "\n".join(write_entry(step.entry) for step in document.steps)
        return uuid_for(f"entries {entries}")
    try:
        return str(uuid.UUID(record_id))
    except ValueError:
        return uuid_for(f"play {record_id}")
