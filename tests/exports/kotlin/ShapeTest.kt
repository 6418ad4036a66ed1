@file:JvmName("ShapeTest")

import sample.*
import sample.closures.*
import sample.enums.*
import sample.errors.*
import sample.generics.IntStack
import sample.iterators.accounts
import sample.names.*
import sample.objects.*
import sample.tables.*
import sample.traits.*
import sample.values.*

fun topLevelDeclarations() {
    equal(3, addNumbers(right = 2, left = 1))
    equal(3, Sample.addNumbers(1, 2))
    equal(4L, org.example.other.twice(2))
    equal(250u, MAX_USERS)
    equal("grüß dich", GREETING)
    equal(listOf(2, 3, 5, 7), PRIMES.toList())
    equal(80.toUShort(), sample.network.ports.HTTP)
}

fun nullabilityAndGenerics() {
    val longest: String? = longest(listOf(), fallback = null)
    equal(null, longest)
    val inverted: Map<Int, String> = invert(mapOf("one" to 1))
    equal("one", inverted[1])
    val words = mutableListOf("b", "a")
    sortWords(words)
    equal(listOf("a", "b"), words)
    val (text: String, number: Int) = swap(org.rustlang.runtime.Tuple2(1, "x"))
    equal("x1", text + number)
    equal(listOf(0L, 1L), accounts(2).asSequence().map { it.intoBalance() }.toList())
    IntStack().use { stack ->
        stack.push(item = 4)
        equal(listOf(4, null), listOf(stack.pop(), stack.pop()))
    }
}

fun dataClasses() {
    val point = Point(y = 2, x = 1)
    val (x, y) = point.copy(y = 5)
    equal(1 to 5, x to y)
    point.x += 2
    equal(Point(6, 4), point + point)
    equal(Point(0, 0), Point.ORIGIN)
    equal(Point(1, 1), Point.create(-1, -1))
    check(Point.ORIGIN < point)
    equal("3/2", point.name())
    equal(null, Blob(byteArrayOf(), 1.0, listOf(), "note").copy(note = null).note)
}

fun unsignedTypes() {
    val counter = Counter(ULong.MAX_VALUE - 1u, listOf())
    counter.increment()
    equal(ULong.MAX_VALUE, counter.count)
    val (count: ULong, _) = counter.copy(count = 3u)
    equal(3uL, count)
    equal(1u, chainLength(Link(null)))
    Robot().use { equal(UInt.MAX_VALUE, it.work(hours = UInt.MAX_VALUE)) }
}

private fun Shape.label(): String = when (this) {
    Shape.Empty -> "empty"
    is Shape.Circle -> "circle $value"
    is Shape.Line -> "line ${_0.x}"
    is Shape.Rectangle -> "rectangle $width"
}

private fun Animal.legs(): Int = when (this) {
    Animal.Fish, is Mammal.Whale -> 0
    Pet.Cat, is Pet.Dog -> 4
}

fun sealedInterfaces() {
    val shapes = listOf(Shape.Empty.same(), Shape.DOT, Shape.square(side = 2.0))
    equal(listOf("empty", "circle 0.0", "rectangle 2.0"), shapes.map { it.label() })
    equal(4.0, shapes.sumOf { it.area() })
    equal(4, Animal.adopt("Rex").legs())
    equal(0, Mammal.Whale(tons = 9u).legs())
    val flipped = when (Level.entries[0].flipped()) {
        Level.LOW -> "low"
        Level.HIGH -> "high"
    }
    equal("high", flipped)
}

fun interfacesAndLambdas() {
    equal("Hi Ada", greet(Named { "Ada" }))
    equal("Dear Dr No", greet { "Dr No" })
    val worker = object : Worker {
        override fun name() = "Kim"

        override fun work(hours: UInt) = hours * 10u

        override fun toString() = "busy"
    }
    equal("50 Kim busy", employ(worker, worker))
    equal(listOf("bb"), keep(listOf("a", "bb")) { it.length > 1 })
    equal(12, applyTwice({ 2 * it }, 3))
}

/** E1, E2, E3 and E4. */
fun awkwardNames() {
    val broken = throwing<StoreErrorException> { lookUp("broken") }
    equal("disk (5)", broken.message)
    equal("disk", (broken.error as StoreError.Broken).message)
    equal(123, Awkward.native_(`object` = 1, `fun` = 2, `in` = 3))
    equal(2, Awkward(1, 2, 3).`in`)
    equal(Event.String("hi"), nextEvent(Event.Chat(Chat("hi"))))
    Door().use { door ->
        door.close_()
        check(door.isClosed())
    }
}
