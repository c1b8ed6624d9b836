"""PyOpenGL's platform for when Qt draws with the software driver that it brings on Windows."""

import ctypes
import sys

from OpenGL.platform.win32 import Win32Platform

assert sys.platform == "win32"


class QtSoftware(Win32Platform):
    # Qt has loaded it, so its name is enough.
    GL = ctypes.WinDLL("opengl32sw.dll")
