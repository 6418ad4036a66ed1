@file:JvmName("RecordsTest")

import modern.Span

fun aRecordIsADataClass() {
    val span = Span(start = 7u, notes = listOf("a")).copy(weight = 200u).shifted(by = 1u)
    val (start, length) = span
    equal(listOf(8u, 1.toShort(), listOf("a"), 200.toUByte()), listOf(start, length, span.notes, span.weight))
    equal(start, span.start)
}
