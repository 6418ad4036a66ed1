#define _GNU_SOURCE
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t all_done = PTHREAD_COND_INITIALIZER;
static pthread_once_t once = PTHREAD_ONCE_INIT;
static long total, starts, done;
static _Thread_local long own = 5;

static pthread_key_t key;
static _Atomic long destroyed;

static void destroy(void *value) { destroyed += (long)value; }

static void count_start(void) { starts += 1 + pthread_key_create(&key, destroy); }

static void *work(void *number) {
    pthread_once(&once, count_start);
    pthread_setspecific(key, number);
    for (int i = 0; i < 20000; i++) {
        pthread_mutex_lock(&lock);
        total += (long)pthread_getspecific(key);
        pthread_mutex_unlock(&lock);
    }
    pthread_mutex_lock(&lock);
    done++;
    pthread_cond_broadcast(&all_done);
    pthread_mutex_unlock(&lock);
    return (void *)(own += (long)number);
}

static void relock(int kind) {
    pthread_mutexattr_t attributes;
    pthread_mutex_t mutex;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_settype(&attributes, kind);
    pthread_mutex_init(&mutex, &attributes);
    for (int i = 0; i < 2; i++) printf("%d ", pthread_mutex_lock(&mutex));
    for (int i = 0; i < 3; i++) printf("%d ", pthread_mutex_unlock(&mutex));
}

void threads(void) {
    pthread_t ids[4];
    for (long i = 0; i < 4; i++) pthread_create(&ids[i], 0, work, (void *)i);
    pthread_detach(ids[0]);
    pthread_mutex_lock(&lock);
    while (done < 4) pthread_cond_wait(&all_done, &lock);
    for (int i = 1; i < 4; i++) {
        void *result;
        pthread_join(ids[i], &result);
        printf("%ld ", (long)result);
    }
    struct timespec past = {time(0) - 1, 0};
    printf("%d ", pthread_cond_timedwait(&all_done, &lock, &past) == ETIMEDOUT);
    printf("%d ", pthread_mutex_trylock(&lock) == EBUSY);
    pthread_mutex_unlock(&lock);
    relock(PTHREAD_MUTEX_RECURSIVE);
    relock(PTHREAD_MUTEX_ERRORCHECK);
    printf("%ld %ld %ld %ld\n", total, starts, own, (long)destroyed);
}
