import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.Arrays;

public final class NettyBuffer {
    private NettyBuffer() {}

    public static void main(String[] arguments) throws Exception {
        ByteBuf buffer = Unpooled.buffer(4);
        buffer.writeInt(0x0102_0304).writeBytes(new byte[] {-1, 0, 7});
        System.out.println(ByteBufUtil.hexDump(buffer));
        System.out.println(buffer.forEachByte(value -> value != 0));
        byte[] first = new byte[5];
        buffer.readBytes(first);
        System.out.println(Arrays.toString(first) + " " + buffer.readableBytes());
        System.out.println(buffer.release() + " " + buffer.refCnt());
        try {
            buffer.readByte();
        } catch (IllegalStateException thrown) {
            System.out.println(thrown);
        }
    }
}
