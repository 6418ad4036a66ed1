import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;

public final class CaffeineCache {
    private CaffeineCache() {}

    public static void main(String[] arguments) throws Exception {
        Cache<String, Long> cache = Caffeine.newBuilder().recordStats().build();
        for (String key : new String[] {"one", "three", "one"}) {
            System.out.println(cache.get(key, missing -> {
                System.out.println("loading " + missing);
                return (long) missing.length();
            }));
        }
        System.out.println(cache.getIfPresent("two") == null);
        System.out.println(cache.stats().hitCount() + " " + cache.stats().missCount());
    }
}
