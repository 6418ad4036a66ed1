import static java.util.Arrays.asList;

import java.io.*;
import java.util.*;
import org.rustlang.runtime.RustPanic;
import sample.enums.*;
import sample.values.*;

public class ValueTest {
    static Object reserialised(Object value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    public static void aValueHasFieldsGettersAndComponents() throws Exception {
        Point point = new Point(3, -4);
        Check.equal(asList(3, -4, 3, -4), asList(point.x, point.getY(), point.component1(), point.component2()));
        Check.equal("Point(x=3, y=-4)", point.toString());
        Check.equal(point, reserialised(point));
        Check.equal(new Point(3, -4), Point.ORIGIN.plus(point));
        Check.equal(7, point.norm());
        Check.that(point.compareTo(new Point(3, 0)) < 0 && point.compareTo(point) == 0);
        Check.equal(4.0, Values.width(new Range(1, 5)).value);
        Check.equal(5, new Range(1, 5)._1);
        Check.that(!Serializable.class.isAssignableFrom(Bank.class));
    }

    public static void newIsAConstructorUnlessItsSignatureIsTaken() {
        Check.equal(new Point(3, 4), Point.create(3, -4));
        Check.equal(10L, new Counter().count);
    }

    public static void mutableMethodsWriteBack() {
        Counter counter = new Counter(1, asList());
        counter.increment();
        Check.equal(new Counter(2, asList("now 2")), counter);
        Check.throwing(RustPanic.class, counter::incrementThenPanic);
        Check.equal(3L, counter.count);
    }

    static Blob blob(int last) {
        return new Blob(new byte[] {1}, Double.NaN, asList(new byte[] {2, (byte) last}), null);
    }

    /** E5 */
    public static void equalityIsStructural() {
        Check.equal(blob(3), blob(3));
        Check.equal(blob(3).hashCode(), blob(3).hashCode());
        Check.that(!blob(3).equals(blob(4)) && !blob(3).equals(null));
        Check.equal("Blob(bytes=[1], weight=NaN, chunks=[[2, 3]], note=null)", blob(3).toString());
    }

    public static void handWrittenTraitsAreUsed() {
        Check.equal(1, new HashSet<>(asList(new Header("Host"), new Header("HOST"))).size());
        Check.that(!new Header("Host").equals(new Header("Date")));
        Check.equal("Host:", new Header("Host").toString());
    }

    public static void anEnumIsAnInterfaceWithAClassForEachVariant() throws Exception {
        Shape.Line line = new Shape.Line(Point.ORIGIN, new Point(1, 1));
        List<Shape> shapes = asList(new Shape.Empty(), new Shape.Circle(2), line, new Shape.Rectangle(2, 3));
        for (int index = 0; index < shapes.size(); index++) {
            Shape shape = shapes.get(index);
            Check.equal(index, Shape.variantIndex(shape));
            Check.that(Shape.eq(shape, shape.same()) && !Shape.eq(shape, Shape.DOT));
            Check.equal(shape, reserialised(shape));
        }
        Check.same(Shape.Empty.INSTANCE, new Shape.Empty().same());
        Check.same(Shape.Empty.INSTANCE, reserialised(Shape.Empty.INSTANCE));
        Check.equal(2.0, ((Shape.Circle) shapes.get(1)).value);
        Check.equal(1, line._1.y);
        Check.equal(5.0, ((Shape.Rectangle) Shape.square(5)).width);
        Check.equal(asList(12.0, 6.0), asList(shapes.get(1).area(), shapes.get(3).area()));
    }

    public static void anEnumMayBeRecursive() {
        Expr sum = new Expr.Sum(asList(new Expr.Number(5), new Expr.Negate(new Expr.Number(7))));
        Check.equal(-2L, sum.evaluate());
        Check.equal("= -2", sum.toString());
    }

    public static void subtypesNeedNoWrapper() {
        Animal cat = Pet.Cat.INSTANCE;
        Check.equal("Mammal(Pet(Cat))", cat.debug());
        Check.equal("Mammal(Whale { tons: 9 })", new Mammal.Whale(9).debug());
        Check.equal("Fish", Animal.Fish.INSTANCE.debug());
        Check.equal(new Pet.Dog("Rex"), Animal.adopt("Rex"));
        Pet dog = new Pet.Dog("Rex");
        Check.equal(asList(0, 1, 1), asList(Animal.variantIndex(dog), Mammal.variantIndex(dog), Pet.variantIndex(dog)));
    }

    public static void aFieldlessEnumCanBeAJavaEnum() {
        Check.equal(2, EnumSet.allOf(Level.class).size());
        Level low = Level.values()[0];
        Check.same(low, Level.valueOf(low.name()));
        Check.equal(asList(5, 9), asList(low.number(), low.flipped().number()));
        Check.that(low.compareTo(low.flipped()) < 0);
    }
}
