"""Virtual screens, and the real game on one."""

import os
import subprocess
import time

_servers = []


def start_xvfb(*options):
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", *options]
    quiet = subprocess.DEVNULL
    server = subprocess.Popen(command, pass_fds=[writer], stdout=quiet, stderr=quiet)
    _servers.append(server)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        number = pipe.readline().strip()
    assert number, "Xvfb did not start"
    return server, f":{number}"


def xdotool(display, *arguments):
    command = ["xdotool", *map(str, arguments)]
    env = os.environ | {"DISPLAY": display}
    return subprocess.run(command, env=env, check=True, capture_output=True, text=True, timeout=60).stdout


def poll(condition, seconds=60):
    """For what another process does. `condition` should itself wait on something, as xdotool does."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
    return result
