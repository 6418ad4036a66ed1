#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <regex.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void say_goodbye(void) { printf("goodbye, with no end of line"); }

static void text(int n) {
    char line[80], word[8], *rest;
    snprintf(line, sizeof line, "%-5s|%+08.3f|%#llx|%e|%c", "ab", n / 3.0, -1LL, 1e-300 * n, toupper('q'));
    printf("%s %zu %s\n", line, strlen(line), strstr(line, "0x"));
    double number = strtod("0x1.8p3tail", &rest);
    int count = sscanf("-42 words", "%d %7s", &n, word);
    printf("%g %s %d %d %s %ld\n", number, rest, count, n, word, strtol("99999999999999999999", 0, 10));
    printf("%d %s %s\n", errno == ERANGE, strerror(ENOENT), getenv("FOR_C"));
    regex_t pattern;
    regmatch_t found;
    regcomp(&pattern, "b+[0-9]", REG_EXTENDED);
    regexec(&pattern, "abb7", 1, &found, 0);
    printf("%d %d\n", (int)found.rm_so, (int)found.rm_eo);
    regfree(&pattern);
}

static void memory(int n) {
    int *numbers = calloc(n, sizeof(int));
    numbers = realloc(numbers, 100000 * sizeof(int));
    for (int i = n; i < 100000; i++) numbers[i] = i * 7919u % 10007;
    qsort(numbers, 100000, sizeof(int), compare);
    void *aligned, *volatile huge = calloc(SIZE_MAX / n, n + 1);
    int code = posix_memalign(&aligned, 4096, 10);
    printf("%d %d %d %d %d\n", numbers[0], numbers[50000], code, (int)((uintptr_t)aligned % 4096), !huge);
    free(numbers);
    free(aligned);
}

static void files(void) {
    char line[20];
    FILE *file = fopen("from c.txt", "w");
    fputs("one\n", file);
    fclose(file);
    rename("from c.txt", "moved.txt");
    file = fopen("moved.txt", "a+");
    fprintf(file, "two %d\n", 2);
    fseek(file, 4, SEEK_SET);
    printf("%s", fgets(line, sizeof line, file));
    printf("%ld ", ftell(file));
    printf("%d ", fgetc(file));
    printf("%d\n", fclose(file));
    int descriptor = open("moved.txt", O_RDWR | O_CREAT | O_EXCL, 0600);
    printf("%d %d ", descriptor, errno == EEXIST);
    printf("%d ", remove("moved.txt"));
    file = fopen("moved.txt", "r");
    printf("%d %d ", !file, errno == ENOENT);
    printf("%d\n", close(999) == -1 && errno == EBADF);
    fputs("left open", fopen("left.txt", "w"));
}

static void positions(void) {
    char bytes[8] = "", folder[4096];
    int descriptor = open("placed", O_RDWR | O_CREAT | O_NOFOLLOW, 0600);
    struct stat by_name, by_descriptor;
    pwrite(descriptor, "abcdef", 6, 10);
    printf("%zd ", pread(descriptor, bytes, 7, 12));
    printf("%s %ld ", bytes, (long)lseek(descriptor, 0, SEEK_CUR));
    fchmod(descriptor, 0640);
    stat("placed", &by_name);
    unlink("placed");
    fstat(descriptor, &by_descriptor);
    printf("%o %ld %d ", by_name.st_mode, (long)by_name.st_size, by_name.st_uid == geteuid());
    printf("%d %d %d ", (int)by_name.st_nlink, (int)by_descriptor.st_nlink, by_name.st_ino == by_descriptor.st_ino);
    printf("%d %d ", access("placed", F_OK), !getcwd(folder, 2));
    printf("%d\n", !access(getcwd(folder, sizeof folder), R_OK | W_OK));
    close(descriptor);
}

void library(int n) {
    atexit(say_goodbye);
    text(n);
    memory(n);
    files();
    positions();
    int exponent;
    double fraction = frexp(n * 100.0, &exponent);
    printf("%.12g %d %.12g %.12g %ld\n", fraction, exponent, erf(1.0 / n), sin(n) * cbrt(n), lround(n / 2.0));
    char date[40];
    time_t moment = 1000000000;
    strftime(date, sizeof date, "%a %F %T", gmtime(&moment));
    printf("%s %d\n", date, time(0) > moment);
    strftime(date, sizeof date, "%T %z", localtime(&moment));
    printf("%s %d\n", date, localtime(&moment)->tm_isdst);
}
