"""Looking after the database file: migrating, checking, scrubbing and moving it."""
