import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout
import tasks.census.liveWitnesses

fun <T> equal(expected: T, actual: T) = Check.equal(expected, actual)

inline fun <reified T : Throwable> throwing(action: () -> Unit): T {
    val thrown = runCatching(action).exceptionOrNull()
    return thrown as? T ?: throw AssertionError("expected ${T::class.java}", thrown)
}

/** Fails instead of hanging, and if a Rust future is left. */
fun coroutineTest(body: suspend CoroutineScope.() -> Unit) {
    runBlocking { withTimeout(240_000, body) }
    equal(0L, liveWitnesses())
}
