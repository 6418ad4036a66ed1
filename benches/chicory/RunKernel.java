import com.dylibso.chicory.compiler.MachineFactoryCompiler;
import com.dylibso.chicory.runtime.ByteArrayMemory;
import com.dylibso.chicory.runtime.ExportFunction;
import com.dylibso.chicory.runtime.Instance;
import com.dylibso.chicory.wasm.Parser;
import java.io.File;
import java.io.IOException;

/** Answers as the kernels' own main does, with Chicory's compiler and its fastest memory. */
public final class RunKernel {
    private RunKernel() {}

    /** Takes the Wasm file and the kernel's number. */
    public static void main(String[] arguments) throws IOException {
        Instance instance = Instance.builder(Parser.parse(new File(arguments[0])))
                .withMachineFactory(MachineFactoryCompiler::compile)
                .withMemoryFactory(ByteArrayMemory::new)
                .withStart(false)
                .build();
        instance.export("prepare").apply(Long.parseLong(arguments[1]));
        ExportFunction iterate = instance.export("iterate");
        while (System.in.read() >= 0) {
            long start = System.nanoTime();
            long checksum = iterate.apply()[0];
            double seconds = (System.nanoTime() - start) / 1e9;
            System.out.println("{\"checksum\":" + Long.toUnsignedString(checksum) + ",\"seconds\":" + seconds + "}");
        }
    }
}
