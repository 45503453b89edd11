"""Puts a diagnosis into words."""

from typing import NamedTuple

from .._core import Diagnosis, Move, Square, solve
from .._language import Language
from .._reports import Failure, Mistake

# A longer list of alternatives would be a guess, not a diagnosis.
_MOST_ALTERNATIVES = 4


class Explanation(NamedTuple):
    """The mistakes, the lines about them, and the play that those lines introduce."""

    mistakes: tuple[Mistake, ...] = ()
    lines: tuple[str, ...] = ()
    path: tuple[Move, ...] = ()
    turn: int | None = None


class _Worded(NamedTuple):
    key: str
    belief: str
    advice: str


def unexplained(failure: Failure, say: Language) -> Explanation:
    """For a wrong answer that fits nothing."""
    return Explanation(lines=(say("nothing-fits"), say("best-play")), path=solve(failure.dice).path)


def explain(diagnosis: Diagnosis, failure: Failure, say: Language) -> Explanation | None:
    """The mistakes that fit, if any do."""
    alternatives, evidence = _alternatives(diagnosis, say), diagnosis.evidence()
    if evidence is None or len(alternatives) > _MOST_ALTERNATIVES:
        return None
    mistakes = []
    for number, alternative in enumerate(alternatives):
        for place, (key, belief, advice) in enumerate(alternative):
            text = say("explanation", belief=belief, advice=advice)
            opens_another = number > 0 and place == 0
            mistakes.append(
                Mistake(key, say("alternative", explanation=text) if opens_another else text)
            )
    if len(mistakes) == 1:
        only = alternatives[0][0]
        lines = [say("matches", belief=only.belief), only.advice]
    else:
        lines = [say("matches-pair" if len(alternatives) == 1 else "matches-several")]
        lines += [f"  - {mistake.explanation}" for mistake in mistakes]

    path, turn, (difference, squares, amount) = evidence
    move, too_high = path[turn - 1], path[-1].total > failure.expected
    why = say(
        f"{'illegal' if too_high else 'missed'}:{difference}",
        piece=move.piece,
        end=move.end,
        points=move.points,
        square=next(iter(squares), None),
        number=amount,
        other={earlier.piece: earlier.end for earlier in path[: turn - 1]}.get(amount or 0),
    )
    lines.append(say("its-play" if too_high else "missed-play", turn=turn, why=why))
    return Explanation(tuple(mistakes), tuple(lines), path, turn)


def _alternatives(diagnosis: Diagnosis, say: Language) -> list[tuple[_Worded, ...]]:
    found = diagnosis.alternatives()
    renumbered = [phrase[1] for (key, phrase), *_ in found if key == "wrong-points"]

    def word(key: str, phrase: str, squares: list[Square], number: int | None) -> _Worded:
        # Once a number is so low that no best play uses its square, all lower ones fit too.
        if key == "wrong-points" and renumbered.count(squares) > 1:
            phrase = "points-too-low"
        values = dict(zip(["square", "target"], squares, strict=False))
        listed = say.squares(squares) if squares else ""
        belief = say(phrase, squares=listed, number=number, **values)
        return _Worded(key, belief, say(f"{phrase}:advice"))

    worded = (tuple(word(key, *phrase) for key, phrase in mistakes) for mistakes in found)
    return list(dict.fromkeys(worded))
