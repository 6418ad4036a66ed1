package ironjar.rt.net;

import ironjar.rt.boot.Reflection;
import ironjar.rt.boot.Settings;
import ironjar.rt.io.Errno;
import ironjar.rt.io.FileNames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;

/** Socket addresses in Linux's form, and name lookup. */
final class Addresses {
    static final int UNIX = 1;
    static final int INET = 2;
    static final int INET6 = 10;

    private static final int INET_SIZE = 16;
    private static final int INET6_SIZE = 28;
    private static final String UNIX_CLASS = "java.net.UnixDomainSocketAddress";

    private Addresses() {}

    static ProtocolFamily familyOf(int family) throws IOException {
        if (family == INET || family == INET6 || family == UNIX && Settings.jdk() >= 16) {
            return StandardProtocolFamily.valueOf(family == UNIX ? "UNIX" : family == INET ? "INET" : "INET6");
        }
        throw new Errno(Errno.EAFNOSUPPORT);
    }

    static SocketAddress decode(byte[] bytes, int family) throws IOException {
        if (bytes.length < (family == UNIX ? 2 : family == INET ? INET_SIZE : INET6_SIZE)) {
            throw new Errno(Errno.EINVAL);
        } else if (bytes[0] != family) {
            throw new Errno(Errno.EAFNOSUPPORT);
        } else if (family == UNIX) {
            return decodePath(bytes);
        }
        ByteBuffer fields = ByteBuffer.wrap(bytes);
        byte[] ip = family == INET ? Arrays.copyOfRange(bytes, 4, 8) : Arrays.copyOfRange(bytes, 8, 24);
        int scope = family == INET ? 0 : Integer.reverseBytes(fields.getInt(24));
        return new InetSocketAddress(
                scope == 0 ? InetAddress.getByAddress(ip) : Inet6Address.getByAddress(null, ip, scope),
                fields.getChar(2));
    }

    /** Java would take the wildcard for this machine's name. */
    static SocketAddress decodePeer(byte[] bytes, int family) throws IOException {
        SocketAddress peer = decode(bytes, family);
        if (family == UNIX || !((InetSocketAddress) peer).getAddress().isAnyLocalAddress()) {
            return peer;
        }
        return new InetSocketAddress(family == INET ? "127.0.0.1" : "::1", ((InetSocketAddress) peer).getPort());
    }

    private static SocketAddress decodePath(byte[] bytes) throws IOException {
        int end = 2;
        while (end < bytes.length && bytes[end] != 0) {
            end++;
        }
        if (end == 2) {
            // Java lacks Linux's abstract names.
            throw new Errno(Errno.ENOTSUP);
        }
        Path path = FileNames.resolve(Arrays.copyOfRange(bytes, 2, end));
        try {
            return (SocketAddress) Reflection.invoke(Class.forName(UNIX_CLASS).getMethod("of", Path.class), null, path);
        } catch (ReflectiveOperationException absent) {
            throw new Errno(Errno.EAFNOSUPPORT);
        }
    }

    /** Null stands for none. Java gives the family that fits the address, and C that of the socket. */
    static byte[] encode(SocketAddress address, int family) {
        if (family == UNIX) {
            byte[] path = address == null ? new byte[0] : address.toString().getBytes(StandardCharsets.UTF_8);
            return ByteBuffer.allocate(path.length == 0 ? 2 : path.length + 3)
                    .putChar((char) (UNIX << 8))
                    .put(path)
                    .array();
        }
        InetAddress ip = address == null ? null : ((InetSocketAddress) address).getAddress();
        if (family == INET && ip instanceof Inet6Address && !ip.isAnyLocalAddress()) {
            // Before Java 15 a socket takes both families.
            return encode(address, INET6);
        }
        ByteBuffer fields = ByteBuffer.allocate(family == INET ? INET_SIZE : INET6_SIZE).put(0, (byte) family);
        if (ip != null) {
            fields.putChar(2, (char) ((InetSocketAddress) address).getPort());
        }
        if (ip != null && !ip.isAnyLocalAddress()) {
            byte[] bytes = ip.getAddress();
            if (family == INET6 && ip instanceof Inet4Address) {
                fields.putChar(18, (char) 0xFFFF);
            } else if (ip instanceof Inet6Address && ip.isLinkLocalAddress()) {
                fields.putInt(24, Integer.reverseBytes(((Inet6Address) ip).getScopeId()));
            }
            System.arraycopy(bytes, 0, fields.array(), (family == INET ? 8 : 24) - bytes.length, bytes.length);
        }
        return fields.array();
    }

    /** Each takes the room of IPv6's. Gives none for a name that is not known. */
    static byte[] lookUp(byte[] host, int port) throws IOException {
        ByteArrayOutputStream found = new ByteArrayOutputStream();
        try {
            for (InetAddress ip : InetAddress.getAllByName(new String(host, StandardCharsets.UTF_8))) {
                byte[] encoded = encode(new InetSocketAddress(ip, port), ip instanceof Inet4Address ? INET : INET6);
                found.write(Arrays.copyOf(encoded, INET6_SIZE));
            }
        } catch (UnknownHostException unknown) {
            return new byte[0];
        }
        return found.toByteArray();
    }
}
