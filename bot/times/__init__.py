"""When a night starts: times and time zones as people type them, and when it comes round again."""
