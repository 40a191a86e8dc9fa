"""The record format: bytes to lines, a line to an entry, and an entry back to a line."""
