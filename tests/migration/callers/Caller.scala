import com.acme.shapes._
import scala.util.Using

object Caller {
  def side(shape: Shape): Int = shape match {
    case square: Shape.Square => square.side
    case _ => 0
  }

  def main(arguments: Array[String]): Unit = Using.resource(new Tally()) { tally =>
    tally.bump()
    print(s"${Citizen.sumOf(4, n => n * n)} ${Citizen.area(new Shape.Square(3))} ${side(new Shape.Square(5))} ${tally.bump()}")
  }
}
