/* turnproc.exe: runs the Python in the folder `program` beside it, and keeps its own window open on a failure. */

#include <windows.h>
#include <shlwapi.h>

#define LONGEST 32768

/* Not in the catalogues, which are missing when these are needed. */
static const wchar_t NOT_UNZIPPED[] =
    L"turnproc.exe cannot start without the folder \"program\" beside it.\n"
    L"Right-click the zip, choose \"Extract All\", and start turnproc.exe in the new folder.\n\n"
    L"turnproc.exe не запустится без папки «program» рядом с ним.\n"
    L"Щёлкните по архиву правой кнопкой, выберите «Извлечь все» и запустите turnproc.exe в новой папке.\n\n"
    L"turnproc.exe не може да тръгне без папката „program“ до него.\n"
    L"Щракнете с десния бутон върху архива, изберете „Извличане на всички“ и пуснете turnproc.exe от новата папка.\n";
static const wchar_t NOT_STARTED[] =
    L"Windows did not start this file. An antivirus may be blocking it.\n"
    L"Windows не запустила этот файл. Возможно, его блокирует антивирус.\n"
    L"Windows не пусна този файл. Може би го спира антивирусна програма.\n";
static const wchar_t PRESS_ENTER[] = L"\nPress Enter / Нажмите Enter / Натиснете Enter\n";

static wchar_t python[LONGEST + 32], command[2 * LONGEST + 64];
static char bytes[3 * LONGEST];

static void say(const wchar_t *text) {
    HANDLE out = GetStdHandle(STD_ERROR_HANDLE);
    DWORD written;
    if (!WriteConsoleW(out, text, lstrlenW(text), &written, NULL)) {
        int size = WideCharToMultiByte(CP_UTF8, 0, text, lstrlenW(text), bytes, sizeof bytes, NULL, NULL);
        WriteFile(out, bytes, size, &written, NULL);
    }
}

/* After a double click nothing else is on the console, and it would close before it could be read. */
static void hold_window(void) {
    HANDLE keyboard = GetStdHandle(STD_INPUT_HANDLE);
    DWORD process, count;
    if (GetConsoleProcessList(&process, 1) == 1 && FlushConsoleInputBuffer(keyboard)) {
        say(PRESS_ENTER);
        ReadConsoleW(keyboard, command, 2, &count, NULL);
    }
}

/* Python gets Ctrl+C too, and decides what it means. */
static BOOL WINAPI leave_to_python(DWORD event) { return event == CTRL_C_EVENT; }

/* Ending this process then ends Python, but not the browser that Python has started. */
static void tie_to_this_process(HANDLE process) {
    static JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits;
    HANDLE job = CreateJobObjectW(NULL, NULL);
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

static DWORD run(void) {
    static STARTUPINFOW startup;
    PROCESS_INFORMATION child;
    DWORD status = 1;

    GetModuleFileNameW(NULL, python, LONGEST);
    lstrcpyW(StrRChrW(python, NULL, L'\\'), L"\\program\\python.exe");
    if (GetFileAttributesW(python) == INVALID_FILE_ATTRIBUTES) {
        say(NOT_UNZIPPED);
        return status;
    }

    /* -I keeps out the current folder, and the settings of any other Python on the machine. */
    lstrcpyW(command, L"\"");
    lstrcatW(command, python);
    lstrcatW(command, L"\" -I -m turnproc_entry ");
    lstrcatW(command, PathGetArgsW(GetCommandLineW()));

    GetStartupInfoW(&startup);
    SetConsoleCtrlHandler(leave_to_python, TRUE);
    if (!CreateProcessW(python, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child)) {
        say(python);
        say(L"\n");
        say(NOT_STARTED);
        return status;
    }
    tie_to_this_process(child.hProcess);
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return status;
}

/* The entry point. There is no C library, which would take minutes to build. */
void start(void) {
    DWORD status = run();
    if (status) hold_window();
    ExitProcess(status);
}
