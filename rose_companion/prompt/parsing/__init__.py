"""Works out what the typed line means."""
