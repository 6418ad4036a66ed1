@file:JvmName("UnsignedTypesTest")

import kotlinx.coroutines.flow.flowOf
import kotlinx.coroutines.flow.toList
import kotlinx.coroutines.runBlocking
import numbers.wide.*

private const val NEXT_PORT: UShort = PORT

private fun <T> same(expected: T, actual: T) = Check.equal(expected, actual)

fun topLevel() {
    val text = describe(UByte.MAX_VALUE, UShort.MAX_VALUE, UInt.MAX_VALUE, 5u, ULong.MAX_VALUE)
    same("255 65535 4294967295 5 18446744073709551615", text)
    same(UInt.MAX_VALUE, nextId(id = UInt.MAX_VALUE - 1u))
    same("200 50000 4294967295 18446744073709551615", "$LEVEL $NEXT_PORT $MASK $ALL")
    same(UShort.MAX_VALUE, Socket.HIGHEST)
}

fun nullable() {
    same(listOf(UShort.MAX_VALUE, null), listOf(orLast(null), orLast(1u)))
    same(ULong.MAX_VALUE, sameTotal(ULong.MAX_VALUE))
    same(UInt.MAX_VALUE, MAYBE)
    same(50_000.toUShort(), Peer.Port(50_000u).port())
    same(null, Peer.Unknown.port())
    Ticker(UInt.MAX_VALUE - 200u).use { same(listOf(UInt.MAX_VALUE, null), listOf(it.advance(200u), it.advance(null))) }
}

fun properties() {
    val socket = Socket.local(50_000u).copy(level = 200u)
    socket.id -= 1u
    val (level: UByte, port: UShort, id: UInt) = socket
    same("200 50000 4294967294", "$level $port $id")
    same(50_255u, socket.portPlus(255u))
    same(socket, Socket(200u, 50_000u, UInt.MAX_VALUE - 1u, ULong.MAX_VALUE, -1))
}

@Suppress("FINAL_UPPER_BOUND")
private fun <T : Limits> portOf(limits: T): UShort? = limits.port

fun nullableProperties() {
    val limits = Limits(port = 50_000u, id = null, total = ULong.MAX_VALUE, level = 200u)
    same(UInt.MAX_VALUE, limits.idOr(UInt.MAX_VALUE))
    limits.id = 3_000_000_000u
    val (port: UShort?, id: UInt?, total: ULong?) = limits.copy(level = 255u)
    same("50000 3000000000 18446744073709551615", "$port $id $total")
    same("Limits(port=null, id=3000000000, total=1, level=200)", limits.copy(port = null, total = 1u).toString())
    same(listOf(port, port), listOf(portOf(limits), limits.let(Limits::port)))
}

fun implementations() {
    same("65535 4294967040", askRouter { id -> (id shr 16).toUShort() })
    val router = object : Router {
        override fun route(id: UInt): UShort = 1u

        override fun fallback(level: UByte): UInt = super.fallback(level) + 1u
    }
    same("1 4294967041", askRouter(router))
    Ticker(0u).use { same(UShort.MAX_VALUE to 4294967040u, it.route(UInt.MAX_VALUE) to it.fallback(255u)) }

    same("Some(65535) None", askFinder { id -> id?.toUShort() })
    val finder = object : Finder {
        override fun find(id: UInt?): UShort? = if (id == null) 40_000u else null
    }
    same("None Some(40000)", askFinder(finder))
}

fun suspending() = runBlocking {
    same(listOf(UByte.MAX_VALUE, null), listOf(later(UByte.MAX_VALUE), later(null)))
    same(UInt.MAX_VALUE, awaiting { port -> port * 65_537u })
    same(listOf(UShort.MAX_VALUE), doubled(flowOf(UByte.MAX_VALUE), 65_025u).toList())
    same("65535", askFetcher { id -> id.toUShort() })
    Remote().use {
        same(UInt.MAX_VALUE, it.echo(UInt.MAX_VALUE))
        same(4294967295L, it.echoAsync(UInt.MAX_VALUE).join())
    }
}
