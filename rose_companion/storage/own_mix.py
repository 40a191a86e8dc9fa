"""An owner's corrected copy of the assumed mix, kept in the app's folder."""

import yaml

from ..content.files import ContentError
from ..content.mix import MIX_FILE, Mix, assumed_mix, parse_mix
from ..record.encodings import codec_of
from .app_folder import home
from .disk import read_own_file

_MOST_BYTES = 64 * 1024
# PyYAML lets a tag's own conversion fail as it likes: `!!bool x` is a KeyError.
_BAD_YAML = (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError, RecursionError)


class BadMix(Exception):
    """`where` names the owner's file, and the key if the fault has one."""

    def __init__(self, where: str) -> None:
        self.where = where


def load_mix() -> Mix:
    path = home() / MIX_FILE
    try:
        if (data := read_own_file(path, _MOST_BYTES)) is not None:
            # Only its comments can be other than ASCII, so their encoding does not matter.
            text = data.decode(codec_of(data), "replace")
            return parse_mix(yaml.safe_load(text), str(path))
    except ContentError as error:
        raise BadMix(error.where) from None
    except (OSError, OverflowError, *_BAD_YAML):
        raise BadMix(str(path)) from None
    return assumed_mix()
