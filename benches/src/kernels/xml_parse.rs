//! Reads the elements, attributes and texts of XML with quick-xml.

use quick_xml::Reader;
use quick_xml::events::Event;

use super::{Iteration, checksum};
use crate::inputs;

pub fn prepare() -> Iteration {
    let rng = &mut inputs::rng();
    let item = |id| {
        let [kind, title, body] = [1, 4, 20].map(|words| inputs::sentence(rng, words));
        format!(
            "<item id=\"{id}\" kind=\"{kind}\">\n  <title>{title}</title>\n  <!-- {kind} -->\n  \
             <body lang=\"en\">{body} &amp; {title}</body>\n  <link href=\"/{kind}\"/>\n</item>\n"
        )
    };
    let document = format!("<feed>{}</feed>", (0..40_000).map(item).collect::<String>());
    Box::new(move || {
        let mut reader = Reader::from_str(&document);
        checksum(std::iter::from_fn(|| {
            Some(match reader.read_event().expect("the input is well formed") {
                Event::Eof => return None,
                Event::Start(tag) | Event::Empty(tag) => {
                    checksum(tag.attributes().flatten().map(|it| it.value.len() as u64))
                }
                Event::Text(text) => text.decode().map_or(0, |text| text.len() as u64),
                _ => 1,
            })
        }))
    })
}
