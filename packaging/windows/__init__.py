"""The packages for Windows, put together on Debian from Windows builds of Python and the libraries.

PyInstaller would have to run under Wine, and might take Wine's libraries along. Nothing here runs in it.
"""
