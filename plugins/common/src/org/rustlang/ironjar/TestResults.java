package org.rustlang.ironjar;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The verdicts in what {@code cargo test} prints, and JUnit's XML of them. Any harness prints that text. */
final class TestResults {
    private static final Pattern PROGRAM = Pattern.compile(" *Running .*[/\\\\](.+)-[0-9a-f]{16}\\.jar\\)");
    private static final Pattern DOCTESTS = Pattern.compile(" *Doc-tests (.+)");
    private static final Pattern START = Pattern.compile("test (.+?)(?: - should panic)? +\\.\\.\\. ?(.*)");
    private static final Pattern VERDICT = Pattern.compile("(?:.*\\b)?(ok|FAILED)|(ignored)(?:, .*)?");
    private static final Pattern OUTPUT = Pattern.compile("---- (.+) stdout ----");
    private static final String FILE_PREFIX = "TEST-rust.";

    private static final class Test {
        String suite;
        String name;
        String verdict;
        double seconds;
        final StringBuilder output = new StringBuilder();
    }

    private final List<Test> tests = new ArrayList<>();

    /** Those of the program at hand. */
    private final Map<String, Test> byPath = new LinkedHashMap<>();

    private String program = "";
    private boolean hasDoctests;
    private Test running;
    private Test explained;
    private long lastNanos = System.nanoTime();

    /** Gives the Rust paths of the tests that {@code --list} printed and that the filter takes. */
    static List<String> chosen(List<String> listing, TestFilter filter) {
        List<String> paths = new ArrayList<>();
        String program = "";
        for (String line : listing) {
            Matcher start = PROGRAM.matcher(line);
            String path = line.replaceFirst(": test$", "");
            if (start.matches()) {
                program = start.group(1);
            } else if (!path.equals(line) && filter.takes(program + "." + path.replace("::", "."))) {
                paths.add(path);
            }
        }
        return paths;
    }

    void read(String line) {
        Matcher found;
        if ((found = PROGRAM.matcher(line)).matches() || (found = DOCTESTS.matcher(line)).matches()) {
            running = null;
            explained = null;
            program = found.group(1);
            hasDoctests = found.pattern() == DOCTESTS;
            byPath.clear();
        } else if (line.matches("running \\d+ tests?")) {
            lastNanos = System.nanoTime();
        } else if ((found = START.matcher(line)).matches()) {
            start(found.group(1));
            readVerdict(found.group(2));
        } else if ((found = OUTPUT.matcher(line)).matches()) {
            explained = byPath.get(found.group(1));
        } else if (line.equals("failures:") || line.startsWith("test result:")) {
            explained = null;
        } else if (explained != null) {
            explained.output.append(line).append('\n');
        } else if (running != null) {
            readVerdict(line);
        }
    }

    private void start(String path) {
        int last = hasDoctests ? -1 : path.lastIndexOf("::");
        running = new Test();
        running.suite = program
                + (hasDoctests ? ".doctests" : last < 0 ? "" : "." + path.substring(0, last).replace("::", "."));
        running.name = last < 0 ? path : path.substring(last + 2);
        // So it stays, if it ends its program.
        running.verdict = "FAILED";
        tests.add(running);
        byPath.put(path, running);
    }

    /** What Java prints for a test is not captured, and may come before the verdict. */
    private void readVerdict(String text) {
        Matcher verdict = VERDICT.matcher(text);
        if (verdict.matches()) {
            running.verdict = verdict.group(1) != null ? verdict.group(1) : verdict.group(2);
            running.seconds = (System.nanoTime() - lastNanos) / 1e9;
            lastNanos = System.nanoTime();
            running = null;
        }
    }

    boolean isEmpty() {
        return tests.isEmpty();
    }

    List<String> failed() {
        return tests.stream().filter(it -> it.verdict.equals("FAILED")).map(it -> it.suite + "." + it.name)
                .collect(Collectors.toList());
    }

    String summary() {
        return "Rust tests run: " + tests.size() + ", Failures: " + count(tests, "FAILED") + ", Skipped: "
                + count(tests, "ignored");
    }

    /** Replaces the reports that Rust had in the folder. */
    void write(Path folder) throws IOException {
        List<Path> old = Folders.files(folder);
        Folders.delete(old.stream().filter(TestResults::isReport).collect(Collectors.toList()), folder);
        Files.createDirectories(folder);
        for (List<Test> suite : tests.stream().collect(Collectors.groupingBy(it -> it.suite)).values()) {
            String name = suite.get(0).suite.replaceAll("[^\\p{L}\\p{N}._-]", "_");
            try (OutputStream file = Files.newOutputStream(folder.resolve(FILE_PREFIX + name + ".xml"))) {
                write(suite, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(file, "UTF-8"));
            } catch (XMLStreamException e) {
                throw new IOException(e);
            }
        }
    }

    private static boolean isReport(Path file) {
        return file.getFileName().toString().startsWith(FILE_PREFIX);
    }

    private static void write(List<Test> suite, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", suite.get(0).suite);
        xml.writeAttribute("tests", Integer.toString(suite.size()));
        xml.writeAttribute("failures", Long.toString(count(suite, "FAILED")));
        xml.writeAttribute("errors", "0");
        xml.writeAttribute("skipped", Long.toString(count(suite, "ignored")));
        xml.writeAttribute("time", time(suite.stream().mapToDouble(it -> it.seconds).sum()));
        for (Test test : suite) {
            xml.writeStartElement("testcase");
            xml.writeAttribute("name", legal(test.name));
            xml.writeAttribute("classname", test.suite);
            xml.writeAttribute("time", time(test.seconds));
            if (test.verdict.equals("ignored")) {
                xml.writeEmptyElement("skipped");
            } else if (test.verdict.equals("FAILED")) {
                String output = legal(test.output.toString().strip());
                xml.writeStartElement("failure");
                xml.writeAttribute("message", output.lines().limit(4).collect(Collectors.joining(" ")));
                xml.writeAttribute("type", "org.rustlang.runtime.RustPanic");
                xml.writeCharacters(output);
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    private static long count(List<Test> tests, String verdict) {
        return tests.stream().filter(it -> it.verdict.equals(verdict)).count();
    }

    private static String time(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }

    /** XML has no way to write these characters. */
    private static String legal(String text) {
        return text.replaceAll("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]", "?");
    }
}
