"""The errors that the game raises on purpose."""


class UbongoError(Exception):
    """Anything the game refuses on purpose."""


class BadInput(UbongoError):
    """Something a person typed or brought. The template stays apart so the window can translate it."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values


class IllegalMove(UbongoError):
    """A move that breaks `rule`, as numbered in docs/rules.md. Nothing was changed."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(f"{rule}: {reason}")


class Cancelled(UbongoError):
    """Raised by a progress callback to stop a search."""


def quoted(text: object, most: int = 40) -> str:
    """People's text, made fit for a one-line message."""
    whole = str(text)
    shown = "".join(letter if letter.isprintable() else "?" for letter in whole[:most])
    return f"'{shown}...'" if len(whole) > most else f"'{shown}'"
