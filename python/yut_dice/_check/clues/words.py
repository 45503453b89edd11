"""Puts what was observed into words."""

import re
from collections.abc import Sequence

from ..._core import BOARD, Finding, Game, Move, Observation
from ..._language import Language
from ..._reports import Clue
from ..._run.text import excerpt
from ..outcome import Result, quoted
from .sites import Site

_LONGEST_OPERAND = 40
# Nobody would pass over more stops than this in a debugger.
_MOST_STOPS = 10


def clue(
    seen: Observation, result: Result, sites: Sequence[Site], at_that_moment: str, say: Language
) -> Clue:
    """`at_that_moment` holds the variables, if they are known."""
    site = sites[seen.moment[1]] if seen.moment else None
    line, code = (site.line, quoted(site.line, site.code)) if site else (None, "")
    heading = "variables"
    match seen.finding:
        case Finding.Illegal() as finding:
            kind, (*before, gain) = "illegal move", seen.points
            lines = [say("illegal-move", sum=added_up(before), gain=gain, line=line), code]
            lines += _legal_moves(finding, seen.path, result, gain, say)
            lines.append(say("illegal:advice"))
        case Finding.Missed() as finding:
            kind, heading = "missed move", "variables:first"
            lines = [*_missed(finding, seen, say), _added_on(seen.points[:-1], line, say), code]
        case Finding.Drifted(total):
            kind = "wrong total"
            lines = [say("drifted", sum=added_up(seen.points), line=line, kept=total), code]
            lines.append(say("drifted:advice"))
        case Finding.Lost():
            kind, heading, got = "wrong total", "variables:first", result.outcome.got or 0
            lines = [say("lost", sum=added_up(seen.points), got=got)]
            lines += [_added_on(seen.points, line, say), code]
            lines.append(say("lost:too-high" if got > sum(seen.points) else "lost:advice"))
    if site and seen.moment:
        lines.append(_debugger(site, *seen.moment[2:], say))
    lines.append(variables(at_that_moment, say, heading))
    return Clue(kind, result.dice, tuple(seen.points), line, "\n".join(filter(None, lines)))


def added_up(points: Sequence[int]) -> str:
    """Such as "2 + 6 = 8"."""
    return f"{' + '.join(map(str, points))} = {sum(points)}" if points[1:] else str(sum(points))


def variables(text: str, say: Language, heading: str = "variables") -> str:
    """Under their heading, if there are any."""
    return f"{say(heading)}\n{excerpt(text)}" if text else ""


def _added_on(points: Sequence[int], line: int | None, say: Language) -> str:
    return say("added-on", total=sum(points), gain=points[-1], line=line) if line else ""


def _debugger(site: Site, values: tuple[int, int], hit: int, say: Language) -> str:
    # A debugger would really make a call in its condition, and that may be the whole search.
    operands = zip([site.left, site.right], values, strict=True)
    safe = [(text, value) for text, value in operands if not re.search(r"\w\(", text)]
    if not safe:
        return ""
    condition = say.listed(say("is", what=_operand(text), value=value) for text, value in safe)
    phrase = "debugger" if hit == 1 else "debugger:hit"
    if len(safe) == 1 or hit > _MOST_STOPS:
        phrase = "debugger:often"
    return say(phrase, line=site.line, condition=condition, earlier=hit - 1)


def _operand(text: str) -> str:
    return f"`{text}`" if len(text) <= _LONGEST_OPERAND else f"`{text[:_LONGEST_OPERAND]}...`"


def _legal_moves(
    finding: "Finding.Illegal", path: Sequence[Move], result: Result, gain: int, say: Language
) -> list[str]:
    if not finding.legal_gains:
        return [say("no-dice-left")]
    game = Game(result.dice)
    for move in path:
        game = game.move(move)
    facts = {"turn": game.turn, "gains": say.listed(finding.legal_gains, "or")}
    lines = [say("several-positions", **facts)]
    if finding.is_only_position:
        die, squares = result.dice[len(path)], say.squares(game.squares)
        lines = [say("only-position", die=die, squares=squares, **facts)]
    if finding.blocked:
        square, piece = finding.blocked
        lines.append(say("blocked-gain", square=BOARD[square], piece=piece, gain=gain))
    return lines


def _missed(finding: "Finding.Missed", seen: Observation, say: Language) -> list[str]:
    assert seen.turn is not None
    *earlier, move = seen.path[: seen.turn]
    facts = {"turn": move.turn, "start": move.start, "end": move.end, "gain": move.points}
    lines = [say("missed-move", sum=added_up([made.points for made in earlier]), **facts)]
    total = move.total - move.points
    if finding.tried:
        lines.append(say("tried-others", total=total, gains=say.listed(finding.tried, "or")))
    else:
        lines.append(say("tried-nothing", total=total))
    if earlier and not earlier[-1].points:
        lines.append(say("after-finishing"))
    if finding.is_only_play:
        lines.append(say("only-play"))
    return lines
