package benchmarks;

import jobs.blend.Blend;

/** Blends two arrays of 4,096 floats, again and again: plain Java against plain Rust. */
final class BlendJob implements Job {
    private static final int CALLS = 10_000;

    private final float[] source = new float[4096];

    BlendJob() {
        Inputs inputs = new Inputs();
        for (int i = 0; i < source.length; i++) {
            source[i] = 1 + (float) inputs.random.nextDouble();
        }
    }

    @Override
    public Object inJava() {
        float[] target = new float[source.length];
        for (int call = 0; call < CALLS; call++) {
            blend(target, source, 0.001f);
        }
        return target;
    }

    @Override
    public Object inRust() {
        float[] target = new float[source.length];
        for (int call = 0; call < CALLS; call++) {
            Blend.blend(target, source, 0.001f);
        }
        return target;
    }

    private static void blend(float[] target, float[] source, float weight) {
        int length = Math.min(target.length, source.length);
        for (int i = 0; i < length; i++) {
            target[i] = target[i] * (1 - weight) + source[i] * weight;
        }
    }
}
