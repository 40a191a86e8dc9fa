"""Two copies of the app that use the same settings."""

from rose_companion.session.companion import Companion


def test_a_copy_does_not_write_its_earlier_choice_over_anothers_later_one():
    first = Companion()
    first.change_settings(theme="light")
    Companion().change_settings(theme="contrast")
    first.change_settings(turn_timer=True)

    stored = Companion().settings
    assert (stored.theme, stored.turn_timer) == ("contrast", True)
