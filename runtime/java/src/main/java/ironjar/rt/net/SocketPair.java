package ironjar.rt.net;

import ironjar.rt.io.MemoryPipe;
import java.io.IOException;
import java.nio.ByteBuffer;

/** One of two sockets that are joined inside the JVM. */
final class SocketPair extends Socket {
    private final MemoryPipe input;
    private final MemoryPipe output;

    private SocketPair(MemoryPipe input, MemoryPipe output) {
        super(Addresses.UNIX);
        this.input = input;
        this.output = output;
        input.reader = this;
        output.writer = this;
    }

    static long create() throws IOException {
        MemoryPipe there = new MemoryPipe();
        MemoryPipe back = new MemoryPipe();
        return MemoryPipe.openBoth(new SocketPair(back, there), new SocketPair(there, back));
    }

    @Override
    int receive(byte[] to, int flags, long sender) throws IOException {
        return input.take(to, (flags & PEEK) != 0, patience(IN, flags));
    }

    @Override
    int send(ByteBuffer bytes, int flags, byte[] address) throws IOException {
        return output.put(bytes.array(), bytes.position(), bytes.remaining(), patience(OUT, flags));
    }

    @Override
    void shutDown(boolean reads, boolean writes) {
        if (reads) {
            input.closeEnd();
        }
        if (writes) {
            output.closeEnd();
        }
    }

    @Override
    byte[] address(boolean ofPeer) {
        return Addresses.encode(null, family);
    }

    @Override
    protected int available() {
        return input.length();
    }

    @Override
    protected int events(int ready) {
        return (input.isClosed() ? IN | PEER_DONE : input.length() > 0 ? IN : 0)
                | (output.hasRoom() || output.isClosed() ? OUT : 0)
                | (input.isClosed() && output.isClosed() ? HUNG_UP : 0);
    }

    @Override
    public void close() throws IOException {
        shutDown(true, true);
        super.close();
    }
}
