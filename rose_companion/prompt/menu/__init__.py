"""The answers that the prompt offers, and which of them is highlighted."""
