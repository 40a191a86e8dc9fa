"""Two copies of the app that save the same record at the same moment."""

import subprocess
import sys
from pathlib import Path

from rose_companion.storage.record_file import RecordFile

SAVE_FROM_ANOTHER_COPY = """
import sys
from pathlib import Path
from rose_companion.storage.record_file import RecordFile

file = RecordFile(Path(sys.argv[1]))
file.seen = file.read()
try:
    file.write("# theirs\\n")
except OSError:
    print("refused")
else:
    print("saved")
"""


def save_from_another_copy(path):
    command = [sys.executable, "-c", SAVE_FROM_ANOTHER_COPY, path]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def test_nobody_can_save_between_our_last_check_and_our_rename(tmp_path, monkeypatch):
    path = tmp_path / "game.rose"
    path.write_text("# old\n")
    file = RecordFile(path)
    file.seen = file.read()
    rename = Path.replace
    outcomes = []

    def rename_after_another_save(scratch, target):
        # Our save stands still here until the other has ended, so no timing is involved.
        outcomes.append(save_from_another_copy(path))
        assert outcomes == ["refused"], "the rename would overwrite what the other copy saved"
        return rename(scratch, target)

    monkeypatch.setattr(Path, "replace", rename_after_another_save)
    file.write("# ours\n")

    assert outcomes == ["refused"]
    assert path.read_text() == "# ours\n"


def test_the_lock_is_free_once_a_save_has_ended(tmp_path):
    path = tmp_path / "game.rose"
    RecordFile(path).write("# ours\n")

    assert save_from_another_copy(path) == "saved"
    assert path.read_text() == "# theirs\n"
