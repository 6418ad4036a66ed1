package ironjar.rt.net;

import ironjar.rt.io.Errno;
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

/** Socket addresses as Rust passes them: a big-endian port and scope, the IP's length, and the IP in 16 bytes. */
final class Addresses {
    private static final int SIZE = 23;

    private Addresses() {}

    static InetSocketAddress decode(byte[] bytes) throws IOException {
        ByteBuffer fields = ByteBuffer.wrap(bytes);
        int port = fields.getChar();
        int scope = fields.getInt();
        byte[] ip = new byte[fields.get()];
        fields.get(ip);
        return new InetSocketAddress(
                scope == 0 ? InetAddress.getByAddress(ip) : Inet6Address.getByAddress(null, ip, scope), port);
    }

    static byte[] encode(SocketAddress address) throws IOException {
        if (address == null) {
            throw new Errno(Errno.ENOTCONN);
        }
        InetAddress ip = ((InetSocketAddress) address).getAddress();
        ByteBuffer fields = ByteBuffer.allocate(SIZE).putChar((char) ((InetSocketAddress) address).getPort());
        fields.putInt(ip instanceof Inet6Address && ip.isLinkLocalAddress() ? ((Inet6Address) ip).getScopeId() : 0);
        return fields.put((byte) ip.getAddress().length).put(ip.getAddress()).array();
    }

    static ProtocolFamily familyOf(InetSocketAddress address) {
        return address.getAddress() instanceof Inet4Address
                ? StandardProtocolFamily.INET
                : StandardProtocolFamily.INET6;
    }

    /** Gives none for a name that is not known. */
    static byte[] lookUp(byte[] host, int port) throws IOException {
        ByteArrayOutputStream found = new ByteArrayOutputStream();
        try {
            for (InetAddress ip : InetAddress.getAllByName(new String(host, StandardCharsets.UTF_8))) {
                found.write(encode(new InetSocketAddress(ip, port)));
            }
        } catch (UnknownHostException unknown) {
            return new byte[0];
        }
        return found.toByteArray();
    }
}
