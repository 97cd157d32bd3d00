"""Checks nodes against a content class, and builds it along with the source of each value."""

from types import NoneType
from typing import Any, TypeVar, get_args

import attrs
import cattrs

from tabletop.content import schema
from tabletop.content.declarations import check_names, source_of
from tabletop.content.nodes import Declaration, Node
from tabletop.content.problems import ContentError, FieldPath, Problems, nearest, shorten
from tabletop.content.scalars import Unreadable, read_scalar
from tabletop.content.sources import Source, Sources
from tabletop.content.structuring import failures, objection, structure

T = TypeVar("T")


def build(root: Node, kind: type[T], problems: Problems | None = None) -> tuple[T, Sources]:
    """Raises ContentError with every problem found, including any that the caller has collected."""
    problems = Problems() if problems is None else problems
    plain, sources = _Checker(problems).check(root, kind, _Trail())
    problems.raise_any()
    try:
        return structure(plain, kind), sources
    except cattrs.BaseValidationError as error:
        raise ContentError(root.closest(path).problem(path, text) for path, text in failures(error)) from None


@attrs.frozen
class _Trail:
    path: FieldPath = ()
    is_field: tuple[bool, ...] = ()

    def to(self, key: str, *, field: bool) -> "_Trail":
        return _Trail((*self.path, key), (*self.is_field, field))

    def source(self, node: Node) -> Source:
        # An entry keeps its source when a variant alters it, but a field's value is then the user's.
        if node.altered and self.is_field[-1:] == (True,):
            return Source.USER
        return source_of(node, self.path, self.is_field)


_Checked = tuple[object, Sources]


class _Checker:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._checked_declarations: set[Declaration] = set()

    def check(self, node: Node, kind: Any, trail: _Trail) -> _Checked:
        kinds = schema.alternatives(kind)
        if NoneType in kinds and node.is_null:
            return None, Sources(trail.source(node))
        complaints = []
        # Anything can be read as text, so text is tried last.
        for candidate in sorted((k for k in kinds if k is not NoneType), key=lambda k: k is str):
            try:
                return self._check_as(node, candidate, trail)
            except Unreadable as error:
                complaints.append(str(error))
        self._problems.add(node.problem(trail.path, complaints[0]))
        return None, Sources()

    def _check_as(self, node: Node, kind: Any, trail: _Trail) -> _Checked:
        if schema.is_list(kind):
            return self._list(node, kind, trail)
        if not schema.is_record(kind) and not schema.is_mapping(kind):
            return read_scalar(node, kind), Sources(trail.source(node))
        if not isinstance(node.value, dict) and not node.is_blank:
            raise Unreadable(f"Expected indented lines of 'key: value', but found {node.described()}.")
        return self._record(node, kind, trail) if schema.is_record(kind) else self._entries(node, kind, trail)

    def _list(self, node: Node, kind: Any, trail: _Trail) -> _Checked:
        if not isinstance(node.value, list) and not node.is_blank:
            raise Unreadable(f"Expected a list, but found {node.described()}. Write it as [first, second].")
        items = node.parts
        kinds = schema.fixed_items(kind) or get_args(kind)[:1] * len(items)
        if len(kinds) != len(items):
            raise Unreadable(f"Expected a list of {len(kinds)}, but found one of {len(items)}.")
        plain, sources = [], {}
        for (index, item), item_kind in zip(items.items(), kinds, strict=True):
            value, sources[index] = self.check(item, item_kind, trail.to(index, field=False))
            plain.append(value)
        return plain, Sources(trail.source(node), sources)

    def _entries(self, node: Node, kind: Any, trail: _Trail) -> _Checked:
        key_kind, entry_kind = get_args(kind)
        self._check_declarations(node, kind, trail)
        plain, sources = {}, {}
        for written, entry in node.parts.items():
            entry_trail = trail.to(written, field=False)
            if self._is_stray(written, entry, node, entry_kind, entry_trail):
                continue
            key, _ = self.check(attrs.evolve(entry, value=written, quoted=True), key_kind, entry_trail)
            if key is not None and key in plain:
                self._problems.add(entry.problem(entry_trail.path, f"'{key}' is given twice. Remove one."))
            plain[key], sources[str(key)] = self.check(entry, entry_kind, entry_trail)
        return plain, Sources(trail.source(node), sources)

    def _is_stray(self, key: str, entry: Node, parent: Node, kind: Any, trail: _Trail) -> bool:
        """Reports a variant's partial entry under an id that the game lacks, which is most often a typo."""
        if not (entry.from_variant and parent.altered and schema.is_record(kind)):
            return False
        missing = [name for name in schema.required_fields(kind) if name not in entry.parts]
        if not missing or not isinstance(entry.value, dict):
            return False
        known = [name for name, other in parent.parts.items() if not other.from_variant]
        message = (
            f"There is no '{shorten(key)}' in {'.'.join(trail.path[:-1])}.{nearest(key, known)} "
            f"To add a new entry, also give its {', '.join(missing)}."
        )
        self._problems.add(entry.problem(trail.path, message))
        return True

    def _record(self, node: Node, kind: type, trail: _Trail) -> _Checked:
        fields = schema.fields_of(kind)
        self._check_declarations(node, kind, trail)
        suggestions = [
            self._unknown(key, part, kind, trail) for key, part in node.parts.items() if key not in fields
        ]
        plain, sources = {}, {}
        for name, field in fields.items():
            field_trail = trail.to(name, field=True)
            if name in node.parts:
                plain[name], sources[name] = self._field(node.parts[name], field, field_trail)
            elif field.default is not attrs.NOTHING:
                sources[name] = Sources(source_of(node, field_trail.path, field_trail.is_field))
            elif nearest(name, [name]) not in suggestions:
                self._problems.add(
                    node.problem(field_trail.path, f"This is missing. Add '{name}:' and a value.")
                )
        return plain, Sources(trail.source(node), sources)

    def _field(self, node: Node, field: "attrs.Attribute[Any]", trail: _Trail) -> _Checked:
        problems_before = len(self._problems)
        plain, sources = self.check(node, field.type, trail)
        if len(self._problems) == problems_before and (message := objection(field, plain)):
            if node.is_blank and field.type is str:
                message += " Text that starts with # needs quotes."
            self._problems.add(node.problem(trail.path, message))
        return plain, sources

    def _unknown(self, key: str, node: Node, kind: type, trail: _Trail) -> str:
        """Reports an unknown key, and returns the suggestion that it made."""
        fields = schema.fields_of(kind)
        suggestion = nearest(key, fields)
        if node.is_blank and ":" in key:
            mend = " Put a space after the colon."
        elif node.is_blank and " " in key and not suggestion:
            mend = " If it is part of a text with a comma, put that text in quotes."
        else:
            mend = suggestion or f" The keys here are: {', '.join(fields)}."
        self._problems.add(node.problem((*trail.path, key), f"Unknown key '{shorten(key)}'.{mend}"))
        return suggestion

    def _check_declarations(self, node: Node, kind: Any, trail: _Trail) -> None:
        # Joined files leave a mapping with parts that were declared in different places.
        for holder in (node, *node.parts.values()):
            for declaration in holder.declarations:
                if declaration.depth == len(trail.path) and declaration not in self._checked_declarations:
                    self._checked_declarations.add(declaration)
                    known = sorted(schema.field_names_within(kind).union(node.parts))
                    check_names(declaration, trail.path, known, self._problems)
