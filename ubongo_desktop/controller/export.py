"""Exporting everybody's results for a spreadsheet."""

from functools import partial

from PySide6.QtCore import QLocale

from ..model.errors import BadInput
from ..model.play.names import shortened
from ..storage.files.export import export_csv
from ..storage.store import Store
from ..view.language import sentence, tr
from ..view.screens.home import Destination
from ..view.screens.message import Action, MessageScreen
from .navigator import Navigator


def show_export(nav: Navigator, store: Store) -> None:
    back = nav.to(Destination.BACK)

    def export(decimal_comma: bool) -> None:
        if path := nav.window.ask_file_to_save(title, "ubongo.csv"):
            try:
                export_csv(store.database, path, decimal_comma)
                saved = tr("Saved as {file}.", file=shortened(path.name, 60))
                nav.show(MessageScreen(title, saved, [Action(tr("Done"), back)]), back)
            except BadInput as error:
                screen.text.setText(sentence(error))

    actions = [
        #: A button. The number shows a decimal point: leave it as it is.
        Action(tr("With a point: 12.5"), partial(export, False)),
        #: A button. The number shows a decimal comma: leave it as it is.
        Action(tr("With a comma: 12,5"), partial(export, True)),
    ]
    if QLocale.system().decimalPoint() == ",":
        actions.reverse()
    title, question = tr("Export as CSV"), tr("How does your spreadsheet write numbers?")
    screen = MessageScreen(title, question, [*actions, Action(tr("Back"), back)])
    nav.show(screen, back)
