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
    """`condition` should itself wait on something, as an event loop does."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
    return result


def watch(condition, seconds=60):
    """For what another process does. It looks 20 times a second, and leaves the processor to that process."""
    return poll(lambda: condition() or time.sleep(0.05), seconds)
