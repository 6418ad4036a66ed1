package benchmarks;

import java.nio.charset.StandardCharsets;
import java.util.List;
import jobs.compression.Compression;
import net.jpountz.lz4.LZ4Factory;

/** Compresses and restores blocks of 64 KB: lz4-java's safe Java against lz4_flex. */
final class Lz4Job implements Job {
    private final LZ4Factory lz4 = LZ4Factory.safeInstance();
    private final Inputs inputs = new Inputs();
    private final List<byte[]> blocks = Inputs.several(50, () -> inputs.log(640).getBytes(StandardCharsets.UTF_8));

    @Override
    public Object inJava() {
        return blocks.stream()
                .map(block -> lz4.safeDecompressor().decompress(lz4.fastCompressor().compress(block), block.length))
                .toArray();
    }

    @Override
    public Object inRust() {
        return blocks.stream()
                .map(block -> Compression.decompress(Compression.compress(block), block.length))
                .toArray();
    }
}
