/* hold.exe FILE: has the file open as Excel would, from when it prints a line until its input
 * ends. With a second argument, others cannot even read it. */
#include <stdio.h>
#include <windows.h>

int main(int count, char **arguments)
{
    if (count < 2 ||
        CreateFileA(arguments[1], GENERIC_READ | GENERIC_WRITE, count > 2 ? 0 : FILE_SHARE_READ,
                    NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE)
        return 1;
    puts("open");
    fflush(stdout);
    getchar();
    return 0;
}
