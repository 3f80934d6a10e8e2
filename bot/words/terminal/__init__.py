"""What `holdem play` says."""
