//! The `service` option: the lists that `ServiceLoader` reads.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use ironjar_classfile::access;

use crate::model::Class;
use crate::naming::check_qualified_class;

/// Each file's path and content.
pub fn lists(classes: &[Class]) -> Result<Vec<(String, Vec<u8>)>> {
    let mut lists = BTreeMap::<String, Vec<u8>>::new();
    for class in classes {
        let Some(service) = &class.about.service else { continue };
        let origin = &class.about.origin;
        check_qualified_class(service)
            .map_err(|why| anyhow!("{origin} cannot provide a service: {why}"))?;
        let mut constructors = class.methods.iter().filter(|it| it.is_constructor());
        ensure!(
            constructors.any(|it| it.params.is_empty() && it.access & access::PUBLIC != 0),
            "{origin} provides a service, so it needs a constructor with no parameters\nhelp: export `pub fn new() -> Self`"
        );
        ensure!(
            class.superclass.is_some()
                || class.about.is_declared()
                || class.interfaces.iter().any(|it| it.erased().spelled() == *service),
            "{origin} does not implement `{service}`\nhelp: export its `impl` of that trait, or declare it with `java = \"..\"`"
        );
        let list = lists.entry(format!("META-INF/services/{service}")).or_default();
        list.extend(format!("{}\n", class.name.erased().spelled()).bytes());
    }
    Ok(lists.into_iter().collect())
}
