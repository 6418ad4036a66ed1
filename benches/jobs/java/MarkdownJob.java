package benchmarks;

import java.util.List;
import jobs.markdown.Markdown;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Renders pages of 5 KB as HTML: commonmark against pulldown-cmark. */
final class MarkdownJob implements Job {
    private final Parser parser = Parser.builder().build();
    private final HtmlRenderer renderer = HtmlRenderer.builder().build();
    private final Inputs inputs = new Inputs();
    private final List<String> pages = Inputs.several(150, () -> String.join("", Inputs.several(10, this::section)));

    @Override
    public Object inJava() {
        return pages.stream().map(page -> renderer.render(parser.parse(page))).toArray();
    }

    @Override
    public Object inRust() {
        return pages.stream().map(Markdown::render).toArray();
    }

    private String section() {
        String link = inputs.word();
        return "## " + inputs.sentence(3) + "\n\n" + inputs.sentence(40) + " *" + inputs.sentence(2) + "* & [" + link
                + "](/" + link + ".html) `" + link + "`.\n\n- " + inputs.sentence(6) + "\n- **" + inputs.sentence(2)
                + "**\n\n> " + inputs.sentence(6) + "\n\n```\n" + inputs.sentence(6) + " < 1\n```\n\n";
    }
}
