package org.rustlang.ironjar;

import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The {@code ironjar} block. */
public interface IronjarExtension {
    /** The folder of Cargo.toml. */
    DirectoryProperty getCrate();

    /** Cargo's profile. */
    Property<String> getProfile();

    /** The classes that Rust calls, as patterns for jvm-bindgen. */
    ListProperty<String> getBind();
}
