"""What `tabletop.api` offers, as plain data. `python -m tests.api_surface` prints it, to pin a release."""

import enum
import inspect
import json
import re

import attrs

from tabletop import api


def _shown(value):
    """A default or a constant, where its text is the same in every run."""
    text = repr(value)
    return "..." if re.search(r" at 0x|<|frozenset", text) or len(text) > 60 else text


def _parameters(function):
    try:
        signature = inspect.signature(function)
    except ValueError:
        return []
    return [
        f"{each.kind.name.lower()} {each.name}"
        + ("" if each.default is each.empty else f"={_shown(each.default)}")
        for each in signature.parameters.values()
    ]


def _ours(thing):
    return getattr(thing, "__module__", "").startswith("tabletop.")


def _members(name, kind):
    names = {member for base in kind.__mro__ if _ours(base) for member in vars(base)}
    names |= {member for base in kind.__mro__ if _ours(base) for member in inspect.get_annotations(base)}
    names |= set(attrs.fields_dict(kind)) if attrs.has(kind) else set()
    for member in sorted(each for each in names if not each.startswith("_")):
        value = getattr(kind, member, None)
        yield f"{name}.{member}", _parameters(value) if callable(value) and inspect.isroutine(value) else None
    if issubclass(kind, tuple):
        yield f"{name} unpacks as", " ".join(kind._fields)
    if inspect.isabstract(kind):
        yield f"{name} requires", " ".join(sorted(kind.__abstractmethods__))


def _describe(name, thing):
    if inspect.ismodule(thing):
        for member in sorted(thing.__all__):
            value = getattr(thing, member)
            if getattr(api, member, None) is value and not _made_in(thing, value):
                # It is described under its own name.
                yield f"{name}.{member}", None
            else:
                yield from _describe(f"{name}.{member}", value)
    elif inspect.isclass(thing):
        yield name, None if issubclass(thing, enum.Enum) else _parameters(thing)
        yield from _members(name, thing)
    elif inspect.isfunction(inspect.unwrap(thing)):
        yield name, _parameters(thing)
    else:
        # Rules store and compare these, unlike a colour or a size.
        yield name, _shown(thing) if "." not in name and isinstance(thing, str | int) else None


def _made_in(module, thing):
    return getattr(thing, "__module__", None) == module.__name__


def surface():
    """By dotted name: its parameters, a text that must not change, or None if it need only exist."""
    return {key: value for name in api.__all__ for key, value in _describe(name, getattr(api, name))}


if __name__ == "__main__":
    lines = (f" {json.dumps(name)}: {json.dumps(value)}" for name, value in surface().items())
    print("{\n" + ",\n".join(lines) + "\n}")
