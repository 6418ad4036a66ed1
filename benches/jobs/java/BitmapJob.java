package benchmarks;

import java.util.List;
import jobs.bitmaps.Ids;
import org.roaringbitmap.RoaringBitmap;

/** Set operations on 24 sets of ids, sparse and dense: RoaringBitmap against roaring. */
final class BitmapJob implements Job {
    private final Inputs inputs = new Inputs();
    private final List<int[]> ids = Inputs.several(
            24, () -> inputs.random.ints(2000L << inputs.random.nextInt(8), 0, 1 << 21).sorted().toArray());
    private final List<RoaringBitmap> javaSets = ids.stream().map(RoaringBitmap::bitmapOf).toList();
    private final List<Ids> rustSets = ids.stream().map(Ids::new).toList();

    @Override
    public Object inJava() {
        long total = 0;
        for (int i = 2; i < ids.size(); i++) {
            for (int j = 0; j < i - 1; j += 4) {
                RoaringBitmap both = RoaringBitmap.and(javaSets.get(i - 1), javaSets.get(j));
                both.andNot(javaSets.get(i));
                total += both.getLongCardinality();
            }
        }
        return total;
    }

    @Override
    public Object inRust() {
        long total = 0;
        for (int i = 2; i < ids.size(); i++) {
            for (int j = 0; j < i - 1; j += 4) {
                total += rustSets.get(i).missing(rustSets.get(i - 1), rustSets.get(j));
            }
        }
        return total;
    }
}
