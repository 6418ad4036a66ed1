@file:JvmName("Awaiting")

package benchmarks

import boundary.awaits.ready
import boundary.awaits.yielding
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.yield

private suspend fun boxing(value: Int): Int = value

private suspend fun yieldingInKotlin(value: Int): Int {
    yield()
    return value
}

/** The JIT would remove a box that nothing keeps. */
private inline fun fill(results: Array<Any?>, crossinline call: suspend (Int) -> Any): Unit = runBlocking {
    for (index in results.indices) {
        results[index] = call(1000 + index)
    }
}

fun readyInKotlin(results: Array<Any?>): Unit = fill(results) { boxing(it) }

fun readyInRust(results: Array<Any?>): Unit = fill(results) { ready(it) }

fun suspendingInKotlin(results: Array<Any?>): Unit = fill(results) { yieldingInKotlin(it) }

fun suspendingInRust(results: Array<Any?>): Unit = fill(results) { yielding(it) }
