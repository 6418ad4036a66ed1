//! The Java classes that go into every Ironjar JAR.
