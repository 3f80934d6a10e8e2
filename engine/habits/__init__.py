"""What players are seen to do, beside what is usual."""
