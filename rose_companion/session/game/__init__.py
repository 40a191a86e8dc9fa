"""An open game and its parts: saving, undo, the coach, the clock and the assistant."""
