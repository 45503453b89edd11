"""Puts a diagnosis into words."""

from collections import Counter
from typing import NamedTuple

from .._core import BOARD, Diagnosis, KnownMistake, Move
from .._language import Language
from .._reports import Failure, Mistake

# A longer list of alternatives would be a guess, not a diagnosis.
_MOST_ALTERNATIVES = 4


class Explanation(NamedTuple):
    """The mistakes, the lines about them, and the play that those lines introduce."""

    mistakes: tuple[Mistake, ...]
    lines: tuple[str, ...]
    path: tuple[Move, ...]
    turn: int


class _Worded(NamedTuple):
    key: str
    belief: str
    advice: str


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

    path, turn = evidence.path, evidence.turn
    move, too_high = path[turn - 1], path[-1].total > failure.expected
    standing = {earlier.piece: earlier.end for earlier in path[: turn - 1]}
    why = say(
        f"{'illegal' if too_high else 'missed'}:{evidence.phrase}",
        piece=move.piece,
        end=move.end,
        points=move.points,
        square=evidence.square,
        number=evidence.number,
        other=standing.get(evidence.number or 0),
    )
    lines.append(say("its-play" if too_high else "missed-play", turn=turn, why=why))
    return Explanation(tuple(mistakes), tuple(lines), path, turn)


def word(mistake: KnownMistake, say: Language, phrase: str | None = None) -> _Worded:
    """What a program with this mistake believes, and what to look for."""
    phrase = phrase or mistake.phrase
    routes = [say("by-track" if at == BOARD["start"] else "by", square=at) for at in mistake.routes]
    belief = say(
        phrase,
        squares=say.squares(mistake.squares) if mistake.squares else "",
        number=mistake.number,
        **dict(zip(["square", "target"], mistake.squares, strict=False)),
        **dict(zip(["route", "other_route"], routes, strict=False)),
    )
    return _Worded(mistake.key, belief, say(f"{phrase}:advice"))


def _alternatives(diagnosis: Diagnosis, say: Language) -> list[tuple[_Worded, ...]]:
    # Once a number is so low that no best play uses its square, all lower ones fit too.
    def without_numbers(mistakes: list[KnownMistake]) -> tuple[_Worded, ...]:
        return tuple(
            word(mistake, say, "points-too-low" if mistake.key == "wrong-points" else None)
            for mistake in mistakes
        )

    found = diagnosis.alternatives()
    alike = Counter(map(without_numbers, found))
    worded = (
        vague if alike[vague] > 1 else tuple(word(mistake, say) for mistake in mistakes)
        for mistakes, vague in zip(found, map(without_numbers, found), strict=True)
    )
    return list(dict.fromkeys(worded))
