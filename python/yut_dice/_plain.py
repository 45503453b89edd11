"""Values as dicts, lists, strings and numbers: what `to_dict` and `--json` give."""

from dataclasses import fields, is_dataclass
from typing import Any

from ._core import Move, Play, Square

_ATTRIBUTES = {
    Move: ("turn", "die", "piece", "start", "end", "via", "points", "total"),
    Play: ("dice", "score", "pieces", "path"),
}


def plain(value: Any) -> Any:
    """A square becomes its name, and private fields are left out."""
    if is_dataclass(value):
        names = tuple(each.name for each in fields(value) if not each.name.startswith("_"))
    else:
        names = _ATTRIBUTES.get(type(value), ())
    if names:
        return {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.name if isinstance(value, Square) else value
