"""Exporting everybody's results for a spreadsheet."""

from functools import partial

from PySide6.QtCore import QLocale

from ..model.errors import BadInput
from ..storage.files.export import export_csv
from ..view import words
from ..view.language import sentence, tr
from ..view.screens.message import Action, MessageScreen
from .shell import Shell


def ask_to_export(shell: Shell) -> None:
    def export(decimal_comma: bool) -> None:
        if path := shell.window.ask_file_to_save(title, "ubongo.csv"):
            try:
                export_csv(shell.store.database, path, decimal_comma)
                screen.text.setText(tr("Saved as {file}.", file=words.short(path.name, 60)))
            except BadInput as error:
                screen.text.setText(sentence(error))

    ways = [
        #: A button. The number shows a decimal point: leave it as it is.
        Action(tr("With a point: 12.5"), partial(export, False)),
        #: A button. The number shows a decimal comma: leave it as it is.
        Action(tr("With a comma: 12,5"), partial(export, True)),
    ]
    if QLocale.system().decimalPoint() == ",":
        ways.reverse()
    title, question = tr("Export as CSV"), tr("How does your spreadsheet write numbers?")
    screen = MessageScreen(title, question, [*ways, Action(tr("Back"), shell.go_home)])
    shell.show(screen, shell.go_home)
