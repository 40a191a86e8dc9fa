"""Changes to the lines of a record."""
