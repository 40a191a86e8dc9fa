"""Text and picks go in. The next question, its answers and a preview come out."""
