/* Never looks: it drives on until it crashes, turns right, and carries on for ever. */
#include <stdio.h>

static char ask(const char *command) {
    char reply[16] = "";
    printf("%s\n", command);
    fflush(stdout);
    return fgets(reply, sizeof reply, stdin) ? reply[0] : 0;
}

int main(void) {
    for (;;)
        if (ask("moveForward") == 'c')
            ask("turnRight");
}
