"""Discord's REST API: HTTP, its errors and the rate limiter."""
