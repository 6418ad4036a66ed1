import java.io.ByteArrayOutputStream;
import java.io.FilePermission;
import java.io.PrintStream;
import java.io.StringWriter;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.net.SocketPermission;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Permission;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Calls the public members of classes in a seeded order, with what earlier calls gave and with nulls.
 *
 * <p>The file has a line for each method that must not give null: its class, name and descriptor. This prints those that
 * do, and last how many of them returned at all. A security manager keeps the calls from files, sockets and processes.
 */
@SuppressWarnings({"removal", "deprecation"})
public final class CallAtRandom {
    private static final int ROUNDS = 12;
    private static final int MOST_KEPT = 24;
    private static final long PATIENCE_MILLIS = 300;
    private static final List<String> FORBIDDEN = List.of(
            "exitVM", "setIO", "setSecurityManager", "stopThread", "modifyThread", "accessClassInPackage.sun.misc");

    private record Target(Class<?> owner, Executable member, String claim) {}

    private final Random random = new Random(16);
    private final Map<Class<?>, List<Object>> values = new HashMap<>();
    private final Set<String> returned = ConcurrentHashMap.newKeySet();
    private final Set<String> gaveNull = ConcurrentHashMap.newKeySet();
    private final Set<Target> stuck = ConcurrentHashMap.newKeySet();
    private final AtomicInteger next = new AtomicInteger();
    private volatile Thread worker;

