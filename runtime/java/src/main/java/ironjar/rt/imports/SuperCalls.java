package ironjar.rt.imports;

import static java.lang.invoke.MethodType.methodType;

import ironjar.rt.boot.Reflection;
import ironjar.rt.boot.Settings;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A {@code jvm:special:} or {@code jvm:protected:} import. The JVM lets only a subclass make such a call, so it is
 * made as the receiver's.
 */
final class SuperCalls {
    private static final int ALL_ACCESS = 15;

    private final String operation;
    private final String name;
    private final Class<?> owner;
    private final MutableCallSite site;
    private final Map<Class<?>, MethodHandle> known = new ConcurrentHashMap<>();

    private SuperCalls(String operation, String name, MethodType type) {
        this.operation = operation;
        this.name = name;
        owner = type.parameterType(0);
        MethodHandle select = ImportAdapter.find(
                        SuperCalls.class, "select", MethodHandle.class, SuperCalls.class, Object.class)
                .bindTo(this)
                .asType(methodType(MethodHandle.class, owner));
        site = new MutableCallSite(MethodHandles.foldArguments(MethodHandles.exactInvoker(type), select));
    }

    /** The invokedynamic bootstrap method. The type's first parameter is the class that has the member. */
    static CallSite link(Lookup lookup, String name, MethodType type, String operation) {
        return new SuperCalls(operation, name, type).site;
    }

    static MethodHandle select(SuperCalls calls, Object receiver) {
        return calls.known.computeIfAbsent(receiver.getClass(), calls::learn);
    }

    /** The first class gets a guard that the JIT inlines; later ones cost a look-up. */
    private MethodHandle learn(Class<?> caller) {
        MethodHandle target;
        try {
            target = find(lookupIn(caller), caller);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(
                    "cannot use " + owner.getName() + "." + name + " as the super of " + caller.getName(), e);
        }
        target = target.asFixedArity().asType(site.type());
        if (known.isEmpty()) {
            MethodHandle test = ImportAdapter.find(
                            ImportCache.class, "hasClass", boolean.class, Class.class, Object.class)
                    .bindTo(caller)
                    .asType(methodType(boolean.class, owner));
            site.setTarget(MethodHandles.guardWithTest(test, target, site.getTarget()));
        }
        return target;
    }

    private MethodHandle find(Lookup lookup, Class<?> caller) throws ReflectiveOperationException {
        MethodType declared = site.type().dropParameterTypes(0, 1);
        switch (operation) {
            case "Special":
                return lookup.findSpecial(directSupertype(caller), name, declared, caller);
            case "Get":
                return lookup.findGetter(owner, name, declared.returnType());
            case "Put":
                return lookup.findSetter(owner, name, declared.parameterType(0));
            case "GetStatic":
                return withReceiver(lookup.findStaticGetter(owner, name, declared.returnType()));
            case "PutStatic":
                return withReceiver(lookup.findStaticSetter(owner, name, declared.parameterType(0)));
            default:
                return withReceiver(lookup.findStatic(owner, name, declared));
        }
    }

    private MethodHandle withReceiver(MethodHandle ofStatic) {
        return MethodHandles.dropArguments(ofStatic.asFixedArity(), 0, owner);
    }

    /** An interface's method can be reached only through a supertype that the class names itself. */
    private Class<?> directSupertype(Class<?> caller) {
        if (!owner.isInterface()) {
            return owner;
        }
        Class<?> found = caller.getSuperclass();
        for (Class<?> implemented : caller.getInterfaces()) {
            if (owner.isAssignableFrom(implemented) && found != owner) {
                found = implemented;
            }
        }
        return found;
    }

    private static Lookup lookupIn(Class<?> caller) throws ReflectiveOperationException {
        if (Settings.jdk() > 8) {
            Method privateLookupIn = MethodHandles.class.getMethod("privateLookupIn", Class.class, Lookup.class);
            return (Lookup) Reflection.invoke(privateLookupIn, null, caller, MethodHandles.lookup());
        }
        Constructor<Lookup> constructor = Lookup.class.getDeclaredConstructor(Class.class, int.class);
        constructor.setAccessible(true);
        return constructor.newInstance(caller, ALL_ACCESS);
    }
}
