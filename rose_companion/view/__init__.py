"""The prompt, its questions and previews, and the log, as plain data for any front end."""
