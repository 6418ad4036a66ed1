package org.rustlang.ironjar;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The patterns of Surefire's {@code -Dtest} and Gradle's {@code --tests}, which may also be Rust paths. */
final class TestFilter {
    private final List<Pattern> included = new ArrayList<>();
    private final List<Pattern> excluded = new ArrayList<>();

    TestFilter(List<String> patterns) {
        for (String given : patterns) {
            String pattern = given.trim();
            boolean excludes = pattern.startsWith("!");
            String[] parts = pattern.substring(excludes ? 1 : 0).split("#", 2);
            for (String method : parts.length == 1 ? new String[] {""} : parts[1].split("\\+")) {
                String path = parts[0] + (parts[0].isEmpty() || method.isEmpty() ? "" : ".") + method;
                if (!path.isEmpty()) {
                    (excludes ? excluded : included).add(compile(path));
                }
            }
        }
    }

    boolean takesAll() {
        return included.isEmpty() && excluded.isEmpty();
    }

    /** {@code name} is the crate, the modules and the function, with dots. */
    boolean takes(String name) {
        return (included.isEmpty() || included.stream().anyMatch(it -> it.matcher(name).matches()))
                && excluded.stream().noneMatch(it -> it.matcher(name).matches());
    }

    /** It matches any run of whole parts of a name. */
    private static Pattern compile(String path) {
        String dotted = path.replace("**/", "").replace("::", ".").replace('/', '.');
        String wildcards = Pattern.quote(dotted).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
        return Pattern.compile("(.*\\.)?" + wildcards + "(\\..*)?");
    }
}
