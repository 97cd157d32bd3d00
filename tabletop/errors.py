"""The error that every reader of users' input raises."""


class InputError(Exception):
    """Bad input. The message is complete, and is shown to the user without a traceback."""
