"""The rules engine: no Qt, no clock, no disk. Time and luck are passed in."""
