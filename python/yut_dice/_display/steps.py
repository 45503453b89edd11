"""The stepper: radio buttons that each reveal one turn of a play, with no need of a script."""

from markupsafe import Markup

from . import html, pictures, svg, text
from .layout import START
from .markup import NOTHING, join, tag
from .text import MarkedPlay

# A program that errs may take an eleventh turn.
_TURNS = range(12)
_SHOW_CHECKED_TURN = Markup(
    ",".join(f'.yd-steps:has([value="{turn}"]:checked) .yd-t{turn}' for turn in _TURNS)
    + "{display:inline}"
    + ",".join(f'.yd-steps:has([value="{n}"]:checked) tr:nth-child({n}) td' for n in _TURNS[1:])
    + "{background:#8a93a344}"
)
# JupyterLab would take the arrow keys for itself. It is welcome to all others.
_KEEP_ARROWS = "if(/^Arrow/.test(event.key))event.stopPropagation()"
_PICK_ROW = (
    "const row=event.target.closest(`tbody tr`);"
    "if(this.contains(row)){const die=this.querySelectorAll(`input`)[row.rowIndex];"
    "die.checked=true;die.focus({preventScroll:true})}"
)


def steps(play: MarkedPlay, scene: svg.Scene) -> Markup:
    """The stepper, the picture that stands in for it, and the table of moves."""
    say = scene.say
    moves = text.play_table(play, say)
    sign, note = "", NOTHING
    if play.turn:
        sign, phrase = _kind_of_mark(play)
        note = tag("p", tag("b", sign, " ", say(phrase, turn=play.turn)), class_="yd-note")
    # The form keeps these buttons apart from other steppers'. As a dialog's, it is never sent.
    live = tag(
        "form",
        _dice(play, moves, sign, scene),
        _frames(play, moves, scene),
        tag("div", say("how-to-step"), class_="yd-help"),
        class_="yd-live",
        method="dialog",
        onkeydown=_KEEP_ARROWS,
        **html.HIDDEN,
    )
    still = html.still(*pictures.whole_play(play, scene))
    return tag(
        "div",
        tag("style", html.asset("steps.css"), _SHOW_CHECKED_TURN),
        note,
        html.figure(live + still, html.table(moves, play.turn, sign)),
        class_="yd-steps",
        style=f"--yd-mark:{svg.mark_colour(play)}",
        onclick=_PICK_ROW,
    )


def _kind_of_mark(play: MarkedPlay) -> tuple[str, str]:
    """Its sign, which needs no colour to be seen, and the phrase that explains it."""
    if play.is_illegal:
        return "✕", "mark-illegal"
    return "▸", "mark-missed" if play.marked_move else "mark-unknown"


def _dice(play: MarkedPlay, moves: text.Table, sign: str, scene: svg.Scene) -> Markup:
    say, opened_at = scene.say, play.turn or min(1, len(play.path))
    colours = {move.turn: f"--yd-piece:{svg.PIECE_COLOURS[move.piece]}" for move in play.path}
    faces = [say.square(START), *(row[1] for row in moves.rows)]
    dice = []
    for turn, face in enumerate(faces):
        is_marked = turn == play.turn
        name = sign if is_marked else say("turn-tag", turn=turn) if turn else ""
        checked = "" if turn == opened_at else None
        button = tag("input", type="radio", name="turn", value=turn, checked=checked)
        look = {"class_": "yd-marked" if is_marked else None, "style": colours.get(turn)}
        dice.append(tag("label", name, button, tag("b", face), **look))
    for turn, die in list(enumerate(play.dice, 1))[len(moves.rows) :]:
        dice.append(tag("span", say("turn-tag", turn=turn), tag("b", die), class_="yd-unspent"))
    return tag("div", *dice, class_="yd-dice", role="radiogroup", aria_label=say("turn"))


def _frames(play: MarkedPlay, moves: text.Table, scene: svg.Scene) -> Markup:
    say = scene.say
    captions, routes, pieces = [], [], []
    for turn in range(len(moves.rows) + 1):
        frame, is_marked = f"yd-frame yd-t{turn}", turn == play.turn
        earned = NOTHING
        if turn:
            *_, points, total = moves.rows[turn - 1]
            earned = tag("b", say("earned", points=points, total=total))
        captions.append(tag("span", text.sentence(play, turn, say), " ", earned, class_=frame))
        if 0 < turn <= len(play.path):
            band = svg.route(play.path[turn - 1], is_marked and play.is_illegal)
            routes.append(tag("g", band, class_=frame))
        standing = svg.pieces(play.squares(turn), scene.badges())
        pieces.append(tag("g", svg.mark(play) if is_marked else "", standing, class_=frame))
    caption = tag("div", *captions, class_="yd-caption", aria_live="polite")
    return caption + scene.live(join(routes), join(pieces))
