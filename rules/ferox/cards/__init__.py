"""What each card does. Importing this package registers every effect."""

from . import attacks, crew_actions, items, native_actions, responses, shared_actions

__all__ = ["attacks", "crew_actions", "items", "native_actions", "responses", "shared_actions"]
