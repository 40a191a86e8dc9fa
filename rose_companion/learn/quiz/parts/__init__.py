"""The parts of the quiz. Each has a function for every kind of question, and a table of them."""
