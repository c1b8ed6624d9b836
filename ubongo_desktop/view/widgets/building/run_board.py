"""Beside the table in a solo run: how it stands against the record."""

from PySide6.QtWidgets import QWidget

from ....model.play.solo import Form, Result
from ....table.picture import RunScore
from ... import kit, words
from ...language import tr


def standing(result: Result, record: Result | None) -> str:
    if result.hinted:
        return tr("With a hint, this run sets no record.")
    if record is None:
        return tr("Your first run sets the record.")
    if len(result.splits) > len(record.splits):
        return tr("You are past the record!")
    lead = result.lead_over(record)
    if lead is None:
        return tr("Go and beat it!")
    if lead >= 0:
        #: {time} is such as "4.5 s".
        return tr("{time} ahead of the record", time=words.duration(lead))
    #: {time} is such as "4.5 s".
    return tr("{time} behind the record", time=words.duration(-lead))


class RunBoard(QWidget):
    def __init__(self, score: RunScore) -> None:
        super().__init__()
        run_type, result, record = score.run_type, score.result, score.record
        solved = str(len(result.splits))
        if run_type.form is Form.FASTEST:
            solved += f" / {run_type.length}"
        self.standing = kit.label(standing(result, record), wrap=True, centre=True)
        count = kit.column(
            kit.label(tr("Tasks solved"), "strong", wrap=True, centre=True),
            kit.label(solved, "title", centre=True),
            gap=2,
            margin=10,
        )
        helped = record is not None and record.another_way
        best = kit.column(
            #: The best result so far.
            kit.label(tr("Record"), "strong", centre=True),
            kit.label(words.result_text(run_type, record) if record else "–", "heading", centre=True),
            *([kit.label(tr("with “Another way”"), "small faint", wrap=True, centre=True)] if helped else []),
            self.standing,
            gap=6,
            margin=10,
        )
        self.setLayout(kit.column(kit.panel(count, "lit"), kit.panel(best), kit.STRETCH, gap=6))
