import com.sun.jdi.Bootstrap;
import com.sun.jdi.Location;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.util.Map;

/** Runs Busy with a breakpoint on a line of the library's lib.rs, and prints each stop. */
public class Debugger {
    public static void main(String[] arguments) throws Exception {
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("main").setValue("Busy 1 6");
        settings.get("options").setValue("-cp \"" + System.getProperty("java.class.path") + "\"");
        VirtualMachine machine = connector.launch(settings);
        ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter("*.citizen");
        loading.enable();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent) {
                    int line = Integer.parseInt(arguments[0]);
                    for (Location place : ((ClassPrepareEvent) event).referenceType().locationsOfLine(null, "lib.rs", line)) {
                        machine.eventRequestManager().createBreakpointRequest(place).enable();
                        break;
                    }
                } else if (event instanceof BreakpointEvent) {
                    Location place = ((BreakpointEvent) event).thread().frame(0).location();
                    System.out.println(place.method().name() + " " + place.sourceName() + ":" + place.lineNumber());
                } else if (event instanceof VMDisconnectEvent) {
                    return;
                }
            }
            events.resume();
        }
    }
}
