"""Puts a backup's records into the games folder, unless they are here already."""

import contextlib
import os
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from ...record.parse.source import MAX_BYTES as MAX_RECORD_BYTES
from ...scorebook.archive import stamp_all_records
from ...storage.backup.contents import MAX_SMALL_FILE_BYTES, BackedUpFile
from ...storage.backup.index import checksum
from ...storage.backup.names import FreeNames
from ...storage.disk import create_with_time, read_optional_file, sweep_unfinished_creations
from ...storage.folders import games_folders
from ..practice.deal import deal_paths


class GameAdder:
    """Knows a record by its content, since its name may differ here. May raise `OSError`."""

    def __init__(self, records: Collection[BackedUpFile]) -> None:
        self._folder = games_folders()[0]
        self._folder.mkdir(parents=True, exist_ok=True)
        sweep_unfinished_creations(self._folder)
        self._free_names = FreeNames(os.listdir(self._folder))
        self._paths_by_checksum = _records_here({len(record.data) for record in records})
        # Where each of the backup's records is now, and which of those files are new.
        self.paths_by_name: dict[str, str] = {}
        self.added_paths: set[str] = set()
        self.added_deals = 0

    def add(self, record: BackedUpFile, deal: BackedUpFile | None) -> None:
        path = self._claim_same_file(record) or self._write(record)
        self.paths_by_name[record.name] = str(path)
        # Also for a record that was here: a restore may have been killed between the two files.
        if deal and path.parent == self._folder:
            self._add_deal(path, deal)

    def _claim_same_file(self, record: BackedUpFile) -> Path | None:
        """Return a file here with this content. Each stands for only one of the backup's."""
        paths = self._paths_by_checksum[checksum(record.data)]
        if not paths:
            return None
        namesake = self._folder / PurePosixPath(record.name).name
        path = namesake if namesake in paths else min(paths)
        paths.remove(path)
        return path

    def _write(self, record: BackedUpFile) -> Path:
        stem = PurePosixPath(record.name).stem
        while True:
            path = self._folder / self._free_names.take(stem)
            with contextlib.suppress(FileExistsError):  # A game was begun meanwhile.
                create_with_time(path, record.data, record.modified_ns)
                self.added_paths.add(str(path))
                return path

    def _add_deal(self, record: Path, deal: BackedUpFile) -> None:
        paths = deal_paths(record)
        if any(_content_of(path, MAX_SMALL_FILE_BYTES) == deal.data for path in paths):
            return
        free_paths = [path for path in paths if not os.path.lexists(path)]
        if free_paths:
            create_with_time(free_paths[0], deal.data, deal.modified_ns)
            self.added_deals += 1


def _records_here(sizes: Collection[int]) -> defaultdict[str, set[Path]]:
    """Return the records that have one of these sizes, by their checksums."""
    paths_by_checksum: defaultdict[str, set[Path]] = defaultdict(set)
    for path, stamp in stamp_all_records().items():
        if stamp.size in sizes:
            data = _content_of(Path(path), MAX_RECORD_BYTES)
            if data is not None:
                paths_by_checksum[checksum(data)].add(Path(path))
    return paths_by_checksum


def _content_of(path: Path, max_bytes: int) -> bytes | None:
    try:
        return read_optional_file(path, max_bytes)
    except OSError:
        return None
