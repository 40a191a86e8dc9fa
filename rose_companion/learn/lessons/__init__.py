"""The boards, goals and tips of the tutorial's lessons."""
