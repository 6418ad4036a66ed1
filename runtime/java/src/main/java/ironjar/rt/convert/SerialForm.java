package ironjar.rt.convert;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.ObjectStreamField;
import java.lang.reflect.Field;

/**
 * Serializes the values that have unsigned fields. It is public for those, and not for users.
 *
 * <p>A stream has the bits of an unsigned primitive, and either the bits or the value of a boxed one.
 */
public final class SerialForm {
    private SerialForm() {}

    /**
     * Is the value's {@code writeObject}.
     *
     * @param value an exported value
     * @param stream where it goes
     * @throws IOException if the stream does
     */
    public static void write(Object value, ObjectOutputStream stream) throws IOException {
        ObjectOutputStream.PutField fields = stream.putFields();
        for (ObjectStreamField field :
                ObjectStreamClass.lookup(value.getClass()).getFields()) {
            String name = field.getName();
            try {
                put(fields, name, field.getTypeCode(), value.getClass().getField(name), value);
            } catch (ReflectiveOperationException e) {
                throw new IOException(e);
            }
        }
        stream.writeFields();
    }

    private static void put(ObjectOutputStream.PutField fields, String name, char type, Field field, Object value)
            throws IllegalAccessException {
        boolean isWidened = field.getType() != (type == 'B' ? byte.class : type == 'S' ? short.class : int.class);
        switch (type) {
            case 'Z':
                fields.put(name, field.getBoolean(value));
                break;
            case 'B':
                fields.put(name, isWidened ? Unsigned.toByte(field.getInt(value)) : field.getByte(value));
                break;
            case 'S':
                fields.put(name, isWidened ? Unsigned.toShort(field.getInt(value)) : field.getShort(value));
                break;
            case 'I':
                fields.put(name, isWidened ? Unsigned.toInt(field.getLong(value)) : field.getInt(value));
                break;
            case 'J':
                fields.put(name, field.getLong(value));
                break;
            case 'F':
                fields.put(name, field.getFloat(value));
                break;
            case 'D':
                fields.put(name, field.getDouble(value));
                break;
            default:
                fields.put(name, field.get(value));
        }
    }

    /**
     * Is the value's {@code readObject}.
     *
     * @param value an exported value
     * @param stream where it comes from
     * @param layouts for each field, its name, {@code =} and its {@linkplain Layouts layout}, with spaces
     *     between them. A letter is the descriptor of the primitive that Java has
     * @throws IOException if the stream does
     * @throws ClassNotFoundException if the stream does
     */
    public static void read(Object value, ObjectInputStream stream, String layouts)
            throws IOException, ClassNotFoundException {
        ObjectInputStream.GetField fields = stream.readFields();
        ObjectStreamClass form = ObjectStreamClass.lookup(value.getClass());
        for (String entry : layouts.split(" ")) {
            String[] nameAndLayout = entry.split("=");
            String name = nameAndLayout[0];
            Object stored = get(fields, name, form.getField(name).getTypeCode());
            try {
                Object widened = Layouts.replaced(stored, nameAndLayout[1], SerialForm::widened);
                value.getClass().getField(name).set(value, widened);
            } catch (ReflectiveOperationException | IllegalArgumentException | ClassCastException e) {
                throw (IOException) new InvalidObjectException("the field " + name + " does not fit").initCause(e);
            }
        }
    }

    private static Object get(ObjectInputStream.GetField fields, String name, char type)
            throws IOException, ClassNotFoundException {
        switch (type) {
            case 'Z':
                return fields.get(name, false);
            case 'B':
                return fields.get(name, (byte) 0);
            case 'S':
                return fields.get(name, (short) 0);
            case 'I':
                return fields.get(name, 0);
            case 'J':
                return fields.get(name, 0L);
            case 'F':
                return fields.get(name, 0f);
            case 'D':
                return fields.get(name, 0d);
            default:
                return fields.get(name, (Object) null);
        }
    }

    private static Object widened(Object number, char type) {
        if (type == 'J') {
            return number instanceof Long ? number : (Object) Unsigned.valueOf((Number) number);
        }
        return number instanceof Integer ? number : (Object) (int) Unsigned.valueOf((Number) number);
    }
}
