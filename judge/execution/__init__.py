"""Building and running programs under limits. It reports facts; the caller gives verdicts."""
