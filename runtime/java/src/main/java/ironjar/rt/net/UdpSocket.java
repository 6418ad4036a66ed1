package ironjar.rt.net;

import ironjar.rt.io.Errno;
import ironjar.rt.memory.Memory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.MembershipKey;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SelectionKey;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A UDP socket. */
final class UdpSocket extends NetSocket {
    private static final int LARGEST = 1 << 16;

    private final Map<List<Object>, MembershipKey> memberships = new HashMap<>();
    /** What a peek or a poller took from the system. */
    private final byte[] datagram = new byte[LARGEST];

    private int length;
    /** Null while there is no datagram. */
    private SocketAddress sender;

    private DatagramChannel channel;

    UdpSocket(int family) {
        super(family);
    }

    @Override
    public void open() throws IOException {
        channel = DatagramChannel.open(Addresses.familyOf(family));
        channel.configureBlocking(false);
    }

    @Override
    NetworkChannel channel() {
        return channel;
    }

    @Override
    void bind(SocketAddress address) throws IOException {
        if (channel.getLocalAddress() != null) {
            throw new Errno(Errno.EINVAL);
        }
        channel.bind(address);
    }

    @Override
    synchronized void connect(SocketAddress address) throws IOException {
        // Java drops what has come.
        if (channel.getLocalAddress() != null) {
            readAhead();
        }
        channel.disconnect().connect(address);
        changed(IN | OUT);
    }

    private void readAhead() {
        try {
            if (sender == null && error == null) {
                ByteBuffer received = ByteBuffer.wrap(datagram);
                sender = channel.receive(received);
                length = received.position();
            }
        } catch (IOException failure) {
            error = failure;
        }
    }

    @Override
    int receive(byte[] to, int flags, long senderAddress) throws IOException {
        for (long start = System.nanoTime(); ; await(IN, flags, start)) {
            synchronized (this) {
                readAhead();
                if (sender != null || error != null) {
                    changed(IN);
                    throwError();
                    if (senderAddress != 0) {
                        byte[] encoded = Addresses.encode(sender, family);
                        Memory.write(senderAddress, new byte[] {(byte) encoded.length}, 0, 1);
                        Memory.write(senderAddress + 1, encoded, 0, encoded.length);
                    }
                    System.arraycopy(datagram, 0, to, 0, Math.min(to.length, length));
                    sender = (flags & PEEK) != 0 ? sender : null;
                    return length;
                }
            }
        }
    }

    @Override
    int send(ByteBuffer bytes, int flags, byte[] address) throws IOException {
        SocketAddress peer = channel.getRemoteAddress();
        SocketAddress target = address.length == 0 ? peer : Addresses.decodePeer(address, family);
        if (target == null || peer != null && !peer.equals(target)) {
            throw new Errno(target == null ? Errno.EDESTADDRREQ : Errno.EISCONN);
        }
        throwError();
        int count = bytes.remaining();
        for (long start = System.nanoTime(); channel.send(bytes, target) < count; ) {
            await(OUT, flags, start);
        }
        return count;
    }

    @Override
    void shutDown(boolean reads, boolean writes) throws IOException {
        throw new Errno(channel.isConnected() ? Errno.ENOTSUP : Errno.ENOTCONN);
    }

    @Override
    byte[] address(boolean ofPeer) throws IOException {
        if (ofPeer && !channel.isConnected()) {
            return null;
        }
        return Addresses.encode(ofPeer ? channel.getRemoteAddress() : channel.getLocalAddress(), family);
    }

    @Override
    protected int operationsFor(int events) {
        return ((events & IN) != 0 ? SelectionKey.OP_READ : 0) | ((events & OUT) != 0 ? SelectionKey.OP_WRITE : 0);
    }

    @Override
    protected synchronized int events(int ready) {
        if ((ready & SelectionKey.OP_READ) != 0) {
            readAhead();
        }
        // With an error, reading is due too, or the selector would go on saying so.
        return (error != null ? IN | ERROR : sender != null ? IN : 0)
                | ((ready & SelectionKey.OP_WRITE) != 0 ? OUT : 0);
    }

    /** The interface has the address {@code local}, or else this index, or else is the default one. */
    synchronized void setMember(boolean isMember, byte[] group, byte[] local, int index) throws IOException {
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
