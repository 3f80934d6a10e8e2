"""What is said of poker nights and other prize tournaments."""
