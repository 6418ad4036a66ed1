package ironjar.rt;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.MembershipKey;
import java.nio.channels.SelectionKey;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A UDP socket. Its monitor guards the datagram that a peek took, and the memberships. */
final class UdpSocket extends NetSocket<DatagramChannel> {
    private static final int LARGEST = 1 << 16;

    private final Map<List<Object>, MembershipKey> memberships = new HashMap<>();
    private final byte[] datagram = new byte[LARGEST];
    private int length;

    /** Null while there is no datagram. */
    private SocketAddress sender;

    private UdpSocket(DatagramChannel channel) throws IOException {
        super(channel);
    }

    static Object bind(byte[] encoded) throws IOException {
        InetSocketAddress address = Addresses.decode(encoded);
        UdpSocket socket = new UdpSocket(DatagramChannel.open(Addresses.familyOf(address)));
        return socket.setUp(() -> socket.channel.bind(address));
    }

    void connect(byte[] address) throws IOException {
        channel.disconnect().connect(Addresses.decode(address));
    }

    /** Gives the sender's address, and then as much of the datagram as fits. */
    byte[] receive(long capacity, boolean peeks) throws IOException {
        return whenReady(SelectionKey.OP_READ, () -> tryReceive((int) Math.min(capacity, LARGEST), peeks));
    }

    private synchronized byte[] tryReceive(int capacity, boolean peeks) throws IOException {
        if (sender == null) {
            ByteBuffer received = ByteBuffer.wrap(datagram);
            sender = channel.receive(received);
            length = received.position();
        }
        if (sender == null) {
            return null;
        }
        byte[] address = Addresses.encode(sender);
        int count = Math.min(capacity, length);
        sender = peeks ? sender : null;
        return ByteBuffer.allocate(address.length + count).put(address).put(datagram, 0, count).array();
    }

    /** With no address, it goes to the peer. */
    int send(byte[] bytes, byte[] address) throws IOException {
        SocketAddress peer = channel.getRemoteAddress();
        SocketAddress target = address.length == 0 ? peer : Addresses.decode(address);
        if (target == null || peer != null && !peer.equals(target)) {
            throw new Errno(target == null ? Errno.EDESTADDRREQ : Errno.EISCONN);
        }
        return whenReady(SelectionKey.OP_WRITE, () -> channel.send(ByteBuffer.wrap(bytes), target) < bytes.length ? null : bytes.length);
    }

    @Override
    byte[] peerAddress() throws IOException {
        return Addresses.encode(channel.getRemoteAddress());
    }

    /** The interface has the address {@code local}, or else this index, or else is the default one. */
    synchronized void setMember(boolean isMember, byte[] group, byte[] local, int index) throws IOException {
        InetAddress ip = InetAddress.getByAddress(group);
        NetworkInterface device = local.length > 0
                ? NetworkInterface.getByInetAddress(InetAddress.getByAddress(local))
                : index > 0 ? NetworkInterface.getByIndex(index) : defaultInterface();
        List<Object> key = Arrays.asList(ip, device);
        if (device == null || !isMember && !memberships.containsKey(key)) {
            throw new Errno(Errno.EADDRNOTAVAIL);
        } else if (isMember) {
            memberships.put(key, channel.join(ip, device));
        } else {
            memberships.remove(key).drop();
        }
    }

    /** Java cannot leave the choice to the system. */
    private static NetworkInterface defaultInterface() throws IOException {
        NetworkInterface loopback = null;
        for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            if (device.isLoopback()) {
                loopback = device;
            } else if (device.isUp() && device.supportsMulticast()) {
                return device;
            }
        }
        return loopback;
    }
}
