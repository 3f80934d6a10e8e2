"""What players read: a view in, a `Message` out."""
