"""Discord's REST API: HTTP, its errors, the rate limiter and back-off."""
