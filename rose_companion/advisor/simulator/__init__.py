"""A board that is quicker than the engine's, for trying many moves."""
