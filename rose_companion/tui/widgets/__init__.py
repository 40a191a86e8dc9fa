"""What Textual lacks, and its own controls taught to speak both languages."""
