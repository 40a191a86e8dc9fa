"""Games against bots, with no board."""
