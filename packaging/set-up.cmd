@echo off
rem Shared by play.cmd and test.cmd: keeps .venv up to date, with the extras that it is given.
rem A Windows without Python has a python.exe that only opens the Store, so each is tried.
for %%p in ("py -3" python) do (
    %%~p -c "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
    if not errorlevel 1 (
        %%~p "%~dp0environment.py" "%~1"
        if errorlevel 1 exit /b 1
        exit /b 0
    )
)
echo ubongo: Python 3.11 or later is missing. Get it with: winget install Python.Python.3.13 1>&2
exit /b 1
