"""SIGKILL at random moments while entries are being saved."""

from tools.driving.kills import kill_repeatedly

from .common import app_command, home

KILLS = 200


def main() -> None:
    outcomes = kill_repeatedly(app_command(), home() / "killed.rose", KILLS, seed=2)
    lost = sum(outcome.kept < outcome.shown for outcome in outcomes)
    mid_save = sum(outcome.mid_save for outcome in outcomes)
    print(f"{KILLS} kills, {mid_save} of them in the middle of a save: {lost} lost a shown entry")
