package ironjar.rt.imports;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What one call site asks for, and the search for the member that it means. */
final class ImportRequest {
    /** The call site's type. */
    final MethodType type;

    final boolean isVirtual;

    private final MethodHandles.Lookup lookup;
    private final String kind;
    private final String member;
    private final String descriptor;
    private final ImportShape shape;
    private final String linkName;

    ImportRequest(
            MethodHandles.Lookup lookup,
            MethodType type,
            String kind,
            String owner,
            String member,
            String descriptor,
            String shape) {
        this.lookup = lookup;
        this.type = type;
        this.kind = kind;
        this.member = member;
        this.descriptor = descriptor;
        this.shape = new ImportShape(shape, !descriptor.isEmpty());
        isVirtual = kind.equals("virtual") || kind.equals("field");
        linkName = "jvm:" + kind + part(owner) + part(kind.equals("new") ? "" : member) + part(descriptor);
        if (isVirtual && !shape.startsWith("P")) {
            throw new LinkageError(linkName + " needs a pointer to a JVM object as its first argument");
        }
    }

    /** Whether the run-time classes of arguments, the receiver aside, can tell overloads apart. */
    boolean hasPointerArgument() {
        return shape.arguments.indexOf('P', isVirtual ? 1 : 0) >= 0;
    }

    /** The members of a class that fit the shape; never none. */
    List<ImportTarget> targetsIn(Class<?> owner) {
        List<ImportTarget> named =
                kind.equals("new") ? constructors(owner) : kind.endsWith("field") ? fields(owner) : methods(owner);
        // Methods that differ only in their result are an override and what it overrides.
        Map<List<Class<?>>, ImportTarget> fitting = new LinkedHashMap<>();
        for (ImportTarget target : named) {
            if ((descriptor.isEmpty() || descriptor.equals(target.descriptor())) && shape.fits(target.handle.type())) {
                fitting.putIfAbsent(target.declared.parameterList(), target);
            }
        }
        if (fitting.isEmpty()) {
            throw failure("matches no public member of " + owner.getName(), named);
        }
        return new ArrayList<>(fitting.values());
    }

    /**
     * The most specific target, adapted to the call site. There is a class for each of the site's
     * parameters: that of the object passed, or null for any.
     */
    MethodHandle choose(List<ImportTarget> targets, Class<?>[] classes) {
        List<ImportTarget> applicable = new ArrayList<>();
        for (ImportTarget target : targets) {
            // With no choice to make, a wrong class is a plain ClassCastException.
            if (targets.size() == 1 || shape.accepts(target.handle.type(), classes, isVirtual)) {
                applicable.add(target);
            }
        }
        if (applicable.isEmpty()) {
            throw failure("matches no overload for the classes of its arguments", targets);
        }
        for (ImportTarget target : applicable) {
            if (isMostSpecific(target, applicable)) {
                return ImportAdapter.adapt(target.handle, shape, type);
            }
        }
        throw failure("is ambiguous", applicable);
    }

    private boolean isMostSpecific(ImportTarget target, List<ImportTarget> all) {
        for (ImportTarget other : all) {
            if (!shape.isAsSpecific(target.handle.type(), other.handle.type(), isVirtual)) {
                return false;
            }
        }
        return true;
    }

    private List<ImportTarget> constructors(Class<?> owner) {
        List<ImportTarget> targets = new ArrayList<>();
        for (Constructor<?> constructor : owner.getConstructors()) {
            MethodType declared = MethodType.methodType(void.class, constructor.getParameterTypes());
            try {
                targets.add(new ImportTarget(lookup.findConstructor(owner, declared), declared));
            } catch (ReflectiveOperationException inaccessible) {
                // Not a candidate.
            }
        }
        return targets;
    }

    private List<ImportTarget> fields(Class<?> owner) {
        List<ImportTarget> targets = new ArrayList<>();
        for (Class<?> through = owner; through != null && targets.isEmpty(); through = through.getSuperclass()) {
            try {
                MethodHandle handle = accessor(through, through.getField(member).getType());
                targets.add(new ImportTarget(handle, handle.type().dropParameterTypes(0, isVirtual ? 1 : 0)));
            } catch (ReflectiveOperationException inaccessible) {
                // A superclass may still offer it.
            }
        }
        return targets;
    }

    /** The field's setter if the import has no result, and else its getter. */
    private MethodHandle accessor(Class<?> owner, Class<?> type) throws ReflectiveOperationException {
        if (shape.result == 'V') {
            return isVirtual ? lookup.findSetter(owner, member, type) : lookup.findStaticSetter(owner, member, type);
        }
        return isVirtual ? lookup.findGetter(owner, member, type) : lookup.findStaticGetter(owner, member, type);
    }

    /** A public method of a class that is not public can only be called through a supertype. */
    private List<ImportTarget> methods(Class<?> owner) {
        Set<Class<?>> types = new LinkedHashSet<>();
        if (isVirtual) {
            addWithSupertypes(owner, types);
            types.add(Object.class);
        } else {
            types.add(owner);
        }
        Map<MethodType, ImportTarget> targets = new LinkedHashMap<>();
        for (Class<?> through : types) {
            for (Method method : through.getMethods()) {
                if (method.getName().equals(member) && Modifier.isStatic(method.getModifiers()) != isVirtual) {
                    MethodType declared = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
                    addMethod(through, declared, targets);
                }
            }
        }
        return new ArrayList<>(targets.values());
    }

    private void addMethod(Class<?> through, MethodType declared, Map<MethodType, ImportTarget> targets) {
        if (targets.containsKey(declared)) {
            return;
        }
        try {
            MethodHandle handle = isVirtual
                    ? lookup.findVirtual(through, member, declared)
                    : lookup.findStatic(through, member, declared);
            targets.put(declared, new ImportTarget(handle, declared));
        } catch (ReflectiveOperationException inaccessible) {
            // A supertype may still offer it.
        }
    }

    private static void addWithSupertypes(Class<?> type, Set<Class<?>> types) {
        if (type != null && types.add(type)) {
            addWithSupertypes(type.getSuperclass(), types);
            for (Class<?> implemented : type.getInterfaces()) {
                addWithSupertypes(implemented, types);
            }
        }
    }

    private LinkageError failure(String problem, Collection<ImportTarget> candidates) {
        Set<String> descriptors = new TreeSet<>();
        for (ImportTarget candidate : candidates) {
            descriptors.add(candidate.descriptor());
        }
        String advice = descriptors.isEmpty()
                ? ": there is none of that name and kind"
                : ". Check the Rust signature, or add a descriptor to the link name. The candidates are "
                        + String.join(", ", descriptors);
        return new LinkageError(linkName + ", declared as " + shape + ", " + problem + advice);
    }

    private static String part(String text) {
        return text.isEmpty() ? "" : ":" + text;
    }
}
