@echo off
rem Runs the model's and the storage's tests on Windows, and passes any arguments to pytest.
rem The others need Xvfb and more of Linux's tools.
setlocal
call "%~dp0set-up.cmd" "[test]"
if %errorlevel% neq 0 exit /b 1
cd /d "%~dp0.."
.venv\Scripts\python.exe -m pytest -o "testpaths=tests/model tests/storage" %*
exit /b %errorlevel%
