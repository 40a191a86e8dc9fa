"""Puts data/ and the compiled catalogues into the wheel, so that no .mo can go stale."""

import tempfile
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLE = "rose_companion/bundled"


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # An editable install reads the checkout.
        root = Path(self.root)
        build_data["force_include"][str(root / "data")] = f"{BUNDLE}/data"
        for source in root.glob("locales/*/LC_MESSAGES/*.po"):
            relative = source.relative_to(root).with_suffix(".mo")
            compiled = Path(self.scratch.name, relative)
            compiled.parent.mkdir(parents=True, exist_ok=True)
            with source.open("rb") as po, compiled.open("wb") as mo:
                write_mo(mo, read_po(po))
            build_data["force_include"][str(compiled)] = f"{BUNDLE}/{relative.as_posix()}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
