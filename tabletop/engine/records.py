"""A quick way to make the named tuples that play needs by the thousand."""

from typing import Final

# `build(Class, fields)` takes half the time of `Class(*fields)`, but checks nothing: give every field.
build: Final = tuple.__new__
