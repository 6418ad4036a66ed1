package ironjar.rt.imports;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;

/** A method or constructor that an import may mean. */
final class ImportTarget {
    /** Takes the receiver first, if there is one. */
    final MethodHandle handle;

    /** The type in its class file. */
    final MethodType declared;

    ImportTarget(MethodHandle handle, MethodType declared) {
        this.handle = handle.asFixedArity();
        this.declared = declared;
    }

    String descriptor() {
        return declared.toMethodDescriptorString();
    }
}
