package java.lang.foreign;

import java.lang.invoke.VarHandle;

/** The part of the JDK's type that the runtime compiles against. Never shipped. */
public interface ValueLayout {
    VarHandle varHandle();
}
