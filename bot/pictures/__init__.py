"""A public view in, image bytes out."""
