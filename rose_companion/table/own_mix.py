"""An owner's corrected copy of the assumed mix, kept in the app's folder."""

import yaml

from ..content.files import ContentError
from ..content.mix import MIX_FILE, Mix, assumed_mix, mix_from
from .disk import home

_MOST_BYTES = 64 * 1024


class BadMix(Exception):
    """`where` names the owner's file, and the key if the fault has one."""

    def __init__(self, where: str) -> None:
        self.where = where


def load_mix() -> Mix:
    path = home() / MIX_FILE
    try:
        with path.open("rb") as stream:
            return mix_from(yaml.safe_load(stream.read(_MOST_BYTES)), str(path))
    except (FileNotFoundError, NotADirectoryError):
        return assumed_mix()
    except ContentError as error:
        raise BadMix(error.where) from None
    except (OSError, ValueError, RecursionError, yaml.YAMLError):
        raise BadMix(str(path)) from None
