//@ maven: com.fasterxml.jackson.core:jackson-databind:2.18.2
//@ include: com.fasterxml.jackson.databind.*
//@ include: com.fasterxml.jackson.databind.node.*

include!("bindings.rs");

use com::fasterxml::jackson::databind::{ObjectMapper, SerializationFeature};

fn main() -> jvm::Result<()> {
    let mapper = ObjectMapper::new()?;
    let tree = mapper.read_tree_string(r#"{"items": [{"n": 2}, {"n": 40}]}"#)?.unwrap();
    let mut total = 0;
    for item in tree.get_string("items")?.unwrap() {
        total += item.path_string("n")?.as_int()?;
    }
    let answer = mapper.create_object_node()?;
    answer.put_string_int("total", total)?;
    answer.put_array("tags")?.add_string("a")?.add_boolean(true)?;
    mapper.enable_serialization_feature(&SerializationFeature::indent_output())?;
    println!("{}", mapper.write_value_as_string(&answer)?.unwrap());
    println!("{}", mapper.read_tree_string("[1,").unwrap_err().class_name());
    Ok(())
}
