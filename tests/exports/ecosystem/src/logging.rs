#[jvm::export]
pub fn log_each_level(user: &str) {
    log::error!("e {{}}");
    log::warn!(target: "audit::login", user, tries = 3; "w");
    log::info!("i");
    log::debug!("d");
    log::trace!("t");
}

#[jvm::export]
pub fn trace_each_level(user: &str) {
    tracing::error!("e {{}}");
    tracing::info_span!("login", user)
        .in_scope(|| tracing::warn!(target: "audit::login", tries = 3, "w"));
    tracing::info!("i");
    tracing::debug!("d");
    tracing::trace!("t");
}

#[jvm::export]
pub fn log_under(target: &str) {
    log::info!(target: target, "i");
}
