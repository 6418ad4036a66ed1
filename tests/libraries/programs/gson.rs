//@ maven: com.google.code.gson:gson:2.11.0

include!("bindings.rs");

use com::google::gson::{GsonBuilder, JsonObject, JsonParser, JsonSyntaxException};

fn main() -> jvm::Result<()> {
    let parsed = JsonParser::parse_string(r#"{"name": "Zoë", "scores": [1, 2.5]}"#)?;
    let object: JsonObject = parsed.cast().unwrap();
    for score in object.get_as_json_array_string("scores")?.unwrap() {
        println!("{:?}", score.get_as_double()?);
    }
    object.add_property_string_number("age", 30)?;
    object.add_property_string_string("none", jvm::NULL)?;
    let builder = GsonBuilder::new()?.set_pretty_printing()?.serialize_nulls()?;
    let gson = builder.create()?;
    println!("{}", gson.to_json_json_element(&object)?);
    println!("{}", object.get("missing")?.is_none());

    let error = JsonParser::parse_string("{").unwrap_err();
    println!("{}", error.cast::<JsonSyntaxException>().unwrap().get_message()?.unwrap());
    Ok(())
}
