//@ maven: com.squareup.okio:okio-jvm:3.9.1

include!("bindings.rs");

use okio::{Buffer, ByteString, Path, SourceExt};

fn main() -> jvm::Result<()> {
    let bytes = ByteString::encode_utf8("Zoë")?;
    println!("{} {} {}", bytes.size()?, bytes.sha256()?.hex()?, bytes.base64()?);
    println!("{}", bytes.substring(1, jvm::DEFAULT)?.utf8()?);
    println!("{}", ByteString::decode_base64("!")?.is_none());

    let buffer = Buffer::new()?;
    buffer.write_utf8_string("one\ntwo\n")?;
    let source = SourceExt::buffer(&buffer)?;
    while let Some(line) = source.read_utf8_line()? {
        println!("{line}");
    }
    println!("{}", Path::to_path_string("/a/b.txt")?.parent()?.unwrap().name()?);
    Ok(())
}
