"""Any spelling of a statement gives its payments, or says what is ambiguous. None is misread in silence."""

from datetime import date
from random import Random

from api.statements.previewer import Previewer, preview_in
from api.statements.spelling import Payment, Spelling, some_payments

SEEDS = range(200)
MOST_QUESTIONS = len(SEEDS) // 10


def question_about(seed: int, previewer: Previewer) -> str | None:
    """Checks that the seed's file is read rightly, unless the reader says that it is not sure."""
    random = Random(seed)
    spelling = Spelling.chosen_by(random)
    payments = some_payments(random, spelling.language.name)

    result = previewer.run(spelling.file(payments))

    if result.returncode == 1:
        assert "ambiguous" in result.stderr, f"Seed {seed}: {spelling}"
        return result.stderr
    preview = preview_in(result)
    if any("may be" in warning for warning in preview.warnings):
        assert sorted(preview.amounts) == sorted(payment.minor for payment in payments), f"Seed {seed}: {spelling}"
        return preview.warnings[0]
    read = map(Payment, map(date.fromisoformat, preview.each("day")), preview.amounts, preview.each("text"))
    assert (preview.currency, sorted(read)) == (spelling.currency, sorted(payments)), f"Seed {seed}: {spelling}"
    return None


def test_every_spelling_gives_the_same_payments_and_few_need_a_question(previewer):
    questions = {seed: question for seed in SEEDS if (question := question_about(seed, previewer))}

    assert len(questions) <= MOST_QUESTIONS, questions
