package ironjar.rt.net;

import ironjar.rt.io.Descriptors;
import ironjar.rt.io.Errno;
import ironjar.rt.io.Shield;
import ironjar.rt.memory.Memory;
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

    private final InetSocketAddress address;
    private final Map<List<Object>, MembershipKey> memberships = new HashMap<>();
    private final byte[] datagram = new byte[LARGEST];
    private int length;

    /** Null while there is no datagram. */
    private SocketAddress sender;

    private UdpSocket(InetSocketAddress address) {
        this.address = address;
    }

    static int bind(byte[] address) throws IOException {
        return Descriptors.open(new UdpSocket(Addresses.decode(address)));
    }

    @Override
    public void open() throws IOException {
        channel = DatagramChannel.open(Addresses.familyOf(address));
        channel.bind(address).configureBlocking(false);
    }

    private static UdpSocket of(int descriptor) throws IOException {
        return Descriptors.get(descriptor, UdpSocket.class, Errno.ENOTSUP);
    }

    static long connect(int descriptor, byte[] address) throws IOException {
        UdpSocket socket = of(descriptor);
        return Shield.isNeeded() ? Shield.call(() -> socket.connect(address)) : socket.connect(address);
    }

    private long connect(byte[] address) throws IOException {
        channel.disconnect().connect(Addresses.decode(address));
        return 0;
    }

    /** Stores as much of a datagram as fits, and its sender's address. Gives how much that was. */
    static long receive(int descriptor, long buffer, long capacity, long senderAddress, boolean peeks)
            throws IOException {
        UdpSocket socket = of(descriptor);
        return Shield.isNeeded()
                ? Shield.call(() -> socket.receive(buffer, capacity, senderAddress, peeks))
                : socket.receive(buffer, capacity, senderAddress, peeks);
    }

    private long receive(long buffer, long capacity, long senderAddress, boolean peeks) throws IOException {
        for (long start = System.nanoTime(); ; await(SelectionKey.OP_READ, start)) {
            synchronized (this) {
                if (sender == null) {
                    ByteBuffer received = ByteBuffer.wrap(datagram);
                    sender = channel.receive(received);
                    length = received.position();
                }
                if (sender != null) {
                    byte[] encoded = Addresses.encode(sender);
                    int count = (int) Math.min(capacity, length);
                    Memory.write(senderAddress, encoded, 0, encoded.length);
                    Memory.write(buffer, datagram, 0, count);
                    sender = peeks ? sender : null;
                    return count;
                }
            }
        }
    }

    /** With no address, it goes to the peer. */
    static long send(int descriptor, byte[] bytes, byte[] address) throws IOException {
        UdpSocket socket = of(descriptor);
        return Shield.isNeeded() ? Shield.call(() -> socket.send(bytes, address)) : socket.send(bytes, address);
    }

    private long send(byte[] bytes, byte[] address) throws IOException {
        SocketAddress peer = channel.getRemoteAddress();
        SocketAddress target = address.length == 0 ? peer : Addresses.decode(address);
        if (target == null || peer != null && !peer.equals(target)) {
            throw new Errno(target == null ? Errno.EDESTADDRREQ : Errno.EISCONN);
        }
        long start = System.nanoTime();
        while (channel.send(ByteBuffer.wrap(bytes), target) < bytes.length) {
            await(SelectionKey.OP_WRITE, start);
        }
        return bytes.length;
    }

    @Override
    byte[] peerAddress() throws IOException {
        return Addresses.encode(channel.getRemoteAddress());
    }

    /** The interface has the address {@code local}, or else this index, or else is the default one. */
    static void setMember(int descriptor, boolean isMember, byte[] group, byte[] local, int index) throws IOException {
        of(descriptor).setMember(isMember, group, local, index);
    }

    private synchronized void setMember(boolean isMember, byte[] group, byte[] local, int index) throws IOException {
        InetAddress ip = InetAddress.getByAddress(group);
        NetworkInterface device = local.length > 0
                ? NetworkInterface.getByInetAddress(InetAddress.getByAddress(local))
                : index > 0 ? NetworkInterface.getByIndex(index) : defaultInterface();
        List<Object> key = Arrays.asList(ip, device);
        if (device == null) {
            throw new Errno(Errno.ENODEV);
        } else if (isMember == memberships.containsKey(key)) {
            throw new Errno(isMember ? Errno.EADDRINUSE : Errno.EADDRNOTAVAIL);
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
