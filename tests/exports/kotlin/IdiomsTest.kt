@file:JvmName("IdiomsTest")

import idioms.borrowing.Database
import idioms.defaults.Counter
import idioms.defaults.Settings
import idioms.defaults.Shape
import idioms.defaults.greet
import idioms.defaults.wait_
import idioms.errors.LoadErrorException
import idioms.errors.load
import idioms.generic_traits.IntFeed
import idioms.generic_traits.parseOrExplain
import idioms.generic_traits.total
import idioms.generic_traits.twoAfter
import idioms.macros.Metres
import idioms.macros.conditional.Conf
import idioms.macros.conditional.Engine
import idioms.mappings.newest
import idioms.mappings.nextIds
import idioms.properties.Lease
import idioms.properties.Thermostat
import idioms.properties.Timer
import idioms.properties.Titled
import idioms.properties.duration
import idioms.properties.extended
import idioms.properties.titleOf
import idioms.sharing.Client
import idioms.sharing.Pool
import idioms.sharing.Query
import idioms.standard.byBytes
import idioms.standard.range
import kotlin.random.Random
import kotlin.time.Duration
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.nanoseconds
import kotlin.time.Duration.Companion.seconds
import kotlin.time.toJavaDuration
import kotlinx.coroutines.delay
import org.rustlang.runtime.Range

fun argumentsHaveDefaults() = coroutineTest {
    equal("Hello Ann!!", greet(name = "Ann", times = 2u))
    equal("Hi Dr Ann!", greet("Hi", "Ann", title = "Dr "))
    equal(2.milliseconds, wait_())
    equal(3.milliseconds, wait_(3.milliseconds))
    equal(Shape.Circle(2.0), Shape.Circle().scaled())
    Counter().use {
        equal(11L, it.add())
        equal(5L, it.add(limit = 5u))
        equal(105L, it.read())
    }
    equal(6, Metres(3).times().amount)
}

fun fieldsHaveDefaults() {
    val settings = Settings(host = "h", proxy = "p")
    equal(Settings("h", 50_000u, "p", emptyList(), 3u), settings)
    equal(null, Settings("h", retries = null).retries)
    equal("h:1/", settings.copy(port = 1u).url())
}

fun objectsHaveProperties() {
    Thermostat().use {
        it.target += 1
        it.isOn = true
        it.serial -= 1u
        it.delay = 2.seconds
        equal(listOf("hall at 21", true, UInt.MAX_VALUE - 1u, 2.seconds), listOf(it.label, it.isOn, it.serial, it.delay))
    }
    equal("t", titleOf(object : Titled { override val title = "t" }))
    val fixed = object : Thermostat() { override val label get() = "fixed" }
    equal("fixed", (fixed as Thermostat).label)
}

fun durationsAreKotlins() {
    val lease = Lease("e", 1.hours)
    lease.grace = 5.seconds
    equal(1.hours + 5.seconds, lease.total)
    equal(Lease.LONGEST, lease.copy(grace = null).total)
    equal(2.seconds, extended(Timer { it * 2 }, 1.seconds))
    throwing<IllegalArgumentException> { extended(Timer { it }, -1.seconds) }
    throwing<IllegalArgumentException> { duration(1L shl 40, 1) }

    val random = Random(1)
    val some = List(500) { random.nextLong().ushr(it % 63 + 1).let { n -> if (it % 2 == 0) n.nanoseconds else n.milliseconds } }
    for (time in some + Duration.ZERO + Duration.INFINITE) {
        equal(time, time.toJavaDuration().let { duration(it.seconds, it.nano) })
        equal(time, extended(Timer { it }, time))
    }
}

fun aVariantCanBeCaught() {
    equal(3u, throwing<LoadErrorException.Syntax> { load("x") }.error.line)
    equal("no such file", throwing<LoadErrorException.Io> { load("missing") }.error.value.message)
    equal("no space", throwing<LoadErrorException> { load("full") }.cause?.cause?.message)
}

fun objectsAreSharedAndLent() = coroutineTest {
    Pool(2).use { pool -> Client(pool).use { check(it.pool() === pool && pool.sizeLater() == 2) } }
    equal("a&b", Query().use { it.and("a").and("b").text() })
    Database().use { database ->
        database.beginLater().insert("a").commit()
        database.atomically { it.insert("b") }
        equal(listOf("a", "b"), database.rows())
    }
}

fun genericTraitsAreInterfaces() = coroutineTest {
    equal(3, total({ it.length }, listOf("a", "bc")))
    equal("2", parseOrExplain({ it.length.toLong() }, "ab"))
    equal(12u, twoAfter(IntFeed { delay(1); it + 1u }, 10u))
}

fun mappedAndStandardTypesCross() {
    equal("2.0", newest(listOf("1.9"), listOf("2.0")))
    equal(listOf(2L), nextIds(longArrayOf(1)).toList())
    equal("1..4", range(Range(1, 4))._1)
    equal(7, byBytes(mapOf(byteArrayOf(1) to 7))._0[byteArrayOf(1)])
    equal(3, Engine(Conf(1), extra = 2).use { it.size })
}
