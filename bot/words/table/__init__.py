"""What is said at a table, from its lobby to its end."""
