"""What the checker's cases expose, by models that share nothing with the package's own."""

import pytest

from yut_dice._check.cases import choose_cases
from yut_dice._check.diagnosis import word
from yut_dice._core import KnownMistake
from yut_dice._language import LANGUAGES, mistakes


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_known_mistake_has_words_that_name_its_squares(code):
    say = LANGUAGES[code]
    for mistake in KnownMistake.catalogue():
        belief = word(mistake, say).belief
        assert all(say.square(square) in belief for square in mistake.squares + mistake.routes)
        assert (mistake.number is None) or str(mistake.number) in belief
        assert "None" not in belief


def test_all_words_for_a_mistake_belong_to_a_known_one():
    advised = {name.removesuffix(":advice") for name in mistakes.PHRASES if ":advice" in name}
    assert advised - {"points-too-low"} == {mistake.phrase for mistake in KnownMistake.catalogue()}


def test_a_seed_varies_only_the_random_cases():
    chosen = choose_cases(0)
    runs = [choose_cases(5, seed=seed) for seed in (None, 0, 1, -1, 2**64 + 1, 10**5000)]
    assert all(run[:-5] == chosen for run in runs)
    assert len({tuple(run) for run in runs}) == len(runs)
    assert choose_cases(5, seed=-1) == runs[3]
    assert runs[0][-5] == (3, 2, 1, 5, 1, 1, 1, 4, 5, 5)


@pytest.mark.parametrize("seed", ["1", 1.0, True, b"1"])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(TypeError, match="seed must be a whole number"):
        choose_cases(0, seed=seed)
