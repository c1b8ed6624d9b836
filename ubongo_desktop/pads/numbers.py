"""Which device number each pad has. Seats hold numbers, and SDL knows a pad by its *instance*."""

from collections.abc import Callable, Collection, Sequence

from ..model.play.devices import PADS


class Numbers:
    """`seated` gives the numbers that seats hold. A pad gets one of those only by a press."""

    def __init__(self, seated: Callable[[], Sequence[int]]) -> None:
        self._seated = seated
        self.instances: dict[int, int] = {}  # by device

    def device_of(self, instance: int) -> int | None:
        return next((device for device, each in self.instances.items() if each == instance), None)

    def follow(self, plugged: Collection[int]) -> None:
        """A pad for which no spare number is left has none."""
        self.instances = {device: each for device, each in self.instances.items() if each in plugged}
        spare = [device for device in self._free() if device not in self._seated()]
        self.instances.update(zip(spare, (n for n in plugged if self.device_of(n) is None), strict=False))

    def claim(self, instance: int) -> int | None:
        """For the press of a pad with no number: the first seat that lacks its pad, if there is one."""
        free = self._free()
        if device := next((each for each in (*self._seated(), *free) if each in free), None):
            self.instances[device] = instance
        return device

    def _free(self) -> list[int]:
        return [device for device in PADS if device not in self.instances]