    public static void main(String[] args) throws Exception {
        PrintStream output = System.out;
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> failure.printStackTrace(output));
        System.setOut(new PrintStream(PrintStream.nullOutputStream()));
        System.setErr(System.out);
        Set<String> claims = new TreeSet<>(Files.readAllLines(Path.of(args[0])));
        confine(Thread.currentThread());
        CallAtRandom run = new CallAtRandom();
        run.callAll(run.targets(claims));
        new TreeSet<>(run.gaveNull).forEach(output::println);
        output.println(run.returned.size());
        output.flush();
        Runtime.getRuntime().halt(0);
    }

    private static void confine(Thread main) {
        System.setSecurityManager(new SecurityManager() {
            @Override
            public void checkPermission(Permission permission) {
                boolean reachesOut = permission instanceof SocketPermission
                        || permission instanceof FilePermission && !permission.getActions().equals("read")
                        || permission instanceof java.net.NetPermission && permission.getName().startsWith("access");
                boolean isForbidden = false;
                for (String name : FORBIDDEN) {
                    isForbidden |= permission.getName().startsWith(name);
                }
                if (reachesOut || isForbidden && Thread.currentThread() != main) {
                    throw new SecurityException(permission.toString());
                }
            }

            @Override
            public void checkPermission(Permission permission, Object context) {
                checkPermission(permission);
            }

            @Override
            public void checkAccess(Thread thread) {
                if (thread == main && Thread.currentThread() != main) {
                    throw new SecurityException("the main thread");
                }
            }
        });
    }

    private List<Target> targets(Set<String> claims) {
        List<Target> targets = new ArrayList<>();
        for (String name : claims.stream().map(claim -> claim.split(" ")[0]).distinct().toList()) {
            try {
                Class<?> owner = Class.forName(name.replace('/', '.'), false, getClass().getClassLoader());
                for (Constructor<?> constructor : owner.getConstructors()) {
                    targets.add(new Target(owner, constructor, null));
                }
                for (Method method : owner.getMethods()) {
                    MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
                    String claim = name + " " + method.getName() + " " + type.toMethodDescriptorString();
                    if (claims.contains(claim) || method.getDeclaringClass() == owner && owner != Object.class) {
                        targets.add(new Target(owner, method, claims.contains(claim) ? claim : null));
                    }
                }
            } catch (ClassNotFoundException | LinkageError optionalDependency) {
                // Its methods count as not reached.
            }
        }
        targets.sort(Comparator.comparing(target -> target.owner + " " + target.member));
        return targets;
    }

    /** A worker that is stuck in a call is stopped, and the next goes on after it. */
    private void callAll(List<Target> targets) throws InterruptedException {
        startAfresh();
        List<Target> order = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Collections.shuffle(targets, random);
            order.addAll(targets);
        }
        while (next.get() < order.size()) {
            try {
                work(order);
            } catch (OutOfMemoryError full) {
                Thread.sleep(PATIENCE_MILLIS);
            }
        }
    }

    private void work(List<Target> order) throws InterruptedException {
        Thread own = new Thread(() -> {
            for (int index; worker == Thread.currentThread() && (index = next.getAndIncrement()) < order.size(); ) {
                call(order.get(index));
            }
        });
        own.setDaemon(true);
        worker = own;
        own.start();
        for (int seen = -1; own.isAlive() && seen != next.get(); ) {
            seen = next.get();
            own.join(PATIENCE_MILLIS);
        }
        if (own.isAlive()) {
            worker = null;
            own.stop();
            stuck.add(order.get(Math.min(next.get(), order.size()) - 1));
        }
    }

    private void startAfresh() {
        values.clear();
        List.of("", "a", "12", "UTF-8", "{\"a\": [1]}", 0, 1, 3, 0L, 7L, 0.5, 0.5f, true, false, 'a', (byte) 1, (short) 1)
                .forEach(this::keep);
        List.of(String.class, new ArrayList<>(List.of("a")), new HashMap<>(Map.of("a", 1)), new TreeSet<>())
                .forEach(this::keep);
        List.of(new StringWriter(), new ByteArrayOutputStream(), Duration.ZERO).forEach(this::keep);
    }

    private void call(Target target) {
        try {
            Object[] arguments = Arrays.stream(target.member.getParameterTypes()).map(this::argument).toArray();
            if (stuck.contains(target)) {
                return;
            } else if (target.member instanceof Constructor<?> constructor) {
                keep(constructor.newInstance(arguments));
                return;
            }
            keepConstants(target.owner);
            Object receiver = Modifier.isStatic(target.member.getModifiers()) ? null : pick(target.owner);
            Object result = ((Method) target.member).invoke(receiver, arguments);
            if (target.claim != null) {
                (result == null ? gaveNull : returned).add(target.claim);
            }
            keep(result);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | VirtualMachineError refusal) {
            // Most arguments are wrong, and some make a value grow without end.
            if (refusal instanceof OutOfMemoryError || refusal.getCause() instanceof OutOfMemoryError) {
                startAfresh();
            }
        }
    }

    private void keepConstants(Class<?> owner) throws IllegalAccessException {
        if (!values.containsKey(owner)) {
            values.put(owner, new ArrayList<>());
            for (Field field : owner.getFields()) {
                keep(Modifier.isStatic(field.getModifiers()) ? field.get(null) : null);
            }
        }
    }

    private Object argument(Class<?> type) {
        if (type.isPrimitive()) {
            Object number = pick(MethodType.methodType(type).wrap().returnType());
            // A large one would only exhaust the heap.
            return number instanceof Number it && Math.abs(it.doubleValue()) > 1000 ? (Object) (byte) 2 : number;
        } else if (random.nextInt(8) == 0) {
            return null;
        } else if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), random.nextInt(4));
            for (int index = 0; index < Array.getLength(array); index++) {
                Array.set(array, index, argument(type.getComponentType()));
            }
            return array;
        } else if (type.getPackageName().equals("java.util.function")) {
            return Proxy.newProxyInstance(null, new Class<?>[] {type}, (proxy, method, arguments) -> {
                if (method.isDefault()) {
                    return InvocationHandler.invokeDefault(proxy, method, arguments);
                }
                return method.getReturnType() == void.class ? null : argument(method.getReturnType());
            });
        }
        return pick(type);
    }

    private Object pick(Class<?> type) {
        List<Object> kept = values.getOrDefault(type, List.of());
        return kept.isEmpty() ? null : kept.get(random.nextInt(kept.size()));
    }

    private void keep(Object value) {
        // A proxy answers as its handler likes, and is no implementation of the library's.
        if (value != null && !Proxy.isProxyClass(value.getClass())) {
            keepAs(value.getClass(), value);
        }
    }

    private void keepAs(Class<?> type, Object value) {
        if (type == null) {
            return;
        }
        List<Object> kept = values.computeIfAbsent(type, key -> new ArrayList<>());
        if (kept.size() < MOST_KEPT) {
            kept.add(value);
        } else {
            kept.set(MOST_KEPT / 2 + random.nextInt(MOST_KEPT / 2), value);
        }
        keepAs(type.getSuperclass(), value);
        for (Class<?> supertype : type.getInterfaces()) {
            keepAs(supertype, value);
        }
    }
}
