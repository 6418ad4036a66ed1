package ironjar.rt.imports;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;

/** Links an import with a short link name at its first call, by name and shape. */
final class Imports {
    private Imports() {}

    /** The invokedynamic bootstrap method. docs/internals/link-names.md describes the arguments. */
    static CallSite link(
            MethodHandles.Lookup lookup,
            String name,
            MethodType type,
            String kind,
            String owner,
            String member,
            String descriptor,
            String shape) {
        ImportRequest request = new ImportRequest(lookup, type, kind, owner, member, descriptor, shape);
        if (owner.isEmpty()) {
            return new ImportCache(request, null).site();
        }
        List<ImportTarget> targets = request.targetsIn(load(owner, lookup));
        if (targets.size() > 1 && request.hasPointerArgument()) {
            return new ImportCache(request, targets).site();
        }
        return new ConstantCallSite(request.choose(targets, new Class<?>[type.parameterCount()]));
    }

    private static Class<?> load(String owner, MethodHandles.Lookup lookup) {
        try {
            return Class.forName(owner.replace('/', '.'), false, lookup.lookupClass().getClassLoader());
        } catch (ClassNotFoundException e) {
            throw (Error) new NoClassDefFoundError(owner).initCause(e);
        }
    }
}
