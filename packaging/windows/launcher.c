/* Runs the game in this process, so that the taskbar and the firewall name it, and not Python.
   It is built twice: without a console for the game, and with one for the commands. */

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST_PATH 32768

typedef int PythonMain(int count, wchar_t **arguments);

static int refuse(void)
{
    const wchar_t *message = L"Ubongo cannot start: the files in its _internal folder are missing or damaged. "
                             L"Unpack the whole zip first, or install the game again.";
    if (GetStdHandle(STD_ERROR_HANDLE))
        fwprintf(stderr, L"%ls\n", message);
    else
        MessageBoxW(NULL, message, L"Ubongo", MB_ICONERROR);
    return 1;
}

int wmain(int count, wchar_t **given)
{
    static wchar_t path[LONGEST_PATH + 64];
    if (!GetModuleFileNameW(NULL, path, LONGEST_PATH))
        return refuse();
    wcscpy(wcsrchr(path, L'\\'), L"\\_internal");
    SetDllDirectoryW(path);
    wcscat(path, L"\\" PYTHON_DLL);
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    PythonMain *run = python ? (PythonMain *)(void *)GetProcAddress(python, "Py_Main") : NULL;

    /* `sys.frozen` tells the game that `sys.executable` is the game itself. */
    wchar_t *ours[] = {given[0], L"-Xutf8", L"-c", L"import sys; sys.frozen = True; import ubongo_desktop.__main__"};
    int added = ARRAYSIZE(ours);
    wchar_t **arguments = calloc(added + count, sizeof *arguments);
    if (!run || !arguments)
        return refuse();
    memcpy(arguments, ours, sizeof ours);
    memcpy(arguments + added, given + 1, (count - 1) * sizeof *given);
    return run(added + count - 1, arguments);
}
