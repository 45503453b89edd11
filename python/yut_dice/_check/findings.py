"""Puts together the report of one program."""

from collections.abc import Sequence

from .._core import max_score, solve
from .._display.report import Content, as_text
from .._display.text import MarkedPlay, spaced, width
from .._language import Language
from .._reports import Failure, Mistake, Report, Verdict
from .._run.toolchains.base import JUDGE_MEGABYTES
from .clues import Investigation, easiest_first
from .diagnosis import Explanation, explain
from .examination import Examination
from .outcome import Program, Result
from .settings import Settings

# No dice have a higher answer.
_BEST_DICE = (4, 5, 3, 1, 1, 2, 1, 1, 1, 1)
# Less than this is mostly the language's own, or was over too soon to be seen.
_NOTABLE_MEGABYTES = 20
_MOST_OWN_CASES_SHOWN = 5


def compile_failure(error: Exception, say: Language) -> Report:
    """For a source that did not build."""
    message = f"{say('did not compile')}\n{error}"
    return Report("did not compile", message, (), 0, 0.0, (), None, (), say.code, (message,))


def report(
    program: Program,
    found: Examination,
    evidence: Investigation,
    settings: Settings,
    is_thorough: bool,
) -> Report:
    """For a program that ran."""
    failures, say = found.failures(), settings.say
    verdict: Verdict = failures[0].verdict if failures else "passed"
    findings: list[str] = []
    mistakes: tuple[Mistake, ...] = ()
    play = None
    if failures:
        findings, mistakes, play = _Failed(program, found, evidence, say).findings(settings.timeout)
        if settings.own:
            findings.insert(0, _own_cases(found.results[: len(settings.own)], say))
    else:
        hint = "" if is_thorough else say("try-thorough")
        findings.append(_lines(say("passed", count=len(found.results)), hint))

    outcomes = [result.outcome for result in found.results]
    megabytes = max(outcome.memory for outcome in outcomes) >> 20
    warnings = [o.warning for o in outcomes]
    if any(o.seconds > program.limit_seconds and o.fault != "timed out" for o in outcomes):
        warnings.append(say("too-slow", limit=program.limit_seconds))
    if megabytes > JUDGE_MEGABYTES:
        warnings.append(say("too-large", limit=JUDGE_MEGABYTES))
    warnings = [*program.warnings(), *warnings, evidence.warning]
    return Report(
        verdict=verdict,
        message=as_text(Content(say, findings, play)),
        warnings=tuple(dict.fromkeys(filter(None, warnings))),
        cases_run=len(outcomes),
        slowest_seconds=max(outcome.seconds for outcome in outcomes),
        mistakes=mistakes,
        failure=failures[0].failure if failures else None,
        clues=tuple(evidence.clues),
        _lang=say.code,
        _findings=tuple(findings),
        _play=play and tuple(play),
        _limit_seconds=program.limit_seconds,
        _megabytes=megabytes if megabytes >= _NOTABLE_MEGABYTES else 0,
    )


