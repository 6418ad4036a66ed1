fn main() -> ironjar_bindgen::Result<()> {
    ironjar_bindgen::Builder::new()
        .maven("com.fasterxml.jackson.core:jackson-databind:2.18.2")
        .include("com.fasterxml.jackson.databind.JsonNode")
        .include("com.fasterxml.jackson.databind.ObjectMapper")
        .include("com.fasterxml.jackson.databind.node.ArrayNode")
        .include("com.fasterxml.jackson.databind.node.ObjectNode")
        .maven("org.slf4j:slf4j-api:2.0.16")
        .include("org.slf4j.Logger*")
        .include("java.sql.*")
        .build("bindings.rs")
        .map(drop)
}
