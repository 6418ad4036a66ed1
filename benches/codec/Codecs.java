package benchmarks;

import java.util.Random;
import java.util.zip.Checksum;
import org.apache.commons.codec.DecoderException;
import org.apache.commons.codec.binary.BinaryCodec;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.MurmurHash2;
import org.apache.commons.codec.digest.PureJavaCrc32;
import org.apache.commons.codec.digest.XXHash32;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

@State(Scope.Thread)
public class Codecs {
    @Param({"64", "65536"})
    public int elements;

    private final Checksum crc = new PureJavaCrc32();
    private final Checksum xx = new XXHash32();
    private byte[] bytes;
    private char[] digits;

    @Setup
    public void prepare() {
        bytes = new byte[elements];
        new Random(1).nextBytes(bytes);
        digits = Hex.encodeHex(bytes);
    }

    @Benchmark
    public String hexEncode() {
        return Hex.encodeHexString(bytes);
    }

    @Benchmark
    public byte[] hexDecode() throws DecoderException {
        return Hex.decodeHex(digits);
    }

    @Benchmark
    public byte[] binaryEncode() {
        return BinaryCodec.toAsciiBytes(bytes);
    }

    @Benchmark
    public long murmur64() {
        return MurmurHash2.hash64(bytes, bytes.length);
    }

    @Benchmark
    public long crc32() {
        crc.update(bytes, 0, bytes.length);
        return crc.getValue();
    }

    @Benchmark
    public long xxHash32() {
        xx.update(bytes, 0, bytes.length);
        return xx.getValue();
    }
}
