"""What is kept on disk: records, undo, settings and deleted games."""