class _Failed:
    """The paragraphs about a program that failed: its cases first, and then its leads."""

    def __init__(
        self, program: Program, found: Examination, evidence: Investigation, say: Language
    ) -> None:
        self._program, self._found, self._evidence, self._say = program, found, evidence, say
        self._wrong = found.having("wrong answer")

    def findings(self, timeout: float) -> tuple[list[str], tuple[Mistake, ...], MarkedPlay | None]:
        evidence, say, first = self._evidence, self._say, self._found.failures()[0]
        observed = self._found.having("wrong answer", "crashed")
        match = None
        if observed and self._found.is_diagnosed and not self._found.unsteady:
            match = explain(self._found.diagnosis, observed[0].failure, say)
        if evidence.overrules_answers:
            match = None

        # Everything shown is about one case, and a clue has the first say in which.
        leads = [r for r in self._wrong for clue in evidence.clues[:1] if r.dice == clue.dice]
        lead = [*leads, *(self._wrong if match else easiest_first(self._wrong)), first][0]
        paragraphs = [self._stop(first, timeout)] if first.outcome.fault else []
        if self._wrong:
            paragraphs.append(self._answers(lead))
        if match:
            paragraphs.append(_lines(*match.lines[:-1]))
        for clue in evidence.clues:
            is_elsewhere = clue.dice != lead.dice and clue.kind != "compiler warning"
            heading = say("with-dice", dice=spaced(clue.dice)) if is_elsewhere else ""
            paragraphs.append(_lines(heading, clue.explanation))
        last, play = self._play(lead, match, match and observed[0])
        return [*paragraphs, *filter(None, [last])], match.mistakes if match else (), play

    def _stop(self, result: Result, timeout: float) -> str:
        say, evidence, before = self._say, self._evidence, self._found.results.index(result)
        return _lines(
            say(result.verdict, case=before + 1, timeout=timeout),
            *_case_lines(result.failure, say),
            evidence.place,
            result.outcome.detail,
            *evidence.before_stop,
            say("right-before", count=before) if before else "",
            say("may-be-slow", more=6 * timeout) if result.verdict == "timed out" else "",
        )

    def _answers(self, lead: Result) -> str:
        say, found = self._say, self._found
        gots = [r.outcome.got for r in found.results if r.outcome.got is not None]
        sides = {"high" if (r.outcome.got or 0) > max_score(r.dice) else "low" for r in self._wrong}
        side = "both" if len(sides) > 1 else min(sides)
        phrase = f"wrong:{side}" if len(self._wrong) > 1 else f"wrong:one-{side}"
        lines = [say(phrase, wrong=len(self._wrong), count=len(found.results))]
        lines += _case_lines(lead.failure, say)
        if lead.outcome.warning == say("extra-output"):
            lines.append(say("last-integer", got=lead.outcome.got))
        is_constant = len(gots) > 2 and len(set(gots)) == 1
        if is_constant:
            lines.append(say("always-the-same", got=gots[0]))
        elif max(gots) > (highest := max_score(_BEST_DICE)):
            lines.append(say("above-highest", got=max(gots), highest=highest))
        if found.unsteady:
            (dice, first), (_, second) = found.unsteady
            lines.append(say("unsteady", dice=spaced(dice), first=first.got, second=second.got))
        if (is_constant or found.unsteady) and (names := self._program.kept_between_cases()):
            lines.append(say("keeps-state", names=", ".join(f"`{name}`" for name in names)))
        elif found.unsteady and not self._evidence.clues:
            lines.append(say("unsteady:why"))
        return _lines(*lines)

    def _play(
        self, lead: Result, match: Explanation | None, matched: Result | None
    ) -> tuple[str, MarkedPlay | None]:
        """The last paragraph, and the play that it introduces."""
        say, evidence = self._say, self._evidence
        if evidence.play:
            return say("best-play" if evidence.play.is_missed else "own-play"), evidence.play
        if match and matched:
            dice = matched.dice
            heading = say("with-dice", dice=spaced(dice)) if dice != lead.dice else ""
            is_illegal = match.path[-1].total > max_score(dice)
            last = _lines(evidence.unwatched, heading, match.lines[-1])
            return last, MarkedPlay(
                dice, match.path, match.turn, is_illegal, is_missed=not is_illegal
            )
        if not self._wrong or evidence.clues or self._found.unsteady:
            return "", None
        verdict = say("nothing-fits" if self._found.is_diagnosed else "cut-short")
        last = _lines(verdict, evidence.unwatched, say("best-play"))
        return last, MarkedPlay(lead.dice, solve(lead.dice).path)


def _own_cases(results: Sequence[Result], say: Language) -> str:
    """The rest of the report may be about an easier case. Failures come first."""
    lines = [say("own-dice")]
    for result in sorted(results, key=lambda r: r.verdict == "passed")[:_MOST_OWN_CASES_SHOWN]:
        what = say(f"verdict:{result.verdict}")
        if result.verdict == "wrong answer":
            what = say("expected-got", expected=max_score(result.dice), got=result.outcome.got)
        lines.append(f"  {spaced(result.dice)}: {what}")
    more = len(results) - _MOST_OWN_CASES_SHOWN
    return _lines(*lines, f"  {say('and-more', count=more)}" if more > 0 else "")


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _case_lines(failure: Failure, say: Language) -> Sequence[str]:
    facts = {"dice": spaced(failure.dice), "expected": failure.expected, "got": failure.got}
    return [
        f"  {say(name)}{' ' * (10 - width(say(name)))}{value}"
        for name, value in facts.items()
        if value is not None
    ]
