"""The mix for a page that simulates."""

from ...content.mix import Mix, assumed_mix
from ...storage.own_mix import BadMix, load_mix
from ...text.problems import explain_bad_mix
from ..kit.page import Host


def usable_mix(host: Host) -> Mix:
    """An owner's damaged copy gives way to the assumed mix, with a notice."""
    try:
        return load_mix()
    except BadMix as error:
        host.notice = explain_bad_mix(error.where, host.words)
        return assumed_mix()
