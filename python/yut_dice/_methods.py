"""The methods of the native classes that are written in Python.

They are attached from this side so that the binding needs to know nothing of the package.
Each loads its module when first called, which keeps `import yut_dice` quick.
"""

from ._core import Board, Game, Move, Play, Square


def to_svg(self: Board | Game | Play, *, indices: bool = False) -> str:
    """Return the picture as SVG text, which a notebook shows as the picture.

    `indices=True` labels each square with its index.
    """
    from ._display import to_svg

    return to_svg(self, indices)


def to_html(self: Board | Game | Play, *, indices: bool = False) -> str:
    """Return what a notebook shows, as a stand-alone page that needs no script or network.

    `indices=True` labels each square with its index.
    """
    from ._display import to_html

    return to_html(self, indices)


def _repr_html_(self: Board | Game | Play) -> str:
    from ._display import fragment

    return fragment(self, indices=False)


def __str__(self: Game | Play) -> str:
    from ._text import describe

    return describe(self)


def __reduce__(self: Board | Game | Move | Play | Square) -> tuple[object, ...]:
    from ._pickles import reduce_native

    return reduce_native(self)


def attach() -> None:
    """Add the functions above to their classes."""
    for methods, classes in [
        ((to_svg, to_html, _repr_html_), (Board, Game, Play)),
        ((__str__,), (Game, Play)),
        ((__reduce__,), (Board, Game, Move, Play, Square)),
    ]:
        for method in methods:
            for native in classes:
                setattr(native, method.__name__, method)
