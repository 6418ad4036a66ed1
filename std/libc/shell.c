// Commands for the shell. musl's own would change the signals, and hand on descriptors by number.

#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include "stdio_impl.h"

// Gives the child's id, or -1.
static pid_t start(const char *command, const posix_spawn_file_actions_t *actions) {
    pid_t child;
    int error = posix_spawn(&child, "/bin/sh", actions, 0, (char *[]){"sh", "-c", (char *)command, 0}, 0);
    return error ? (errno = error, -1) : child;
}

static int status_of(pid_t child) {
    int status;
    return child < 0 || waitpid(child, &status, 0) < 0 ? -1 : status;
}

int system(const char *command) {
    return command ? status_of(start(command, 0)) : !access("/bin/sh", X_OK);
}

FILE *popen(const char *command, const char *mode) {
    int ends[2], writes = *mode == 'w';
    if (pipe(ends)) {
        return 0;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[!writes], !writes);
    FILE *stream = fdopen(ends[writes], mode);
    if (!stream) {
        close(ends[writes]);
    } else if ((stream->pipe_pid = start(command, &actions)) < 0) {
        fclose(stream);
        stream = 0;
    }
    posix_spawn_file_actions_destroy(&actions);
    close(ends[!writes]);
    return stream;
}

int pclose(FILE *stream) {
    pid_t child = stream->pipe_pid;
    fclose(stream);
    return status_of(child);
}
