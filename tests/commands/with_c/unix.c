#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <netdb.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define SHOW(value) printf("%ld ", (long)(value))

static void sockets(void) {
    struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM}, *found;
    SHOW(getaddrinfo("127.0.0.1", "0", &hints, &found));
    int listener = socket(AF_INET, SOCK_STREAM, 0), client = socket(AF_INET, SOCK_STREAM, 0);
    SHOW(bind(listener, found->ai_addr, found->ai_addrlen));
    SHOW(listen(listener, 5));
    getsockname(listener, found->ai_addr, &found->ai_addrlen);
    struct pollfd waiting = {listener, POLLIN};
    SHOW(poll(&waiting, 1, 10));
    SHOW(connect(client, found->ai_addr, found->ai_addrlen));
    SHOW(poll(&waiting, 1, -1) + waiting.revents);
    struct sockaddr_in peer;
    socklen_t room = sizeof peer;
    int server = accept(listener, (struct sockaddr *)&peer, &room);
    char text[20] = {0};
    SHOW(recv(server, text, 4, MSG_DONTWAIT) < 0 && errno == EAGAIN);
    SHOW(write(client, "ping", 4) + shutdown(client, SHUT_WR));
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(server, &readable);
    FD_SET(client, &readable);
    SHOW(select(FD_SETSIZE, &readable, 0, 0, 0));
    SHOW(FD_ISSET(server, &readable) - FD_ISSET(client, &readable));
    SHOW(recv(server, text, sizeof text, MSG_WAITALL));
    printf("%s %s\n", text, inet_ntoa(peer.sin_addr));
    freeaddrinfo(found);
    close(listener), close(client), close(server);
}

static void folders_and_mappings(void) {
    char folder[] = "made-XXXXXX";
    int inner = open(mkdtemp(folder), O_RDONLY | O_DIRECTORY), file = openat(inner, "a", O_CREAT | O_RDWR, 0600);
    ftruncate(file, 8192);
    char *shared = mmap(0, 8192, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0), read_back[4] = {0};
    strcpy(shared + 5000, "map");
    SHOW(munmap(shared, 4096) + pwrite(file, "o", 1, 5001) + pread(file, read_back, 3, 5000));
    printf("%s %s ", shared + 5000, read_back);
    SHOW(munmap(shared + 4096, 4096) + close(file));
    DIR *listing = opendir(folder);
    int kinds = 0;
    for (struct dirent *entry; (entry = readdir(listing));) kinds += entry->d_type;
    SHOW(kinds + closedir(listing) + unlinkat(inner, "a", 0) + close(inner) + rmdir(folder));
}

static volatile sig_atomic_t heard;

static void hear(int number) { heard += number; }

static void children_and_signals(void) {
    char line[20];
    FILE *child = popen("echo $FOR_C; exit 3", "r");
    printf("%s", fgets(line, sizeof line, child));
    SHOW(WEXITSTATUS(pclose(child)));
    SHOW(WEXITSTATUS(system("exit 4")));
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGUSR2);
    signal(SIGUSR2, hear);
    sigprocmask(SIG_BLOCK, &set, 0);
    raise(SIGUSR2);
    SHOW(heard);
    sigprocmask(SIG_UNBLOCK, &set, 0);
    SHOW(heard);
}

static pthread_rwlock_t shared_lock = PTHREAD_RWLOCK_INITIALIZER;

static void *write_once(void *unused) {
    return (void *)(long)(pthread_rwlock_wrlock(&shared_lock) + pthread_rwlock_unlock(&shared_lock));
}

static void locks_and_times(void) {
    pthread_t writer;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 1 << 20);
    pthread_rwlock_rdlock(&shared_lock);
    pthread_create(&writer, &attributes, write_once, 0);
    usleep(20000);
    SHOW(pthread_rwlock_rdlock(&shared_lock));
    SHOW(pthread_rwlock_trywrlock(&shared_lock));
    pthread_rwlock_unlock(&shared_lock), pthread_rwlock_unlock(&shared_lock);
    SHOW(pthread_join(writer, 0));
    for (int summer = -1; summer < 2; summer++) {
        struct tm fields = {.tm_year = 120, .tm_mon = 18, .tm_mday = -3, .tm_min = 70, .tm_isdst = summer};
        SHOW(mktime(&fields));
        printf("%s", asctime(&fields));
    }
}

void as_unix(void) {
    printf("%s %d\n", setlocale(LC_ALL, 0), !setlocale(LC_ALL, "none"));
    sockets();
    folders_and_mappings();
    children_and_signals();
    locks_and_times();
}
