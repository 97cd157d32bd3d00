"""Our stand-in events: when they come, what their ways do, and how that is told."""
