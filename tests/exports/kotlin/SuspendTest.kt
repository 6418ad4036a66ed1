@file:JvmName("SuspendTest")

import java.util.concurrent.Executors
import kotlin.coroutines.Continuation
import kotlin.coroutines.EmptyCoroutineContext
import kotlin.coroutines.startCoroutine
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*
import org.rustlang.runtime.RustPanic
import org.rustlang.runtime.await
import tasks.*
import tasks.callbacks.*
import tasks.census.liveWitnesses
import tasks.gates.Gate
import tasks.objects.*
import tasks.objects.Job as RustJob
import tasks.streams.*

fun results() = coroutineTest {
    equal(4, ready(4))
    equal(Unit, nap(millis = 1))
    equal("a-b", joinedLater(glue = "-", words = listOf("a", "b")))
    equal(ULong.MAX_VALUE - 2u, unsignedLater(2u))
    equal(null, maybeLater(null))
    equal(9L, fromAThread(9))
    equal(7, boxed(7))
    equal(5, RustJob.Add(2, 3).run())
    Client.connect("c").use { client ->
        val user: User = client.fetch(id = 3)
        equal("hello, c-3", user.greeting())
    }
}

fun javasFormCanBeAwaited() = coroutineTest {
    equal(4, Tasks.ready(4).await<Int>())
    equal(8, Tasks.plusOne(Tasks.boxed(7)).await())
    Client("c").use { equal(1L, it.fetchAsync(1).await().id) }
    equal(null, withTimeoutOrNull(5) { Tasks.nap(3_600_000).await() })
}

fun failures() = coroutineTest {
    for (pauses in listOf(false, true)) {
        equal(Refusal(3), throwing<RefusalException> { refuse(3, pauses) }.error)
        check("boom" in throwing<RustPanic> { explode(pauses) }.message!!)
    }
}

fun aTimeoutDropsTheFuture() = coroutineTest {
    throwing<TimeoutCancellationException> { withTimeout(5) { nap(3_600_000) } }
    equal(0L, liveWitnesses())
}

fun manyAtOnce() = coroutineTest {
    Client("c").use { client ->
        val users = (1L..200).map { async(Dispatchers.Default) { client.fetch(it) } }.awaitAll()
        equal((1L..200).toList(), users.map { it.id })
    }
    equal(8 * 5050L, sumOfSpawned(8, 100))
    check(shortNapWins())
}

fun aCancelledParentDropsEveryFuture() = coroutineTest {
    val parent = launch { repeat(10) { launch { nap(3_600_000) } } }
    while (liveWitnesses() < 10) yield()
    parent.cancelAndJoin()
    equal(0L, liveWitnesses())
}

/** E9. */
fun cancellingFreesAnAsyncLock() = coroutineTest {
    Client("c").use { client ->
        Gate().use { gate ->
            val holder = launch(start = CoroutineStart.UNDISPATCHED) { client.visit(gate) }
            holder.cancelAndJoin()
            gate.open(0)
            equal(1, client.visit(gate))
        }
    }
}

fun oneThreadPollsAndResumes() = coroutineTest {
    Executors.newSingleThreadExecutor().asCoroutineDispatcher().use { dispatcher ->
        withContext(dispatcher) {
            val own = Thread.currentThread()
            Gate().use { gate ->
                val passing = async { gate.pass().also { equal(own, Thread.currentThread()) } }
                yield()
                equal(1, gate.polls())
                withContext(Dispatchers.IO) { gate.open(5) }
                equal(5, passing.await())
            }
            equal(listOf(own.name, own.name), polledOn { Thread.currentThread().name })
            fromAThread(1)
            equal(own, Thread.currentThread())
        }
    }
}

fun noDispatcherIsNeeded() {
    val outcome = java.util.concurrent.CompletableFuture<Result<String>>()
    suspend { joinedLater(listOf("x"), "") }.startCoroutine(Continuation(EmptyCoroutineContext, outcome::complete))
    equal("x", outcome.join().getOrThrow())
}

fun flowsAreColdAndMakeOnlyWhatIsTaken() = coroutineTest {
    takeCountMade()
    val flow: Flow<Int> = naturals()
    equal(0L, liveWitnesses())
    repeat(2) {
        equal(listOf(0, 1, 2), flow.onEach { delay(2) }.take(3).toList())
        equal(3, takeCountMade())
        equal(0L, liveWitnesses())
    }
    equal(99_999u, upTo(100_000u).last())
    equal(listOf(0, 1, 2), flow.flowOn(Dispatchers.IO).take(3).toList())
    Client("ab").use { equal(listOf("a", "b"), it.letters().toList()) }
}

fun flowsFailAndAreCancelled() = coroutineTest {
    equal(listOf(0, 1, -2), refusingThird().catch { emit(-(it as RefusalException).error.code) }.toList())
    equal(null, withTimeoutOrNull(5) { silent().first() })
    equal(null, withTimeoutOrNull(5) { upTo(UInt.MAX_VALUE).flowOn(Dispatchers.Default).last() })
}

fun rustCollectsAFlow() = coroutineTest {
    var emitted = 0
    val ended = CompletableDeferred<Throwable?>()
    val endless = flow {
        while (true) {
            delay(1)
            emit("item ${emitted++}")
        }
    }
    equal(listOf("item 0", "item 1"), firstOf(endless.onCompletion { ended.complete(it) }, 2u))
    check(ended.await() is CancellationException)
    equal(2, emitted)
}

fun kotlinImplementsWithSuspend() = coroutineTest {
    val source = object : Source {
        override suspend fun load(key: String): String {
            if (key == "at once") return "."
            delay(1)
            if (key.isEmpty()) throw RefusalException(Refusal(4))
            return key + currentCoroutineContext()[CoroutineName]?.name
        }
    }
    val loaded = withContext(CoroutineName("!")) { loadAll(source, listOf("a", "", "at once")) }
    equal(listOf("a!a!", "refused with 4", ".."), loaded)
    equal("..", source.loadTwice("at once"))
    equal(listOf("bb"), loadAll(Source { it }, listOf("b")))
    Echo().use { equal("xx", it.loadTwice("x")) }

    val feed = object : Feed {
        override suspend fun size() = 2u.also { yield() }

        override fun entries() = flowOf("a", "b", "c")
    }
    equal(listOf("a", "b"), readFeed(feed))
}

fun droppingCancelsKotlinsCall() = coroutineTest {
    val ended = CompletableDeferred<Unit>()
    val source = Source {
        try {
            awaitCancellation()
        } finally {
            ended.complete(Unit)
        }
    }
    equal(null, loadInTime(source, 5))
    ended.await()
}

fun suspendLambdas() = coroutineTest {
    equal(12, applyTwice({ delay(1); 2 * it }, 3))
    val words = mutableListOf<String>()
    eachWord("a b c") { yield(); words += it }
    equal(listOf("a", "b", "c"), words)
    equal("own", throwing<IllegalStateException> { eachWord("a") { yield(); error("own") } }.message)
}
