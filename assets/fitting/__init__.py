"""Programs that make the tables which ship with the project."""
