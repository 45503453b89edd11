"""Puts what was observed into words."""

from collections.abc import Sequence

from ..._core import BOARD, Finding, Game, Move, Observation
from ..._language import Language
from ..._reports import Clue
from ..._run.text import excerpt
from ..outcome import Result, quoted
from .sites import Site

_LONGEST_OPERAND = 40


def clue(
    seen: Observation, result: Result, sites: Sequence[Site], at_that_moment: str, say: Language
) -> Clue:
    """`at_that_moment` holds the variables, if they are known."""
    site = sites[seen.moment[1]] if seen.moment else None
    line, code = (site.line, quoted(site.line, site.code)) if site else (None, "")
    added_on = [say("added-on", line=line), code] if site else []
    match seen.finding:
        case Finding.Illegal() as finding:
            kind, (*before, gain) = "illegal move", seen.points
            lines = [say("illegal-move", sum=added_up(before), gain=gain, line=line), code]
            lines += _legal_moves(finding, seen.path, result, gain, say)
        case Finding.Missed() as finding:
            kind, lines = "missed move", [*_missed(finding, seen, say), *added_on]
        case Finding.Drifted(total):
            kind = "wrong total"
            heading = say("drifted", sum=added_up(seen.points), line=line, kept=total)
            lines = [heading, code, say("drifted:advice")]
        case Finding.Lost():
            kind = "wrong total"
            heading = say("lost", sum=added_up(seen.points), got=result.outcome.got)
            lines = [heading, *added_on, say("lost:advice")]
    if site and seen.moment:
        _, _, (a, b), hit = seen.moment
        facts = {"left": _operand(site.left), "right": _operand(site.right), "a": a, "b": b}
        lines.append(say("debugger:hit" if hit > 1 else "debugger", line=line, hit=hit, **facts))
    lines.append(variables(at_that_moment, say))
    return Clue(kind, result.dice, tuple(seen.points), line, "\n".join(filter(None, lines)))


def added_up(points: Sequence[int]) -> str:
    """Such as "2 + 6 = 8"."""
    return f"{' + '.join(map(str, points))} = {sum(points)}" if points[1:] else str(sum(points))


def variables(text: str, say: Language) -> str:
    """Under their heading, if there are any."""
    return f"{say('variables')}\n{excerpt(text)}" if text else ""


def _operand(text: str) -> str:
    return f"`{text}`" if len(text) <= _LONGEST_OPERAND else f"`{text[:_LONGEST_OPERAND]}...`"


def _either(gains: Sequence[int], say: Language) -> str:
    *others, last = map(str, gains)
    return say("or", others=", ".join(others), last=last) if others else last


def _legal_moves(
    finding: "Finding.Illegal", path: Sequence[Move], result: Result, gain: int, say: Language
) -> list[str]:
    if not finding.legal_gains:
        return [say("no-dice-left")]
    game = Game(result.dice)
    for move in path:
        game = game.move(move)
    facts = {"turn": game.turn, "gains": _either(finding.legal_gains, say)}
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
    lines = [say("missed-move", sum=added_up(seen.points[:-1]), **facts)]
    total = move.total - move.points
    if finding.tried:
        lines.append(say("tried-others", total=total, gains=_either(finding.tried, say)))
    else:
        lines.append(say("tried-nothing", total=total))
    if earlier and not earlier[-1].points:
        lines.append(say("after-finishing"))
    if finding.is_only_play:
        lines.append(say("only-play"))
    return lines
