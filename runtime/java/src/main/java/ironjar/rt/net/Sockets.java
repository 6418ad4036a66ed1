package ironjar.rt.net;

import ironjar.rt.io.Description;
import ironjar.rt.io.Descriptors;
import ironjar.rt.io.Errno;
import ironjar.rt.io.Shield;
import ironjar.rt.memory.Memory;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The calls on sockets, with Linux's numbers. */
final class Sockets {
    private static final int TCP = 6;
    private static final int UDP = 17;

    private static final int WAIT_FOR_ALL = 0x100;
    /** Out-of-band data, and the queue of errors. */
    private static final int IMPOSSIBLE_FLAGS = 0x2001;

    // Each is a level and a number.
    private static final int TYPE = 0x103;
    private static final int READ_TIMEOUT = 0x112;
    private static final int WRITE_TIMEOUT = 0x113;
    private static final int IS_LISTENING = 0x11E;
    private static final int PROTOCOL = 0x126;
    private static final int FAMILY = 0x127;
    private static final int ONLY_V6 = 0x291A;

    private Sockets() {}

    private static Socket of(int descriptor) throws IOException {
        return Descriptors.get(descriptor, Socket.class, Errno.ENOTSOCK);
    }

    private static <T> T of(int descriptor, Class<T> type) throws IOException {
        of(descriptor);
        return Descriptors.get(descriptor, type, Errno.ENOTSUP);
    }

    static int create(int family, int type, int protocol) throws IOException {
        if (type == Socket.STREAM && (protocol == 0 || protocol == TCP)) {
            return Descriptors.open(new StreamSocket(family));
        } else if (type == Socket.DATAGRAMS && (protocol == 0 || protocol == UDP) && family != Addresses.UNIX) {
            return Descriptors.open(new UdpSocket(family));
        }
        throw new Errno(Errno.ENOTSUP);
    }

    static void bind(int descriptor, byte[] address) throws IOException {
        NetSocket socket = of(descriptor, NetSocket.class);
        socket.bind(Addresses.decode(address, socket.family));
    }

    static void listen(int descriptor, int backlog) throws IOException {
        of(descriptor, StreamSocket.class).listen(backlog);
    }

    static int accept(int descriptor) throws IOException {
        return of(descriptor, StreamSocket.class).accept();
    }

    static long connect(int descriptor, byte[] address) throws IOException {
        NetSocket socket = of(descriptor, NetSocket.class);
        return Shield.isNeeded() ? Shield.call(() -> connect(socket, address)) : connect(socket, address);
    }

    private static long connect(NetSocket socket, byte[] address) throws IOException {
        socket.connect(Addresses.decodePeer(address, socket.family));
        return 0;
    }

    /** 0 ends reading, 1 writing, and 2 both. */
    static void shutDown(int descriptor, int how) throws IOException {
        of(descriptor).shutDown(how != 1, how != 0);
    }

    static byte[] address(int descriptor, boolean ofPeer) throws IOException {
        byte[] address = of(descriptor).address(ofPeer);
        if (address == null) {
            throw new Errno(Errno.ENOTCONN);
        }
        return address;
    }

    private static Socket of(int descriptor, int flags) throws IOException {
        if ((flags & IMPOSSIBLE_FLAGS) != 0) {
            throw new Errno(Errno.ENOTSUP);
        }
        return of(descriptor);
    }

    /** As {@link Socket#receive}. */
    static long receive(int descriptor, long buffer, long capacity, int flags, long sender) throws IOException {
        Socket socket = of(descriptor, flags);
        return Shield.isNeeded()
                ? Shield.call(() -> receive(socket, buffer, capacity, flags, sender))
                : receive(socket, buffer, capacity, flags, sender);
    }

    private static long receive(Socket socket, long buffer, long capacity, int flags, long sender) throws IOException {
        boolean goesOn = (flags & (WAIT_FOR_ALL | Socket.PEEK)) == WAIT_FOR_ALL && !(socket instanceof UdpSocket);
        long done = 0;
        try {
            int count;
            do {
                byte[] chunk = new byte[(int) Math.min(capacity - done, Description.CHUNK)];
                count = socket.receive(chunk, flags, sender);
                Memory.write(buffer + done, chunk, 0, Math.min(count, chunk.length));
                done += count;
            } while (goesOn && count > 0 && done < capacity);
        } catch (IOException | OutOfMemoryError failure) {
            if (done == 0) {
                throw failure;
            }
        }
        return done;
    }

    static long send(int descriptor, long start, long length, int flags, byte[] address) throws IOException {
        Socket socket = of(descriptor, flags);
        return Shield.isNeeded()
                ? Shield.call(() -> send(socket, start, length, flags, address))
                : send(socket, start, length, flags, address);
    }

    private static long send(Socket socket, long start, long length, int flags, byte[] address) throws IOException {
        byte[] chunk = new byte[(int) Math.min(length, Description.CHUNK)];
        long done = 0;
        try {
            int count;
            do {
                int offered = (int) Math.min(length - done, chunk.length);
                Memory.read(start + done, chunk, 0, offered);
                count = socket.send(ByteBuffer.wrap(chunk, 0, offered), flags, address);
                done += count;
            } while (done < length && count == chunk.length);
        } catch (IOException | OutOfMemoryError failure) {
            if (done == 0) {
                throw failure;
            }
        }
        return done;
    }

    static void throwError(int descriptor) throws IOException {
        if (of(descriptor) instanceof NetSocket) {
            of(descriptor, NetSocket.class).throwError();
        }
    }

    static long option(int descriptor, int level, int number) throws IOException {
        Socket socket = of(descriptor);
        switch (level << 8 | number) {
            case TYPE:
                return socket instanceof UdpSocket ? Socket.DATAGRAMS : Socket.STREAM;
            case PROTOCOL:
                return socket instanceof UdpSocket ? UDP : socket.family == Addresses.UNIX ? 0 : TCP;
            case FAMILY:
                return socket.family;
            case IS_LISTENING:
                return socket instanceof StreamSocket && ((StreamSocket) socket).isListening() ? 1 : 0;
            case READ_TIMEOUT:
                return socket.readTimeout;
            case WRITE_TIMEOUT:
                return socket.writeTimeout;
            case ONLY_V6:
                return 0;
            default:
                NetSocket own = of(descriptor, NetSocket.class);
                return own.options.get(own.channel(), SocketOptions.nameOf(level, number));
        }
    }

    static void setOption(int descriptor, int level, int number, long value) throws IOException {
        int option = level << 8 | number;
        if (option == READ_TIMEOUT) {
            of(descriptor).readTimeout = value;
        } else if (option == WRITE_TIMEOUT) {
            of(descriptor).writeTimeout = value;
        } else if (option != ONLY_V6 || value != 0) {
            NetSocket own = of(descriptor, NetSocket.class);
            own.options.set(own.channel(), SocketOptions.nameOf(level, number), (int) value);
        }
    }

    static void setMember(int descriptor, boolean isMember, byte[] group, byte[] local, int index) throws IOException {
        of(descriptor, UdpSocket.class).setMember(isMember, group, local, index);
    }
}
