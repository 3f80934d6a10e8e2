"""What the coach says in practice games."""
