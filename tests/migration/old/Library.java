package old.api;

import java.io.Closeable;
import java.io.IOException;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;

/** One of each shape that a skeleton must keep. */
public class Library<T extends Comparable<T>> extends Hidden implements Comparable<Library<T>>, Closeable {
    public static final int LIMIT = -7;
    public static final char MARK = '\uffff';
    public static final double UNKNOWN = Double.NaN;
    public static final String QUOTED = "\"a\"\n\\";
    public static final List<String> NAMES = null;
    public static long counter;
    protected Map<String, ? extends T> index;

    public Library() {}

    protected Library(int size, String... type) throws IOException {}

    public static <K> Library<String> of(K key, char[] letters, Object[][] grid, Integer boxed, Character letter) {
        return null;
    }

    public final T find(byte[] key) {
        return null;
    }

    public T find(short key, boolean exact, char letter) throws Failure {
        return null;
    }

    public void leak(Secret.Part<String> part, List<Token> tokens) {}

    static final class Token {}

    @Deprecated
    public void type(float self, double[] match) {}

    @Override
    public int compareTo(Library<T> other) {
        return 0;
    }

    @Override
    public void close() throws IOException {}

    @Override
    public String toString() {
        return "";
    }

    public class Cursor {
        public T current() {
            return null;
        }
    }

    public static class Failure extends IOException {
        private static final long serialVersionUID = 1;

        public Failure(String message, int code) {}
    }

    public abstract static class Shelf extends AbstractList<String> {
        protected abstract int width();
    }

    public interface Listener<E> extends Runnable {
        int VERSION = 2;
        List<String> DEFAULTS = null;

        static int count(String text) {
            return 0;
        }

        E hear(E event, String label, int[] levels) throws IOException;

        default boolean isDeaf() {
            return false;
        }
    }

    public enum Order implements Runnable {
        BY_NAME,
        byDate;

        public static Order parse(String text) {
            return null;
        }

        @Override
        public void run() {}
    }

    public enum Change implements java.util.function.Function<String, Integer> {
        LENGTH {
            @Override
            public Integer apply(String text) {
                return text.length();
            }
        }
    }

    public enum Level {
        LOW;

        public final int code = 1;
    }

    public static class ByLength extends HiddenOrder {
        @Override
        public int compare(String left, String right) {
            return 0;
        }
    }

    public static class Ignorer extends HiddenSink<String> {
        @Override
        public void accept(String text) {}
    }
}

final class Secret {
    interface Part<P> {}
}

abstract class HiddenOrder implements java.util.Comparator<String> {}

abstract class HiddenSink<T> implements java.util.function.Consumer<T> {}

abstract class Hidden implements Cloneable {
    public int inherited(long value) {
        return 0;
    }
}
