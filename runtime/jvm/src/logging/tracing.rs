//! The subscriber for the crate `tracing`. An event has its own fields, after those of its spans.

use std::fmt;

use tracing::field::{Field, Visit};
use tracing::span::{Attributes, Id, Record};
use tracing::subscriber::Interest;
use tracing::{Event, Level, Metadata};
use tracing_subscriber::layer::{Context, SubscriberExt};
use tracing_subscriber::{Layer, Registry};

use super::Logger;

pub fn install() {
    // It fails only if another constructor has set one, which then stays.
    _ = tracing::subscriber::set_global_default(Registry::default().with(Host));
}

struct Host;

fn level_of(metadata: &Metadata<'_>) -> i32 {
    match *metadata.level() {
        Level::ERROR => 1,
        Level::WARN => 2,
        Level::INFO => 3,
        Level::DEBUG => 4,
        Level::TRACE => 5,
    }
}

impl Layer<Registry> for Host {
    fn register_callsite(&self, _: &'static Metadata<'static>) -> Interest {
        Interest::sometimes()
    }

    fn enabled(&self, metadata: &Metadata<'_>, _: Context<'_, Registry>) -> bool {
        Logger::of(metadata.target()).is_enabled(level_of(metadata))
    }

    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, Registry>) {
        self.on_record(id, &Record::new(attributes.values()), context);
    }

    fn on_record(&self, id: &Id, values: &Record<'_>, context: Context<'_, Registry>) {
        let Some(span) = context.span(id) else { return };
        // Before the lock, since a value's `Debug` may log.
        let mut new = Fields::default();
        values.record(&mut new);
        let mut extensions = span.extensions_mut();
        let mut fields = extensions.remove::<Fields>().unwrap_or_default();
        new.0.into_iter().for_each(|(name, value)| fields.set(name, value));
        extensions.insert(fields);
    }

    fn on_event(&self, event: &Event<'_>, context: Context<'_, Registry>) {
        let mut fields = Fields::default();
        for span in context.event_scope(event).into_iter().flat_map(|scope| scope.from_root()) {
            let extensions = span.extensions();
            let own = extensions.get::<Fields>().into_iter().flat_map(|it| &it.0);
            own.for_each(|(name, value)| fields.set(name, value.clone()));
        }
        event.record(&mut fields);
        let message = fields.0.extract_if(.., |it| it.0 == "message").next().unwrap_or_default().1;
        let texts = fields.0.into_iter().flat_map(|(name, value)| [name.to_owned(), value]);
        let metadata = event.metadata();
        Logger::of(metadata.target()).write(level_of(metadata), &message, texts.collect());
    }
}

#[derive(Default)]
struct Fields(Vec<(&'static str, String)>);

impl Fields {
    fn set(&mut self, name: &'static str, value: String) {
        self.0.retain(|it| it.0 != name);
        self.0.push((name, value));
    }
}

impl Visit for Fields {
    fn record_str(&mut self, field: &Field, value: &str) {
        self.set(field.name(), value.to_owned());
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.set(field.name(), format!("{value:?}"));
    }
}
