"""Effects, refusals and faults as whole sentences. The language is always an argument."""
