"""Starts helpers: this same program again, doing one job of `helpers/`. It needs no Qt."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

# Python looks for modules in the working folder, so a helper does not get the player's.
FOLDER = Path(__file__).parents[1]


class NoAnswer(Exception):
    """Says why, in one line."""


def own_command(*arguments: str) -> list[str]:
    return [sys.executable, *(() if getattr(sys, "frozen", False) else ("-m", __package__)), *arguments]


class HelperJob:
    """A helper's job, such as `sound.report`. It starts at once, and works while the caller goes on."""

    def __init__(self, job: str) -> None:
        self.told: dict[str, Any] = {}
        self._process = subprocess.Popen(
            own_command("--helper", job), cwd=FOLDER,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
        )  # fmt: skip

    def answer(self, seconds: float) -> Any:
        """What the job returned. Afterwards `told` has the messages that it sent on the way."""
        with self._process as process:
            try:
                output = process.communicate(timeout=seconds)[0]
                why = f"it crashed, with status {process.returncode}"
            except subprocess.TimeoutExpired:
                process.kill()
                output, why = process.communicate()[0], "it does not answer"
        self.told = dict(map(json.loads, output.splitlines()))
        if "done" not in self.told:
            raise NoAnswer(self.told.get("failed", why))
        return self.told["done"]
