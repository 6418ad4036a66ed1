import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Prints the public methods of the public classes that java.base exports, as reflection sees them. */
public final class ListMethods {
    private ListMethods() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        List<String> lines = new ArrayList<>();
        try (ModuleReader reader = ModuleFinder.ofSystem().find("java.base").orElseThrow().open()) {
            for (String file : reader.list().filter(ListMethods::isExportedClass).toList()) {
                String name = file.substring(0, file.length() - ".class".length());
                Class<?> owner = Class.forName(name.replace('/', '.'), false, null);
                for (Method method : owner.getDeclaredMethods()) {
                    if (Modifier.isPublic(owner.getModifiers() & method.getModifiers())) {
                        lines.add(name + " " + describe(method) + "\n");
                    }
                }
            }
        }
        System.out.print(lines.stream().sorted().collect(Collectors.joining()));
    }

    private static boolean isExportedClass(String file) {
        String folder = file.substring(0, Math.max(0, file.lastIndexOf('/')));
        return file.endsWith(".class")
                && !file.endsWith("-info.class")
                && Object.class.getModule().isExported(folder.replace('/', '.'));
    }

    private static String describe(Method method) {
        String parameters = Arrays.stream(method.getGenericParameterTypes())
                .map(Type::getTypeName)
                .collect(Collectors.joining(", "));
        String thrown = Arrays.stream(method.getGenericExceptionTypes())
                .map(type -> " ^" + type.getTypeName())
                .collect(Collectors.joining());
        return method.getName() + "(" + parameters + ") " + method.getGenericReturnType().getTypeName() + thrown;
    }
}
