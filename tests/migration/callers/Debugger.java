import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Runs Described, finds each class's source in the given JAR, and prints the variables at each "stop". */
public class Debugger {
    public static void main(String[] arguments) throws Exception {
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("main").setValue("Described");
        settings.get("options").setValue("-cp \"" + System.getProperty("java.class.path") + "\"");
        VirtualMachine machine = connector.launch(settings);
        ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter("debugged.*");
        loading.enable();
        try (ZipFile sources = new ZipFile(arguments[0])) {
            while (true) {
                EventSet events = machine.eventQueue().remove();
                for (Event event : events) {
                    if (event instanceof ClassPrepareEvent) {
                        addBreakpoints(((ClassPrepareEvent) event).referenceType(), sources);
                    } else if (event instanceof BreakpointEvent) {
                        print(((BreakpointEvent) event).thread().frame(0));
                    } else if (event instanceof VMDisconnectEvent) {
                        return;
                    }
                }
                events.resume();
            }
        }
    }

    private static void addBreakpoints(ReferenceType type, ZipFile sources) throws Exception {
        Set<Integer> stops = new HashSet<>();
        for (Location place : lines(type)) {
            ZipEntry source = sources.getEntry(place.sourcePath());
            if (source != null && source.getName().endsWith(".rs")) {
                String text = new String(sources.getInputStream(source).readAllBytes(), StandardCharsets.UTF_8);
                if (text.split("\n")[place.lineNumber() - 1].endsWith("// stop") && stops.add(place.lineNumber())) {
                    type.virtualMachine().eventRequestManager().createBreakpointRequest(place).enable();
                }
            }
        }
    }

    private static List<Location> lines(ReferenceType type) {
        try {
            type.sourceName();
            return type.allLineLocations();
        } catch (AbsentInformationException generated) {
            return Collections.emptyList();
        }
    }

    private static void print(StackFrame frame) throws AbsentInformationException {
        Map<String, Object> values = new TreeMap<>();
        for (LocalVariable variable : frame.visibleVariables()) {
            values.put(variable.name(), frame.getValue(variable));
        }
        values.keySet().removeIf(name -> name.startsWith("iter$") || name.startsWith("grow$"));
        Location place = frame.location();
        System.out.println(place.method().name() + " " + place.sourceName() + ":" + place.lineNumber() + " " + values);
    }
}
