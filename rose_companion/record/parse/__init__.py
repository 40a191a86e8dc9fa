"""From a file's bytes to lines, and from each line to an entry."""
