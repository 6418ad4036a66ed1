import org.apache.commons.io.FilenameUtils;

public final class SpawnedThread {
    private SpawnedThread() {}

    public static void main(String[] arguments) throws Exception {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        Thread worker = new Thread(() -> {
            System.out.println(FilenameUtils.getExtension("notes.tar.gz"));
            System.out.println(Thread.currentThread().getContextClassLoader() == loader);
        });
        worker.start();
        worker.join();
    }
}
