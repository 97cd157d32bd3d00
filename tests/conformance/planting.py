def wrap(monkeypatch, owner, name, wrapper):
    """Replace a function with `wrapper(original, *arguments)`."""
    original = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args, **named: wrapper(original, *args, **named))
