"""The user's files: solutions, cases, problem definitions, settings; and the cache."""
