@file:JvmName("EcosystemTest")

import ecosystem.logging.logUnder
import ecosystem.timers.nap
import ecosystem.timers.sumOfTasks
import ecosystem.types.Order
import ecosystem.types.chronoInstant
import ecosystem.types.json
import ecosystem.types.postpone
import java.time.Instant
import java.time.LocalDate
import java.util.UUID
import java.util.logging.Logger
import kotlinx.coroutines.withTimeoutOrNull

fun otherCratesTypesAreTheJdks() {
    val order = Order(UUID(1, 2), "1.50".toBigDecimal(), extra = mapOf("a" to listOf(1L, null)))
    val due = order.copy(due = LocalDate.of(2024, 12, 31)).also(::postpone)
    equal(order.copy(due = LocalDate.of(2025, 1, 1)), due)
    equal("null", json(null)._1)
    equal("1 2", chronoInstant(Instant.ofEpochSecond(1, 2))._1)
}

fun tokioWorksUnderCoroutines() = coroutineTest {
    equal(55, sumOfTasks(10))
    equal(null, withTimeoutOrNull(20) { nap(600_000) })
}

fun logsReachTheHost() {
    val messages = mutableListOf<String>()
    val logger = Logger.getLogger("a.b").apply { setFilter { !messages.add(it.message) } }
    logUnder("a::b")
    equal(listOf("i") to "a.b", messages to logger.name)
}
