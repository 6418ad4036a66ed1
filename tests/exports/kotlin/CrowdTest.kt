@file:JvmName("CrowdTest")

import java.util.concurrent.Executors
import java.util.concurrent.atomic.AtomicIntegerArray
import kotlin.random.Random
import kotlinx.coroutines.*
import tasks.census.allocatedBytes
import tasks.census.liveWitnesses
import tasks.gates.Gate

private const val CROWD = 100_000
private const val LANES = 8
private const val ROUNDS = 1_000_000

private fun threads(count: Int) = Executors.newFixedThreadPool(count).asCoroutineDispatcher()

fun aCrowdWaitsOnTwoThreads() = coroutineTest {
    threads(2).use { two ->
        Gate().use { gate ->
            val (bytes, threads) = allocatedBytes() to Thread.activeCount()
            val crowd = List(CROWD) { async(two) { gate.pass() } }
            while (gate.polls() < CROWD) delay(10)
            val each = (allocatedBytes() - bytes) / CROWD
            println("bytes of Rust memory for each coroutine: $each")
            check(each < 1024)
            equal(CROWD.toLong(), liveWitnesses())
            // The one more drops collected objects.
            check(Thread.activeCount() <= threads + 3)
            gate.open(1)
            equal(CROWD, crowd.awaitAll().sum())
        }
    }
}

/** A lost wake-up would leave a round waiting, and a second drop would count below zero. */
fun completionWakeAndCancelRace() = coroutineTest {
    val outcomes = AtomicIntegerArray(2)
    threads(4).use { pool ->
        List(LANES) { lane ->
            launch(pool) {
                val random = Random(lane)
                Gate().use { gate ->
                    repeat(ROUNDS / LANES) { round ->
                        outcomes.incrementAndGet(if (race(gate, round, random)) 0 else 1)
                    }
                }
            }
        }.joinAll()
    }
    println("completed and cancelled: $outcomes")
    check(outcomes[0] > ROUNDS / 4 && outcomes[1] > 0)
}

private suspend fun race(gate: Gate, round: Int, random: Random): Boolean = coroutineScope {
    var result: Int? = null
    val start = if (random.nextBoolean()) CoroutineStart.UNDISPATCHED else CoroutineStart.DEFAULT
    val passing = launch(start = start) { result = gate.pass() }
    val cancels = random.nextBoolean()
    val moves = listOf({ gate.open(round) }, { gate.rattle() }, { if (cancels) passing.cancel() })
    moves.shuffled(random).map { launch { it() } }.joinAll()
    passing.join()
    check(result == round || cancels && result == null)
    gate.shut()
    result != null
}
