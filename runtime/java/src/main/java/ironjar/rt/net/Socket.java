package ironjar.rt.net;

import ironjar.rt.io.Pollable;
import ironjar.rt.io.Poller;
import java.io.IOException;
import java.nio.ByteBuffer;

/** A socket of any kind. */
abstract class Socket extends Pollable {
    // Linux's values.
    static final int STREAM = 1;
    static final int DATAGRAMS = 2;
    static final int PEEK = 2;
    static final int DO_NOT_WAIT = 0x40;

    final int family;
    /** In microseconds, and 0 for none. */
    volatile long readTimeout;

    volatile long writeTimeout;

    Socket(int family) {
        this.family = family;
    }

    /**
     * Gives the length of what came, of which a datagram's may not have fitted.
     *
     * @param sender where to store the length and the bytes of its address, or 0
     */
    abstract int receive(byte[] to, int flags, long sender) throws IOException;

    /** With an empty address, it goes to the peer. */
    abstract int send(ByteBuffer bytes, int flags, byte[] address) throws IOException;

    abstract void shutDown(boolean reads, boolean writes) throws IOException;

    /** Null if it has none. */
    abstract byte[] address(boolean ofPeer) throws IOException;

    /** How many nanoseconds a call may wait in all. */
    final long patience(int direction, int flags) {
        long micros = direction == OUT ? writeTimeout : readTimeout;
        if (isNonBlocking || (flags & DO_NOT_WAIT) != 0) {
            return 0;
        }
        return micros == 0 || micros >= Poller.FOREVER / 1000 ? Poller.FOREVER : micros * 1000;
    }

    @Override
    public final int read(byte[] to) throws IOException {
        return to.length == 0 ? 0 : Math.min(receive(to, 0, 0), to.length);
    }

    @Override
    public final int write(byte[] from, int offset, int length) throws IOException {
        return send(ByteBuffer.wrap(from, offset, length), 0, new byte[0]);
    }

    @Override
    protected final int type() {
        return 0140000;
    }
}
