"""What each command and button does. A handler answers its `Interaction`, or raises `Refusal`."""
