package benchmarks;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.stream.LongStream;
import jobs.cache.Prices;

/** A bounded cache, with a call for each look-up: Caffeine against lru. */
final class CacheJob implements Job {
    private static final int CAPACITY = 10_000;

    private final Inputs inputs = new Inputs();
    private final long[] keys = LongStream.generate(() -> inputs.random.nextLong(1L << inputs.random.nextInt(6, 17)))
            .limit(200_000)
            .toArray();
    /** With upkeep on the caller's thread, where it is timed. */
    private final Cache<Long, Long> javaCache =
            Caffeine.newBuilder().maximumSize(CAPACITY).executor(Runnable::run).build();

    private final Prices rustCache = new Prices(CAPACITY);

    @Override
    public Object inJava() {
        long total = 0;
        for (long key : keys) {
            Long price = javaCache.getIfPresent(key);
            if (price == null) {
                price = key * 31;
                javaCache.put(key, price);
            }
            total += price;
        }
        return total;
    }

    @Override
    public Object inRust() {
        long total = 0;
        for (long key : keys) {
            Long price = rustCache.get(key);
            if (price == null) {
                price = key * 31;
                rustCache.put(key, price);
            }
            total += price;
        }
        return total;
    }
}
