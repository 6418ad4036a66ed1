package ironjar.rt.net;

import ironjar.rt.io.Errno;
import java.io.IOException;
import java.net.SocketOption;
import java.nio.channels.NetworkChannel;
import java.nio.channels.ServerSocketChannel;
import java.util.HashMap;
import java.util.Map;

/** The options that a socket was given. They outlast its channel, which may not even have them all. */
final class SocketOptions {
    /** By Java's names, since Java 8 lacks some. */
    private final Map<String, Integer> given = new HashMap<>();

    /** Takes Linux's numbers. */
    static String nameOf(int level, int number) throws IOException {
        switch (level << 8 | number) {
            case 0x001:
            case 0x2943:
                return "IP_TOS";
            case 0x021:
            case 0x2912:
                return "IP_MULTICAST_TTL";
            case 0x022:
            case 0x2913:
                return "IP_MULTICAST_LOOP";
            case 0x102:
                return "SO_REUSEADDR";
            case 0x106:
                return "SO_BROADCAST";
            case 0x107:
                return "SO_SNDBUF";
            case 0x108:
                return "SO_RCVBUF";
            case 0x109:
                return "SO_KEEPALIVE";
            case 0x10D:
                return "SO_LINGER";
            case 0x10F:
                return "SO_REUSEPORT";
            case 0x601:
                return "TCP_NODELAY";
            case 0x604:
                return "TCP_KEEPIDLE";
            case 0x605:
                return "TCP_KEEPINTERVAL";
            case 0x606:
                return "TCP_KEEPCOUNT";
            case 0x60C:
                return "TCP_QUICKACK";
            default:
                throw new Errno(Errno.ENOTSUP);
        }
    }

    private static SocketOption<?> find(NetworkChannel channel, String name) {
        for (SocketOption<?> option : channel.supportedOptions()) {
            if (option.name().equals(name)) {
                return option;
            }
        }
        return null;
    }

    synchronized int get(NetworkChannel channel, String name) throws IOException {
        SocketOption<?> option = find(channel, name);
        if (channel instanceof ServerSocketChannel && (option == null || name.equals("SO_REUSEADDR"))) {
            return given.getOrDefault(name, name.equals("SO_LINGER") ? -1 : 0);
        } else if (option == null) {
            throw new Errno(Errno.ENOTSUP);
        }
        Object value = channel.getOption(option);
        return value instanceof Integer ? (Integer) value : (Boolean) value ? 1 : 0;
    }

    /** A listener keeps those of its connections. */
    synchronized void set(NetworkChannel channel, String name, int value) throws IOException {
        SocketOption<?> option = find(channel, name);
        if (option != null) {
            put(channel, option, value);
        } else if (!(channel instanceof ServerSocketChannel)) {
            throw new Errno(Errno.ENOTSUP);
        }
        given.put(name, value);
    }

    void inherit(SocketOptions listener) {
        synchronized (listener) {
            given.putAll(listener.given);
        }
    }

    synchronized void applyTo(NetworkChannel channel) throws IOException {
        for (Map.Entry<String, Integer> entry : given.entrySet()) {
            SocketOption<?> option = find(channel, entry.getKey());
            if (option != null) {
                put(channel, option, entry.getValue());
            }
        }
    }

    private static <T> void put(NetworkChannel channel, SocketOption<T> option, int value) throws IOException {
        channel.setOption(
                option, option.type().cast(option.type() == Boolean.class ? (Object) (value != 0) : (Object) value));
    }
}
