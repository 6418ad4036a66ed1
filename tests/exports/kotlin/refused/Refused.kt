import sample.enums.Shape
import sample.tables.longest
import sample.tables.shout
import sample.values.Point

// kotlinc must refuse exactly the lines that end in a comment, with its words.

fun nullArgument() = shout(null) // cannot be a value of a non-null type

fun nullElement() = longest(listOf(null), null) // type mismatch

fun nullableResult() = longest(listOf(), null).length // only safe (?.)

fun lacksAVariant(shape: Shape) = when (shape) { // must be exhaustive
    Shape.Empty, is Shape.Circle, is Shape.Line -> 0
}

fun outsideACoroutine() = tasks.ready(1) // another suspend function

fun signedArgument() = tasks.streams.upTo(1) // UInt

fun fine() = Point(1, 2).copy(x = 3)
