"""What each command and button does. A handler answers its `Ask`, or raises `Refusal`."""
