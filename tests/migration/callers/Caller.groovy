import com.acme.shapes.*

def side = { Shape shape ->
    switch (shape) {
        case Shape.Square: return shape.side
        default: return 0
    }
}
new Tally().withCloseable { tally ->
    tally.bump()
    print "${Citizen.sumOf(4) { it * it }} ${Citizen.area(new Shape.Square(3))} ${side(new Shape.Square(5))} ${tally.bump()}"
}
