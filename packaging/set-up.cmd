@echo off
rem Shared by play.cmd and test.cmd: keeps .venv up to date, with the extras that it is given.
setlocal
rem A Windows without Python has a python.exe that only opens the Store, so each is tried.
set "python="
for %%p in (python "py -3") do (
    %%~p -c "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
    if not errorlevel 1 set "python=%%~p"
)
if not defined python (
    echo ubongo: Python 3.11 or later is missing. Get it with: winget install Python.Python.3.13 1>&2
    exit /b 1
)
%python% "%~dp0environment.py" "%~1"
exit /b %errorlevel%
