@echo off
rem Starts the game from a checkout on Windows, and passes on any arguments.
call "%~dp0set-up.cmd" ""
if %errorlevel% neq 0 exit /b 1
"%~dp0..\.venv\Scripts\ubongo.exe" %*
exit /b %errorlevel%
