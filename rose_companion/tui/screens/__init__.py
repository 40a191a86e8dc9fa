"""Each screen shows a session's view, and passes input on to it."""
