from rose_companion.engine.walker import walk


def every_outcome(start, answers=()):
    """The entries at the end of every path through a flow."""
    reached = walk(start(), answers)
    if isinstance(reached, tuple):
        yield reached
        return
    for answer in (*((None,) if reached.optional else ()), *reached.answers):
        yield from every_outcome(start, (*answers, answer))
