use prost::Message;
use prost_types::FileDescriptorProto;

/// Gives the file without its fields' JSON names.
#[jvm::export]
pub fn strip_json_names(encoded: &[u8]) -> Vec<u8> {
    let mut file = FileDescriptorProto::decode(encoded).expect("the input is valid");
    for field in file.message_type.iter_mut().flat_map(|message| &mut message.field) {
        field.json_name = None;
    }
    file.encode_to_vec()
}
