package ironjar.rt.convert;

import org.rustlang.runtime.RustException;

/** Stands in a field for a Rust error that has no Java type. */
final class KeptError extends RustException {
    private static final long serialVersionUID = 1L;

    /** Has the error itself, or is null. */
    private final transient Object cell;

    private KeptError(String message, Object cell) {
        super(message);
        this.cell = cell;
    }

    static Object create(Object message, Object cell) {
        return new KeptError((String) message, cell);
    }

    static Object cellOf(Object throwable) {
        return Throwable.class.cast(throwable) instanceof KeptError ? ((KeptError) throwable).cell : null;
    }

    /** Null unless it is one of these, or a deserialized copy of one. */
    static Object textOf(Object throwable) {
        boolean isRusts = throwable instanceof KeptError || throwable.getClass() == RustException.class;
        return isRusts ? ((Throwable) throwable).getMessage() : null;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof KeptError && getMessage().equals(((KeptError) other).getMessage());
    }

    @Override
    public int hashCode() {
        return getMessage().hashCode();
    }

    /** This class has another name in each build. */
    @Override
    public String toString() {
        return RustException.class.getName() + ": " + getMessage();
    }

    private Object writeReplace() {
        RustException plain = new RustException(getMessage(), getCause());
        plain.setStackTrace(getStackTrace());
        return plain;
    }
}
