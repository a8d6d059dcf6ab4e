@echo off
rem Double-click to play. After an error the window stays open, so that it can be read.
setlocal
title PokeWar
set "LAUNCH=%~dp0..\launch.py"
rem tomllib came with Python 3.11.
set "NEW_ENOUGH=import tomllib"

rem Try each by running it: "python" may be only a shortcut to the Microsoft Store.
rem It may also be a batch file, as pyenv-win's is, and only "call" comes back from one.
set "PYTHON=py -3"
call %PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start
set "PYTHON=python"
call %PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start
set "PYTHON=python3"
call %PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start

echo PokeWar needs Python 3.11 or later, and none was found.
echo Install it from https://www.python.org/downloads/ and start again.
pause
exit /b 1

:start
rem "call" expands its line twice. The doubled signs keep a percent sign or caret in the path as it is.
call %PYTHON% "%%LAUNCH%%" %*
set "STATUS=%ERRORLEVEL%"
if not "%STATUS%"=="0" pause
exit /b %STATUS%
